//! The records of `batch`.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::value::RawValue;

use super::any::Answer;
use super::message::Failure;
use super::parts::{DictionaryUsed, GridText, Version, Words};
use super::quick_words;
use super::request::Request;
use crate::dictionary::Dictionary;
use crate::engine::View;
use crate::error::{Error, ErrorKind};
use crate::model::grid::Grid;
use crate::model::solution::Solution;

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
    Failed(Failure<'a>),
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
            words: view.words.then_some(Words(solution, view, dictionary)),
        };
        Self { schema: Version, line, id: None, outcome }
    }

    /// The record of a line that has no solution. `origin` is as for a [`Message`](super::Message).
    pub fn failed(line: u64, kind: ErrorKind, message: &'a str, origin: Option<&'a Error>) -> Self {
        let outcome = Outcome::Failed(Failure::new(kind, message, origin));
        Self { schema: Version, line, id: None, outcome }
    }

    /// Repeats the id of the request, if the line was one.
    #[must_use]
    pub fn answering(self, request: Option<&'a Request>) -> Self {
        Self { id: request.and_then(Request::id), ..self }
    }

    /// Writes the same JSON as `serde_json` does, and a list of words several times as fast.
    pub fn write(mut self, mut out: impl Write) -> io::Result<()> {
        let mut plain_words = None;
        if let Outcome::Solved { words, grid, .. } = &mut self.outcome
            && let Some(Words(solution, view, _)) = *words
            && !view.all_paths
            && !view.details
        {
            plain_words = Some((solution, grid.0.size(), view.scores));
            *words = None;
        }
        let Some((solution, size, has_scores)) = plain_words else {
            return Ok(serde_json::to_writer(out, &self)?);
        };
        // The words are the last key, so they go in before the closing brace.
        let others = serde_json::to_vec(&self)?;
        out.write_all(&others[..others.len() - 1])?;
        out.write_all(br#","words":"#)?;
        quick_words::write(solution, size, has_scores, &mut out)?;
        out.write_all(b"}")
    }
}

/// The answer to a request that names its command: with the number of its line, and the request's id.
#[derive(Debug, Serialize)]
pub struct Reply<'a> {
    #[serde(flatten)]
    answer: &'a Answer,
    line: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a RawValue>,
}

impl<'a> Reply<'a> {
    /// The reply to the request on this line.
    pub fn new(line: u64, request: &'a Request, answer: &'a Answer) -> Self {
        Self { answer, line, id: request.id() }
    }
}
