//! What a solver is asked for.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use web_time::Instant;

use super::clock::{Cancel, Clock};
use super::pattern::Pattern;
use crate::error::{Error, Result};
use crate::model::grid::Position;
use crate::model::rules::Rules;
use crate::{limits, names};

/// Which words to look for, and how much to say about them.
///
/// ```
/// let mut query = ruzzle::Query::new(ruzzle::Rules::builtin("boggle")?);
/// query.max_length = Some(6);
/// # Ok::<(), ruzzle::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Query {
    /// How words score.
    pub rules: Rules,
    /// The fewest letters in a word, in place of the rules' own minimum.
    pub min_length: Option<usize>,
    /// The most letters in a word. It also bounds the search.
    pub max_length: Option<usize>,
    /// A cell that every path must pass through.
    pub through: Option<Position>,
    /// Whether only [common](crate::Commonness::Common) words count. A search fails if the language
    /// [has no frequencies](crate::Lexicon::check_has_frequencies).
    pub common: bool,
    /// A pattern that words must fit.
    pub matching: Option<Pattern>,
    /// The time allowed for one grid.
    pub timeout: Option<Duration>,
    /// A way for another thread to stop the search.
    pub cancel: Option<Cancel>,
    /// How much the solution holds.
    pub detail: Detail,
    /// How many of the best-scoring words the solution lists. Its totals still count them all.
    pub top: Option<usize>,
    /// Whether the solution reports the search's [`Effort`](crate::Effort).
    pub measure_effort: bool,
    /// Whether every word is wanted, or only one of the best.
    pub goal: Goal,
    /// Whether a search that can easily tell which cells its words use should do so.
    pub(crate) wants_used_cells: bool,
    /// When the timeout began, if one timeout covers all the searches of this query.
    pub(crate) shared_start: Option<Instant>,
}

/// What a search is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// Every word.
    #[default]
    All,
    /// One word of the highest score. A search may stop as soon as it has it, and then its solution
    /// has only the words that it met on the way.
    Best,
}

impl Goal {
    /// Both goals.
    pub const ALL: &[Self] = &[Self::All, Self::Best];

    /// The name that [`FromStr`] reads: `all` or `best`.
    pub fn name(self) -> &'static str {
        match self {
            Self::All => "all",
            Self::Best => "best",
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Goal {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        names::named(Self::ALL, name, "a goal")
    }
}

/// How much a [`Solution`](crate::Solution) holds. Less is quicker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Detail {
    /// Only the number of words and the total score.
    Totals,
    /// Also each word, with its best path.
    Words,
    /// Also every other path of each word.
    AllPaths,
}

impl Detail {
    /// How many grids to give [`Solver::solve_many`](crate::Solver::solve_many) at once. More are
    /// quicker, but their solutions are all in memory.
    pub fn grids_per_call(self) -> usize {
        match self {
            Self::Totals => 64,
            Self::Words => 8,
            Self::AllPaths => 1,
        }
    }
}

impl Query {
    /// Asks for every word that counts under `rules`, with its best path, and sets no time limit.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            min_length: None,
            max_length: None,
            through: None,
            common: false,
            matching: None,
            timeout: None,
            cancel: None,
            detail: Detail::Words,
            top: None,
            measure_effort: false,
            goal: Goal::All,
            wants_used_cells: false,
            shared_start: None,
        }
    }

    /// Makes the timeout count from now for all later work, and not from the start of each search.
    pub(crate) fn start_shared_timeout(&mut self) {
        self.shared_start = Some(Instant::now());
    }

    /// The clock of a search that starts now.
    pub(crate) fn start_clock(&self) -> Result<Clock<'_>> {
        Clock::start(self.shared_start, self.timeout, self.cancel.as_ref())
    }

    #[inline]
    pub(crate) fn lengths(&self) -> RangeInclusive<usize> {
        let longest = self.max_length.unwrap_or(usize::MAX).min(limits::WORD_LETTERS);
        self.min_length.unwrap_or(self.rules.min_length()).max(1)..=longest
    }
}

impl Default for Query {
    fn default() -> Self {
        Self::new(Rules::default())
    }
}
