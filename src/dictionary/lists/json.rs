//! Reads a word list in JSON as rows of cells.

use std::collections::HashSet;
use std::io::Read;

use serde_json::{Map, Value};

use super::header::names_the_words;
use super::layout::Layout;
use crate::error::{Cause, Error, Result};
use crate::limits;
use crate::model::language::Language;

/// Tells JSON from a list whose first line is something like `[words]`.
pub(super) fn is_json(start: &[u8]) -> bool {
    let mut marks = start.iter().filter(|byte| !byte.is_ascii_whitespace());
    matches!(
        (marks.next(), marks.next()),
        (Some(b'[' | b'{'), Some(b'"' | b'[' | b'{' | b']' | b'}'))
    )
}

/// The list as rows of cells, and which of those cells has the word.
pub(super) fn rows(text: impl Read, language: &Language) -> Result<(Vec<Vec<String>>, Layout)> {
    let list = serde_json::from_reader(text.take(limits::LIST_PART_BYTES)).map_err(|error| {
        Error::input(
            Cause::Malformed,
            format!("the list is not one JSON value of at most 32 MiB: {error}"),
        )
        .caused_by(error)
    })?;
    let mut object = match list {
        Value::Object(object) => object,
        array => return Ok((items(array).map(row).collect(), Layout::FirstText)),
    };
    if let Some(words) = take_array_of_words(&mut object) {
        return Ok((items(words).map(row).collect(), Layout::FirstText));
    }
    let mut rows = Vec::new();
    if object.keys().all(|key| is_an_index(key)) && has_only_groups(&object) {
        rows.extend(object.into_values().flat_map(items).map(row));
        return Ok((rows, Layout::FirstText));
    }
    let column = usize::from(has_words_in_arrays(&object, language));
    for (key, value) in object {
        match value {
            Value::Array(values) if !values.is_empty() => {
                rows.extend(values.into_iter().map(|value| vec![key.clone(), cell(value)]));
            }
            value => rows.push(vec![key, cell(value)]),
        }
    }
    Ok((rows, Layout::Column(column)))
}

/// The words of this program's own output, or a lone array under any name.
fn take_array_of_words(object: &mut Map<String, Value>) -> Option<Value> {
    // A list of definitions may have the word WORDS too, but then it has more keys than any answer.
    const MOST_KEYS: usize = 15;
    let is_alone = object.len() == 1;
    if object.len() > MOST_KEYS {
        return None;
    }
    let mut entries = object.iter_mut();
    let (_, words) =
        entries.find(|(key, value)| value.is_array() && (is_alone || names_the_words(key)))?;
    Some(words.take())
}

/// Whether a key is a number or an initial, by which words may be grouped.
fn is_an_index(key: &str) -> bool {
    key.chars().count() == 1 || key.parse::<u64>().is_ok()
}

fn has_only_groups(object: &Map<String, Value>) -> bool {
    object.values().all(|value| value.is_array() || value.is_object())
}

/// Tells groups of words, as in `{"animali": ["cane"]}`, from words with their definitions or tags.
/// A definition is no single word, and a tag comes again and again.
fn has_words_in_arrays(object: &Map<String, Value>, language: &Language) -> bool {
    if !object.values().all(Value::is_array) {
        return false;
    }
    let values = object.values().filter_map(Value::as_array).flatten();
    let texts = values.clone().filter_map(Value::as_str);
    let words: HashSet<&str> = texts.filter(|text| language.letters(text).is_some()).collect();
    2 * words.len() > values.count()
}

/// An array's items, or an object's keys.
fn items(group: Value) -> impl Iterator<Item = Value> {
    match group {
        Value::Array(items) => items,
        Value::Object(object) => object.into_iter().map(|(key, _)| key.into()).collect(),
        _ => Vec::new(),
    }
    .into_iter()
}

fn row(item: Value) -> Vec<String> {
    match item {
        Value::Array(cells) => cells.into_iter().map(cell).collect(),
        Value::Object(object) if object.keys().any(|key| names_the_words(key)) => {
            let word = object.into_iter().find(|(key, _)| names_the_words(key));
            Vec::from_iter(word.map(|(_, word)| cell(word)))
        }
        word => vec![cell(word)],
    }
}

fn cell(value: Value) -> String {
    match value {
        Value::String(text) => text,
        // These would read as words.
        Value::Null | Value::Bool(_) => String::new(),
        other => other.to_string(),
    }
}
