//! The answers of `generate` and `optimize`.

use std::cell::RefCell;
use std::fmt;

use serde::{Serialize, Serializer};

use super::parts::{GridText, Version};
use crate::engine::Generated;
use crate::generate::Best;
use crate::model::grid::Grid;

impl Generated {
    /// The JSON answer.
    pub fn answer(&self) -> Generate<'_> {
        Generate::new(self.seed, self.grids.iter().cloned())
    }
}

/// Random grids.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Generate<'a> {
    schema: Version,
    /// The seed that makes these grids again.
    seed: u64,
    grids: Grids<'a>,
}

impl<'a> Generate<'a> {
    /// The grids are taken one by one as the answer is written, so there may be millions. It can
    /// be written only once.
    pub fn new(seed: u64, grids: impl Iterator<Item = Grid> + 'a) -> Self {
        Self { schema: Version, seed, grids: Grids(RefCell::new(Box::new(grids))) }
    }
}

/// The grids, as canonical text.
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(inline, with = "Vec<String>")
)]
struct Grids<'a>(RefCell<Box<dyn Iterator<Item = Grid> + 'a>>);

impl Serialize for Grids<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.borrow_mut().by_ref().map(|grid| grid.text()))
    }
}

impl fmt::Debug for Grids<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().finish_non_exhaustive()
    }
}

/// The best grid that a search found.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Optimize<'a> {
    schema: Version,
    grid: GridText<'a>,
    word_count: usize,
    total_score: u64,
    seed: u64,
    grids_tried: u64,
    /// How many independent searches there were.
    runs: usize,
    /// How many of them ended on the best score.
    runs_at_best: usize,
    /// With `--top`, the next best grids, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(default))]
    runners_up: Vec<RunnerUp<'a>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct RunnerUp<'a> {
    grid: GridText<'a>,
    word_count: usize,
    total_score: u64,
}

impl<'a> Optimize<'a> {
    /// `seed` is the one in the search's plan.
    pub fn new(best: &'a Best, seed: u64) -> Self {
        let Best {
            ref grid,
            word_count,
            total_score,
            grids_tried,
            runs,
            runs_at_best,
            ref runners_up,
        } = *best;
        let runners_up = Vec::from_iter(runners_up.iter().map(|other| RunnerUp {
            grid: GridText(&other.grid),
            word_count: other.word_count,
            total_score: other.total_score,
        }));
        Self {
            schema: Version,
            grid: GridText(grid),
            word_count,
            total_score,
            seed,
            grids_tried,
            runs,
            runs_at_best,
            runners_up,
        }
    }
}
