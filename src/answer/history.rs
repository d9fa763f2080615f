//! The answer of `play --history`.

use serde::Serialize;

use super::parts::Version;
use crate::game::history::Record;
use crate::game::standing::{Outcome, Standing};
use crate::game::{self, Level};

/// The matches on record.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct History {
    schema: Version,
    /// The level that the opponent has reached.
    #[cfg_attr(feature = "schema", schemars(with = "f64"))]
    level: Level,
    /// The matches, oldest first.
    matches: Vec<Match>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Match {
    /// What `--match` calls it, from 1.
    number: usize,
    result: Outcome,
    words: usize,
    score: u64,
    opponent_score: Option<u64>,
    /// The points of all the grids' words.
    total_score: u64,
    /// Each has the keys of a line of the history file.
    rounds: Vec<Record>,
}

impl History {
    /// The answer for every match, or only for the one with this number, from 1.
    pub fn new(history: &game::history::History, only: Option<usize>) -> Self {
        let mut matches = Vec::new();
        for (rounds, number) in history.matches().into_iter().zip(1..) {
            if only.is_none_or(|only| only == number) {
                let standing = Standing::of(&rounds);
                let Standing { words, score, opponent_score, total_score, .. } = standing;
                let result = standing.outcome();
                matches.push(Match {
                    number,
                    result,
                    words,
                    score,
                    opponent_score,
                    total_score,
                    rounds,
                });
            }
        }
        Self { schema: Version, level: history.level(), matches }
    }
}
