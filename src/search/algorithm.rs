//! The eight ways to search, by name.

use std::fmt;
use std::str::FromStr;

use super::solver::Solver;
use super::textbook::{Pruning, Textbook, Traversal};
use crate::dictionary::Dictionary;
use crate::error::{Error, Result};
use crate::names;
use crate::search::fast::Kernel;

/// A way to search a grid. `docs/algorithms.md` compares them.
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
}

impl Algorithm {
    /// Every algorithm.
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
        }
    }

    /// A solver that runs this algorithm over `dictionary`, which it shares and does not borrow.
    pub fn solver(self, dictionary: &Dictionary) -> Result<Box<dyn Solver>> {
        match self.traversal() {
            Some(traversal) => Ok(Box::new(Textbook::new(dictionary, traversal)?)),
            None => Kernel::best().solver(dictionary),
        }
    }

    /// Whether it visits every path of the grid, whatever the letters and the dictionary.
    pub fn visits_every_path(self) -> bool {
        self.traversal().is_some_and(Traversal::visits_every_path)
    }

    pub(super) fn traversal(self) -> Option<Traversal> {
        Some(match self {
            Self::Fast => return None,
            Self::Bfs => Traversal::BreadthFirst(Pruning::None),
            Self::Dfs => Traversal::DepthFirst(Pruning::None),
            Self::Iddfs => Traversal::Deepening(Pruning::None),
            Self::BfsTrie => Traversal::BreadthFirst(Pruning::Trie),
            Self::DfsTrie => Traversal::DepthFirst(Pruning::Trie),
            Self::IddfsTrie => Traversal::Deepening(Pruning::Trie),
            Self::PerWord => Traversal::PerWord,
        })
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
            _ => names::named(Self::ALL, name, "an algorithm"),
        }
    }
}
