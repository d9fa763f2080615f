//! The records of `batch`.

use serde::Serialize;
use serde_json::value::RawValue;

use super::parts::{DictionaryUsed, GridText, Kind, Version, Words};
use super::request::Request;
use super::view::View;
use crate::dictionary::Dictionary;
use crate::error::ErrorKind;
use crate::grid::Grid;
use crate::solution::Solution;

/// The answer to one line of a batch.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Batch<'a> {
    schema: Version,
    /// The number of the input line, from 1.
    line: u64,
    /// The request's `id`, as it was written.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a RawValue>,
    #[serde(flatten)]
    outcome: Outcome<'a>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
enum Outcome<'a> {
    Solved {
        grid: GridText<'a>,
        dictionary: DictionaryUsed<'a>,
        word_count: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schema", schemars(required))]
        total_score: Option<u64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schema", schemars(required))]
        words: Option<Words<'a>>,
    },
    Failed {
        error: &'a str,
        kind: Kind,
    },
}

impl<'a> Batch<'a> {
    /// The words come as they are in `solution`, so [arrange](View::arrange) it first.
    pub fn solved(
        line: u64,
        grid: &'a Grid,
        dictionary: &'a Dictionary,
        solution: &'a Solution,
        view: &'a View,
    ) -> Self {
        let outcome = Outcome::Solved {
            grid: GridText(grid),
            dictionary: DictionaryUsed::new(dictionary),
            word_count: solution.word_count(),
            total_score: view.scores.then_some(solution.total_score()),
            words: view.words.then_some(Words(solution, view, dictionary.language())),
        };
        Self { schema: Version, line, id: None, outcome }
    }

    /// The record of a line that has no solution.
    pub fn failed(line: u64, kind: ErrorKind, message: &'a str) -> Self {
        let outcome = Outcome::Failed { error: message, kind: kind.into() };
        Self { schema: Version, line, id: None, outcome }
    }

    /// Repeats the id of the request, if the line was one.
    #[must_use]
    pub fn answering(self, request: Option<&'a Request>) -> Self {
        Self { id: request.and_then(Request::id), ..self }
    }
}
