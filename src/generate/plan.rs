//! What [`optimize`](super::anneal::optimize) is asked for, and what it answers.

use std::fmt;
use std::num::NonZero;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::dice::Dice;
use crate::error::{Error, Result};
use crate::model::grid::{Grid, Size};
use crate::names;
use crate::search::{Kernel, Query, Solver};

/// What makes one grid better than another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Objective {
    /// The total score.
    #[default]
    Score,
    /// The number of words.
    Words,
}

/// The objective, and then the other total.
pub(crate) type Fitness = (u64, u64);

impl Objective {
    pub(crate) const ALL: &[Self] = &[Self::Score, Self::Words];

    pub(crate) fn fitness(self, word_count: usize, total_score: u64) -> Fitness {
        match self {
            Self::Score => (total_score, word_count as u64),
            Self::Words => (word_count as u64, total_score),
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Score => "score",
            Self::Words => "words",
        }
    }
}

impl fmt::Display for Objective {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Objective {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        names::named(Self::ALL, name, "an objective")
    }
}

/// What [`optimize`](super::anneal::optimize) looks for, and with what means.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Plan {
    /// By default 4x4.
    pub size: Size,
    /// By default the score.
    pub objective: Objective,
    /// With a limit on `iterations` and none on `time`, a seed always gives the same result.
    pub seed: u64,
    /// How many grids to try. With no limit here or on `time`, the search goes on until its observer
    /// stops it.
    pub iterations: Option<NonZero<u64>>,
    /// How long to search. The search paces itself to this, and so ends on a better grid than one
    /// that is stopped after the same time.
    pub time: Option<Duration>,
    /// How many different grids to keep, the best included. By default one.
    pub top: NonZero<usize>,
    /// With dice, only the grids that they can show are tried.
    pub dice: Option<Dice>,
    /// By default one.
    pub threads: NonZero<usize>,
    /// By default the best.
    pub kernel: Kernel,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            size: Size::default(),
            objective: Objective::default(),
            seed: 0,
            iterations: None,
            time: None,
            top: NonZero::<usize>::MIN,
            dice: None,
            threads: NonZero::<usize>::MIN,
            kernel: Kernel::best(),
        }
    }
}

/// The best grid found, which may not be the best there is.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Best {
    /// The grid, mirrored or turned so that its tiles sort first.
    pub grid: Grid,
    /// The words on it.
    pub word_count: usize,
    /// The sum of their scores.
    pub total_score: u64,
    /// The grids tried in all.
    pub grids_tried: u64,
    /// How many independent searches there were.
    pub runs: usize,
    /// How many of them reached this grid's objective. The more that did, the less likely is a better grid.
    pub runs_at_best: usize,
    /// The next best grids, if the plan's `top` asks for any. They are known only when the search ends.
    pub runners_up: Vec<RunnerUp>,
}

impl Best {
    /// Gives each grid the totals that another solver finds, such as one with corrections.
    pub(crate) fn rescore(&mut self, solver: &mut dyn Solver, query: &Query) -> Result<()> {
        let solution = solver.solve(&self.grid, query)?;
        self.word_count = solution.word_count();
        self.total_score = solution.total_score();
        for other in &mut self.runners_up {
            let solution = solver.solve(&other.grid, query)?;
            other.word_count = solution.word_count();
            other.total_score = solution.total_score();
        }
        Ok(())
    }
}

/// A grid that came after the [`Best`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RunnerUp {
    /// The grid, mirrored or turned so that its tiles sort first.
    pub grid: Grid,
    /// The words on it.
    pub word_count: usize,
    /// The sum of their scores.
    pub total_score: u64,
}
