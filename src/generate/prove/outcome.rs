//! What a proof is asked, and what it has shown.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::estimate::Estimate;
use crate::error::{Cause, Error, Limit, Result};
use crate::generate::Objective;
use crate::model::grid::Size;

/// It changes whenever a question's pieces or a journal's lines do.
pub(super) const VERSION: u32 = 1;
/// A score that more grids reach is too low to be meant, and they would fill the memory.
const MOST_GRIDS: usize = 1_000_000;

/// All that decides which grids a piece has. It is the first line of a journal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    #[serde(rename = "ruzzle_proof")]
    pub(super) version: u32,
    /// Such as `3x4`.
    pub size: String,
    /// What is counted.
    pub objective: Objective,
    /// The count that a grid must reach.
    pub at_least: u64,
    /// Of the words that count, their scores, the tiles and the steps.
    pub(super) checksum: u32,
    /// How many pieces the whole proof has.
    pub pieces: usize,
}

impl Question {
    /// Another question about the same words.
    pub(crate) fn with(&self, size: Size, objective: Objective, at_least: u64) -> Self {
        Self { size: size.to_string(), objective, at_least, ..self.clone() }
    }

    /// Fails if a journal that asks this is not about `wanted`.
    pub(crate) fn check_is(&self, wanted: &Self) -> Result<()> {
        let difference = if self == wanted {
            return Ok(());
        } else if self.version != wanted.version {
            "another version of ruzzle".into()
        } else if self.size != wanted.size {
            format!("the size {}, not {}", self.size, wanted.size)
        } else if self.objective != wanted.objective {
            format!("the objective {}, not {}", self.objective, wanted.objective)
        } else if self.at_least != wanted.at_least {
            format!("grids that reach {}, not {}", self.at_least, wanted.at_least)
        } else {
            "another dictionary or other rules".into()
        };
        let message =
            format!("this journal is for {difference}; each question needs journals of its own");
        Err(Error::input(Cause::InvalidValue, message))
    }
}

/// A grid that reaches the score.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Found {
    /// Its canonical text, mirrored or turned so that its tiles sort first.
    pub grid: String,
    /// The words on it.
    pub word_count: usize,
    /// The sum of their scores.
    pub total_score: u64,
}

/// One piece that has been searched to its end.
#[derive(Serialize, Deserialize)]
pub(super) struct Piece {
    #[serde(rename = "piece")]
    pub number: usize,
    pub cpu_microseconds: u64,
    pub grids: Vec<Found>,
}

/// The pieces of a question that are done.
#[derive(Debug)]
pub struct Proof {
    /// What was asked.
    pub question: Question,
    /// The CPU time of the whole proof, if a sample was asked for.
    pub estimate: Option<Estimate>,
    grids: Vec<Found>,
    /// For each piece, the CPU time that it took if it is done.
    pub(super) seconds: Vec<Option<f32>>,
}

impl Proof {
    pub(super) fn new(question: Question) -> Self {
        Self { seconds: vec![None; question.pieces], question, estimate: None, grids: Vec::new() }
    }

    /// A piece that is done already changes nothing.
    pub(super) fn add(&mut self, piece: Piece) -> Result<()> {
        if let Some(seconds @ None) = self.seconds.get_mut(piece.number) {
            *seconds = Some(piece.cpu_microseconds as f32 / 1e6);
            self.grids.extend(piece.grids);
        }
        check_grid_count(self.grids.len(), &self.question)
    }

    /// The grids of those pieces, best first.
    pub fn grids(&self) -> Vec<&Found> {
        let fitness =
            |found: &Found| self.question.objective.fitness(found.word_count, found.total_score);
        let mut grids = Vec::from_iter(&self.grids);
        grids.sort_by_key(|&found| (Reverse(fitness(found)), found));
        grids
    }

    /// How many pieces are done.
    pub fn pieces_done(&self) -> usize {
        self.seconds.iter().flatten().count()
    }

    /// Whether every grid of the size is ruled out or listed.
    pub fn is_complete(&self) -> bool {
        self.pieces_done() == self.question.pieces
    }

    /// The CPU time of the pieces that are done, wherever and whenever that was.
    pub fn cpu_seconds(&self) -> f64 {
        self.seconds.iter().flatten().fold(0.0, |sum, &seconds| sum + f64::from(seconds))
    }
}

pub(super) fn check_grid_count(count: usize, question: &Question) -> Result<()> {
    if count <= MOST_GRIDS {
        return Ok(());
    }
    let message = format!(
        "over a million grids reach {}, which is too many to list; raise --at-least",
        question.at_least
    );
    Err(Error::input(Limit::Grids.of(MOST_GRIDS as u64), message))
}
