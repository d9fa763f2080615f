//! Reads one option's value from JSON.

use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::form::OptionInfo;
use crate::error::{Cause, Error, Result};
use crate::generate::Dice;
use crate::grid::{Position, Size};
use crate::names;
use crate::rules::Rules;
use crate::search::{Algorithm, Goal};
use crate::solution::Order;
use crate::text::excerpt;

pub(super) fn read_value<T: FromJson>(option: &OptionInfo, value: &Value) -> Result<T> {
    let outcome = match T::Json::deserialize(value) {
        Ok(json) if option.form.has_room_for(value) => T::from_json(json),
        _ => Err(wrong_value(option.name, value, &option.form.in_words())),
    };
    outcome.map_err(|error| error.in_option(option.name))
}

pub(crate) fn wrong_value(key: &str, value: &impl ToString, expected: &str) -> Error {
    let shown = excerpt(&value.to_string());
    Error::input(Cause::InvalidValue, format!("`{key}` must be {expected}, but is `{shown}`"))
}

/// The type of an option.
pub(super) trait FromJson: Sized {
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

impl FromJson for Size {
    type Json = String;

    fn from_json(text: String) -> Result<Self> {
        text.parse()
    }
}

impl FromJson for Order {
    type Json = String;

    fn from_json(name: String) -> Result<Self> {
        names::named(Self::ALL, &name, "an order")
    }
}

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
