//! Reads the values of options, and says in plain words what a wrong one should be.

use std::num::{IntErrorKind, ParseIntError};
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use ruzzle::internal::Column;
use ruzzle::{Algorithm, Goal};

/// Reads any type of whole number. Whether it starts at 0 or at 1 is up to the type.
pub fn whole<N: FromStr<Err = ParseIntError>>(text: &str) -> Result<N, &'static str> {
    text.parse().map_err(|error: ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow => "the number is too large; give a smaller one",
        _ if "0".parse::<N>().is_ok() => "expected a whole number, 0 or more, in digits alone",
        _ => "expected a whole number, 1 or more, in digits alone",
    })
}

pub fn within(range: RangeInclusive<u32>) -> impl Fn(&str) -> Result<u32, String> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| {
            format!("expected a whole number from {} to {}", range.start(), range.end())
        })
    }
}

pub fn column(text: &str) -> Result<Column, &'static str> {
    match text {
        "all" => Ok(Column::All),
        _ => text
            .parse()
            .map(Column::Number)
            .map_err(|_| "expected a column's number, 1 or more, or `all`"),
    }
}

/// For a command that lists every word. The others are named only so that they get advice.
pub fn algorithm() -> impl TypedValueParser<Value = Algorithm> {
    let check = |algorithm: Algorithm| algorithm.check_goal(Goal::All).map(|()| algorithm);
    algorithms(true).try_map(check)
}

pub fn any_algorithm() -> impl TypedValueParser<Value = Algorithm> {
    algorithms(false)
}

fn algorithms(hides_informed: bool) -> impl TypedValueParser<Value = Algorithm> {
    let mut names = Vec::new();
    for &algorithm in Algorithm::ALL {
        let alias = (algorithm == Algorithm::Iddfs).then_some("iterative-deepening");
        names.push(PossibleValue::new(algorithm.name()).aliases(alias));
    }
    for algorithm in Algorithm::INFORMED {
        names.push(PossibleValue::new(algorithm.name()).hide(hides_informed));
    }
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Algorithm>())
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds >= 0.0);
    let seconds = seconds.ok_or("expected a number of seconds, such as 10 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

#[cfg(feature = "fullscreen")]
pub fn round_time(text: &str) -> Result<Duration, &'static str> {
    let is_sensible = |time: &Duration| !time.is_zero() && time.as_secs() <= 86_400;
    seconds(text)
        .ok()
        .filter(is_sensible)
        .ok_or("expected a number of seconds above 0 and up to 86400, such as 120")
}
