//! Reads a word list in JSON as rows of cells.

use std::io::Read;

use serde_json::Value;

use crate::error::{Cause, Error, Result};
use crate::limits;

/// Tells JSON from a list whose first line is something like `[words]`.
pub(super) fn is_json(start: &[u8]) -> bool {
    let mut marks = start.iter().filter(|byte| !byte.is_ascii_whitespace());
    matches!(
        (marks.next(), marks.next()),
        (Some(b'[' | b'{'), Some(b'"' | b'[' | b'{' | b']' | b'}'))
    )
}

/// An array's items or an object's keys, each with whatever stands beside it.
pub(super) fn rows(text: impl Read) -> Result<impl Iterator<Item = Vec<String>>> {
    let list = serde_json::from_reader(text.take(limits::LIST_PART_BYTES)).map_err(|error| {
        Error::input(
            Cause::Malformed,
            format!("the list is not one JSON value of at most 32 MiB: {error}"),
        )
        .caused_by(error)
    })?;
    let items = match list {
        // This program's own output, or a lone array under some name. A list of definitions may
        // have the word WORDS too, but then it has more keys than any answer.
        Value::Object(mut object)
            if object.len() < 16 && object.get("words").is_some_and(Value::is_array) =>
        {
            object.remove("words")
        }
        Value::Object(object) if object.len() == 1 && object.values().all(Value::is_array) => {
            object.into_values().next()
        }
        Value::Object(object) => Some(
            object
                .into_iter()
                .map(|(word, value)| Value::Array(vec![word.into(), value]))
                .collect(),
        ),
        array => Some(array),
    };
    let Some(Value::Array(items)) = items else {
        unreachable!("it starts as an array or an object")
    };
    Ok(items.into_iter().map(|item| match item {
        Value::Array(cells) => cells.into_iter().map(cell).collect(),
        Value::Object(mut object) if object.contains_key("word") => {
            Vec::from_iter(object.remove("word").map(cell))
        }
        word => vec![cell(word)],
    }))
}

fn cell(value: Value) -> String {
    match value {
        Value::String(text) => text,
        // These would read as words.
        Value::Null | Value::Bool(_) => String::new(),
        other => other.to_string(),
    }
}
