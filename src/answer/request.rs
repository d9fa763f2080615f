//! A grid and its options, asked for in JSON.

use std::collections::BTreeMap;
use std::num::NonZero;

use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::view::View;
use crate::error::{Cause, Error, Result};
use crate::grid::{Grid, GridParser, Position};
use crate::rules::Rules;
use crate::search::Query;
use crate::text::excerpt;

const EXAMPLE: &str = r#"{"id": 7, "grid": "cas ero mit", "options": {"words": true}}"#;
const KEYS: [&str; 3] = ["id", "grid", "options"];

/// Values stay as they were written, so that an id comes back digit for digit.
type Object = BTreeMap<String, Box<RawValue>>;

/// A request such as `{"id": 7, "grid": "cas ero mit", "options": {"words": true, "top": 3}}`.
///
/// Parsing checks only that it is a JSON object, so that the answer to a wrong grid or option can
/// still repeat the id.
#[derive(Clone, Debug)]
pub struct Request(Object);

impl Request {
    /// Reads one JSON object.
    pub fn parse(json: &str) -> Result<Self> {
        serde_json::from_str(json).map(Self).map_err(|error| {
            let message = format!(
                "the request is not valid JSON ({error}); write it on one line, as in {EXAMPLE}"
            );
            Error::input(Cause::Malformed, message).caused_by(error)
        })
    }

    /// Whether it has an id, which may be any JSON value.
    pub fn has_id(&self) -> bool {
        self.id().is_some()
    }

    pub(super) fn id(&self) -> Option<&RawValue> {
        self.0.get("id").map(Box::as_ref)
    }

    /// Puts the request's options over those in `query` and `view`. One that is `null` is left out.
    pub fn apply(&self, query: &mut Query, view: &mut View) -> Result<()> {
        if let Some(key) = self.0.keys().find(|key| !KEYS.contains(&key.as_str())) {
            let message =
                format!("`{}` is not a key of a request; write one as {EXAMPLE}", excerpt(key));
            return Err(Error::input(Cause::Malformed, message));
        }
        let options = self
            .0
            .get("options")
            .map(|options| read("options", options, r#"an object, such as {"words": true}"#));
        let mut options: Object = options.transpose()?.flatten().unwrap_or_default();
        options.retain(|name, value| value.get() != "null" || !OPTIONS.contains(&name.as_str()));
        for (name, value) in &options {
            apply_option(name, value, query, view)?;
        }
        if options.contains_key("top") && !view.words {
            return Err(Error::input(Cause::InvalidValue, r#"`top` needs "words": true"#));
        }
        if let (Some(min), Some(max)) = (query.min_length, query.max_length)
            && min > max
        {
            let message =
                format!("`min_length` {min} is above `max_length` {max}, so no word could count");
            return Err(Error::input(Cause::InvalidValue, message));
        }
        view.limit(query);
        Ok(())
    }

    /// The grid: typed in a string, or an array of rows. `parser` must have the request's rules.
    pub fn grid(&self, parser: &GridParser) -> Result<Grid> {
        let grid = self.0.get("grid").filter(|grid| grid.get().starts_with(['"', '[']));
        let grid = grid.ok_or_else(|| {
            Error::input(
                Cause::InvalidValue,
                format!("the request needs a `grid` in quotes, as in {EXAMPLE}"),
            )
        })?;
        parser.read_json_grid(&read("grid", grid, "text, or an array of rows")?)
    }
}

const OPTIONS: [&str; 6] = ["words", "top", "min_length", "max_length", "through", "rules"];

fn apply_option(name: &str, value: &RawValue, query: &mut Query, view: &mut View) -> Result<()> {
    match name {
        "words" => view.words = read(name, value, "true or false")?,
        "top" => view.top = read(name, value, "a whole number, 0 or more")?,
        "min_length" => query.min_length = read(name, value, "a whole number, 0 or more")?,
        "max_length" => {
            let length: NonZero<usize> = read(name, value, "a whole number, 1 or more")?;
            query.max_length = Some(length.get());
        }
        "through" => {
            let (row, col) = read(name, value, "a row and a column from 0, such as [1, 2]")?;
            query.through = Some(Position::new(row, col));
        }
        // Never a path: whoever sends requests need not be trusted with the files.
        "rules" => query.rules = Rules::builtin(&read::<String>(name, value, "a name in quotes")?)?,
        _ => {
            let (name, known) = (excerpt(name), OPTIONS.join(", "));
            return Err(Error::input(
                Cause::InvalidValue,
                format!("`{name}` is not an option; choose from {known}"),
            ));
        }
    }
    Ok(())
}

fn read<T: DeserializeOwned>(name: &str, value: &RawValue, expected: &str) -> Result<T> {
    serde_json::from_str(value.get()).map_err(|error| {
        Error::input(
            Cause::InvalidValue,
            format!("`{name}` must be {expected}, but is `{}`", excerpt(value.get())),
        )
        .caused_by(error)
    })
}
