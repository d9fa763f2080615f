//! The ways to search, by name.

use std::fmt;
use std::str::FromStr;

use super::query::{Goal, Query};
use super::solver::{Sealed, Solver};
use super::textbook::{Textbook, Traversal, astar, bfs, dfs, greedy, iddfs};
use crate::dictionary::Dictionary;
use crate::error::{Cause, Error, Result};
use crate::model::grid::Grid;
use crate::model::solution::Solution;
use crate::names;
use crate::search::fast::Kernel;

/// A way to search a grid. `docs/algorithms.md` compares them.
///
/// ```
/// let algorithm: ruzzle::Algorithm = "bfs-trie".parse()?;
/// assert_eq!(algorithm, ruzzle::Algorithm::BfsTrie);
/// # Ok::<(), ruzzle::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// The tuned search, on the [best kernel](Kernel::best) for this CPU.
    #[default]
    Fast,
    /// Breadth-first, over every path.
    Bfs,
    /// Depth-first, over every path.
    Dfs,
    /// Iterative deepening, over every path.
    Iddfs,
    /// Breadth-first, over the paths that start a word.
    BfsTrie,
    /// Depth-first, over the paths that start a word.
    DfsTrie,
    /// Iterative deepening, over the paths that start a word.
    IddfsTrie,
    /// One search of the grid for each word of the dictionary.
    PerWord,
    /// A*, which finds one word of the highest score. It needs [`Goal::Best`].
    AStar,
    /// Greedy best-first search, which finds a good word soon. It needs [`Goal::Best`].
    Greedy,
}

impl Algorithm {
    /// Every algorithm that finds all the words.
    pub const ALL: &[Self] = &[
        Self::Bfs,
        Self::Dfs,
        Self::Iddfs,
        Self::PerWord,
        Self::BfsTrie,
        Self::DfsTrie,
        Self::IddfsTrie,
        Self::Fast,
    ];

    /// The algorithms that look only for [the best word](Goal::Best).
    pub const INFORMED: &[Self] = &[Self::Greedy, Self::AStar];

    /// The algorithms that are compared for a goal if none is named.
    pub fn default_to_compare(goal: Goal) -> &'static [Self] {
        match goal {
            Goal::All => Self::ALL,
            Goal::Best => &[Self::DfsTrie, Self::Greedy, Self::AStar],
        }
    }

    /// The algorithm that is traced for a goal if none is named.
    pub(crate) fn default_to_trace(goal: Goal) -> Self {
        match goal {
            Goal::All => Self::DfsTrie,
            Goal::Best => Self::AStar,
        }
    }

    /// The name that [`FromStr`] reads, such as `bfs-trie`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fast => "fast",
            Self::Bfs => "bfs",
            Self::Dfs => "dfs",
            Self::Iddfs => "iddfs",
            Self::BfsTrie => "bfs-trie",
            Self::DfsTrie => "dfs-trie",
            Self::IddfsTrie => "iddfs-trie",
            Self::PerWord => "per-word",
            Self::AStar => "astar",
            Self::Greedy => "greedy",
        }
    }

    /// A solver that runs this algorithm over `dictionary`, which it shares and does not borrow.
    pub fn solver(self, dictionary: &Dictionary) -> Result<Box<dyn Solver>> {
        if self == Self::Fast {
            return Kernel::best().solver(dictionary);
        }
        let textbook = Textbook::new(dictionary, self.traversal()?, self.has_trie())?;
        if Self::INFORMED.contains(&self) {
            return Ok(Box::new(OnlyForBest(self, textbook)));
        }
        Ok(Box::new(textbook))
    }

    /// Whether it visits every path of the grid, whatever the letters and the dictionary.
    pub fn visits_every_path(self) -> bool {
        matches!(self, Self::Bfs | Self::Dfs | Self::Iddfs)
    }

    /// Fails if it cannot reach this goal, as `astar` cannot list every word.
    pub fn check_goal(self, goal: Goal) -> Result<()> {
        if goal == Goal::All && Self::INFORMED.contains(&self) {
            return Err(Error::input(
                Cause::Unsupported,
                format!(
                    "`{self}` looks for one best word, and cannot list them all; \
                     `compare`, `experiment` and `trace` take it, with the goal `best` (--goal best)"
                ),
            ));
        }
        Ok(())
    }

    pub(super) fn has_trie(self) -> bool {
        !self.visits_every_path() && self != Self::PerWord
    }

    pub(super) fn traversal(self) -> Result<Traversal> {
        match self {
            Self::Bfs | Self::BfsTrie => Ok(Traversal::BuiltIn(bfs::search)),
            Self::Dfs | Self::DfsTrie => Ok(Traversal::BuiltIn(dfs::search)),
            Self::Iddfs | Self::IddfsTrie => Ok(Traversal::BuiltIn(iddfs::search)),
            Self::AStar => Ok(Traversal::BuiltIn(astar::search)),
            Self::Greedy => Ok(Traversal::BuiltIn(greedy::search)),
            Self::PerWord => Ok(Traversal::PerWord),
            Self::Fast => Err(Error::input(
                Cause::Unsupported,
                "`fast` moves many paths at once, so it has no single steps to show; `dfs-trie` visits the same paths",
            )),
        }
    }
}

/// Refuses a query for every word, which would get only some.
struct OnlyForBest(Algorithm, Textbook);

impl Sealed for OnlyForBest {}

impl Solver for OnlyForBest {
    fn dictionary(&self) -> &Dictionary {
        self.1.dictionary()
    }

    fn solve(&mut self, grid: &Grid, query: &Query) -> Result<Solution> {
        self.0.check_goal(query.goal)?;
        self.1.solve(grid, query)
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Algorithm {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name {
            "iterative-deepening" => Ok(Self::Iddfs),
            _ => names::named(&[Self::ALL, Self::INFORMED].concat(), name, "an algorithm"),
        }
    }
}
