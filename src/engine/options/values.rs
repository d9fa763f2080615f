//! Reads one option's value from JSON.

use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::list::{OptionInfo, Options};
use super::slot::Slot;
use crate::error::{Cause, Error, Result};
use crate::generate::{Dice, Objective};
use crate::model::grid::{Position, Size};
use crate::model::rules::Rules;
use crate::model::solution::Order;
use crate::search::{Algorithm, Goal};
use crate::text::excerpt;

/// Gives an option the value that it has in JSON.
pub(super) fn set(options: &mut Options, option: &OptionInfo, value: &Value) -> Result<()> {
    match (option.slot)(options) {
        Slot::Bool(field) => *field = Some(read(option, value)?),
        Slot::U8(field) => *field = Some(read(option, value)?),
        Slot::U64(field) => *field = Some(read(option, value)?),
        Slot::Usize(field) => *field = Some(read(option, value)?),
        Slot::Duration(field) => *field = Some(read(option, value)?),
        Slot::Text(field) => *field = Some(read(option, value)?),
        Slot::Words(field) => *field = Some(read(option, value)?),
        Slot::Size(field) => *field = Some(read(option, value)?),
        Slot::Cell(field) => *field = Some(read(option, value)?),
        Slot::Cells(field) => *field = Some(read(option, value)?),
        Slot::Order(field) => *field = Some(read(option, value)?),
        Slot::Algorithm(field) => *field = Some(read(option, value)?),
        Slot::Goal(field) => *field = Some(read(option, value)?),
        Slot::Objective(field) => *field = Some(read(option, value)?),
        Slot::Rules(field) => *field = Some(read(option, value)?),
        Slot::Dice(field) => *field = Some(read(option, value)?),
    }
    Ok(())
}

fn read<T: FromJson>(option: &OptionInfo, value: &Value) -> Result<T> {
    let value = &with_whole_numbers(value);
    let outcome = match T::Json::deserialize(value) {
        Ok(json) if option.form.has_room_for(value) => T::from_json(json),
        _ => Err(wrong_value(option.name, value, &option.form.in_words())),
    };
    outcome.map_err(|error| error.in_option(option.name))
}

/// Turns `1.0` into `1`, since R, pandas and JSON Schema do not tell them apart.
fn with_whole_numbers(value: &Value) -> Value {
    /// Above this, a float may have lost digits of the number that was written.
    const LARGEST_EXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;
    match (value, value.as_f64()) {
        (Value::Array(items), _) => items.iter().map(with_whole_numbers).collect(),
        (_, Some(number)) if number.fract() == 0.0 && (0.0..LARGEST_EXACT).contains(&number) => {
            (number as u64).into()
        }
        _ => value.clone(),
    }
}

pub(crate) fn wrong_value(key: &str, value: &impl ToString, expected: &str) -> Error {
    let shown = excerpt(&value.to_string());
    Error::input(Cause::InvalidValue, format!("`{key}` must be {expected}, but is `{shown}`"))
}

/// The type of an option.
trait FromJson: Sized {
    /// What stands for it in JSON.
    type Json: DeserializeOwned;

    fn from_json(json: Self::Json) -> Result<Self>;
}

/// A type that JSON has too.
trait Plain: DeserializeOwned {}

impl Plain for bool {}
impl Plain for u8 {}
impl Plain for u64 {}
impl Plain for usize {}
impl Plain for String {}
impl Plain for Vec<String> {}

impl<T: Plain> FromJson for T {
    type Json = Self;

    fn from_json(json: Self) -> Result<Self> {
        Ok(json)
    }
}

impl FromJson for Duration {
    type Json = f64;

    fn from_json(seconds: f64) -> Result<Self> {
        Ok(Self::try_from_secs_f64(seconds).unwrap_or(Self::MAX))
    }
}

impl FromJson for Position {
    type Json = (u16, u16);

    fn from_json((row, col): (u16, u16)) -> Result<Self> {
        Ok(Self::new(row, col))
    }
}

impl FromJson for Vec<Position> {
    type Json = Vec<(u16, u16)>;

    fn from_json(cells: Self::Json) -> Result<Self> {
        cells.into_iter().map(Position::from_json).collect()
    }
}

/// For a type that JSON gives as the same text as its flag does.
macro_rules! from_text {
    ($($type:ty),*) => {
        $(impl FromJson for $type {
            type Json = String;

            fn from_json(text: String) -> Result<Self> {
                text.parse()
            }
        })*
    };
}

from_text!(Size, Goal, Objective, Order);

impl FromJson for Algorithm {
    type Json = String;

    fn from_json(name: String) -> Result<Self> {
        let algorithm: Self = name.parse()?;
        algorithm.check_goal(Goal::All)?;
        Ok(algorithm)
    }
}

// These two are never paths: whoever sends JSON need not be trusted with the files.
impl FromJson for Rules {
    type Json = String;

    fn from_json(name: String) -> Result<Self> {
        Self::builtin(&name)
    }
}

impl FromJson for Dice {
    type Json = String;

    fn from_json(name: String) -> Result<Self> {
        Self::builtin(&name)
    }
}
