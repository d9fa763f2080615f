//! Numbers as people read them.

pub const THIN_SPACE: char = '\u{2009}';

/// `20,034`
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// Text whose numbers are grouped with thin spaces. In Italian, `229,080` would be a decimal.
pub fn with_thin_spaces(text: &str) -> String {
    let is_a_digit = |character: char| character.is_ascii_digit();
    let mut pieces = text.split(',');
    let mut spaced = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let digits = piece.len() - piece.trim_start_matches(is_a_digit).len();
        let is_in_a_number = digits == 3 && spaced.ends_with(is_a_digit);
        spaced.push(if is_in_a_number { THIN_SPACE } else { ',' });
        spaced += piece;
    }
    spaced
}

/// `1 word`, `2 words`
pub fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{} {}", grouped(count), if count == 1 { one } else { many })
}

pub fn points(score: u64) -> String {
    counted(score, "point", "points")
}

/// `79 words, 669 points`
pub fn totals(word_count: usize, total_score: Option<u64>) -> String {
    let words = counted(word_count as u64, "word", "words");
    match total_score {
        Some(score) => format!("{words}, {}", points(score)),
        None => words,
    }
}

/// `12.5%`, rounded down, so that only the whole is `100.0%`.
pub fn share(part: u64, whole: u64) -> String {
    let tenths = (1000 * u128::from(part)).checked_div(whole.into()).unwrap_or(0);
    format!("{}.{}%", tenths / 10, tenths % 10)
}

/// Three figures and a unit.
pub fn duration(seconds: f64) -> String {
    let (value, unit) = match seconds {
        ..0.000_999_5 => (seconds * 1e6, "µs"),
        ..0.999_5 => (seconds * 1e3, "ms"),
        _ => (seconds, "s"),
    };
    with_unit(value, unit)
}

/// A time that may be long, in whole seconds, minutes or hours.
pub fn long_duration(seconds: f64) -> String {
    match seconds {
        ..10.0 => duration(seconds),
        ..120.0 => format!("{seconds:.0} s"),
        ..7200.0 => format!("{:.0} minutes", seconds / 60.0),
        _ => format!("{} hours", grouped((seconds / 3600.0).round() as u64)),
    }
}

/// Three figures and a unit, in which a kB is 1,000 bytes.
pub fn bytes(count: f64) -> String {
    match count {
        ..999.5 => format!("{count:.0} B"),
        ..999_500.0 => with_unit(count / 1e3, "kB"),
        _ => with_unit(count / 1e6, "MB"),
    }
}

fn with_unit(value: f64, unit: &str) -> String {
    let decimals = usize::from(value < 9.995) + usize::from(value < 99.95);
    format!("{value:.decimals$} {unit}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_commas_inside_a_number_become_thin_spaces() {
        assert_eq!(
            with_thin_spaces("1,000,000 words, 669 on (1,2)"),
            "1\u{2009}000\u{2009}000 words, 669 on (1,2)"
        );
    }

    #[test]
    fn numbers_are_grouped_and_times_rounded() {
        assert_eq!([0, 999, 1_000, 12_029_040].map(grouped), ["0", "999", "1,000", "12,029,040"]);
        assert_eq!(
            [4.452, 0.059_9, 0.000_999_7, 0.000_123].map(duration),
            ["4.45 s", "59.9 ms", "1.00 ms", "123 µs"]
        );
    }
}
