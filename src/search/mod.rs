//! The solvers, and what they have in common.

mod fast;
mod finds;
mod query;
mod textbook;

use std::fmt;
use std::str::FromStr;

pub use fast::Kernel;
pub use query::{Detail, Query};

use crate::dictionary::Dictionary;
use crate::error::{Error, Result};
use crate::grid::Grid;
use crate::solution::Solution;
use textbook::{Pruning, Textbook, Traversal};

/// Finds the words of grids. Get one from [`Algorithm::solver`], and keep it: it reuses its memory.
///
/// All solvers give equal solutions. The trait is sealed.
pub trait Solver: sealed::Sealed + Send {
    /// Solves one grid, which must have been read in the dictionary's language.
    fn solve(&mut self, grid: &Grid, query: &Query) -> Result<Solution>;

    /// Solves each grid. The default algorithm searches several grids of one size at once, so
    /// this is quicker than a loop.
    fn solve_many(&mut self, grids: &[Grid], query: &Query) -> Vec<Result<Solution>> {
        grids.iter().map(|grid| self.solve(grid, query)).collect()
    }
}

mod sealed {
    pub trait Sealed {}
}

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

    /// A solver that runs this algorithm over `dictionary`.
    pub fn solver(self, dictionary: &Dictionary) -> Result<Box<dyn Solver + '_>> {
        let traversal = match self {
            Self::Fast => return Kernel::best().solver(dictionary),
            Self::Bfs => Traversal::BreadthFirst(Pruning::None),
            Self::Dfs => Traversal::DepthFirst(Pruning::None),
            Self::Iddfs => Traversal::Deepening(Pruning::None),
            Self::BfsTrie => Traversal::BreadthFirst(Pruning::Trie),
            Self::DfsTrie => Traversal::DepthFirst(Pruning::Trie),
            Self::IddfsTrie => Traversal::Deepening(Pruning::Trie),
            Self::PerWord => Traversal::PerWord,
        };
        Ok(Box::new(Textbook::new(dictionary, traversal)?))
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
            _ => named(Self::ALL, name, "an algorithm"),
        }
    }
}

/// The choice that displays as `name`.
fn named<T: Copy + fmt::Display>(choices: &[T], name: &str, kind: &str) -> Result<T> {
    let names: Vec<String> = choices.iter().map(T::to_string).collect();
    match names.iter().position(|known| known.eq_ignore_ascii_case(name)) {
        Some(index) => Ok(choices[index]),
        None => {
            Err(Error::input(format!("`{name}` is not {kind}; choose from {}", names.join(", "))))
        }
    }
}

/// The number of a cell. The largest grid has 2^14.
type CellId = u16;

/// The cells that a path can start on.
fn tiled_cells(grid: &Grid) -> impl Iterator<Item = CellId> + Clone {
    (0..).zip(grid.tiles()).filter(|(_, tile)| !tile.is_hole()).map(|(cell, _)| cell)
}
