//! The textbook solvers: three traversals, each with or without pruning, and a search per word.

mod bfs;
mod dfs;
mod estimate;
mod guide;
mod iddfs;
mod per_word;
mod walk;

use smallvec::SmallVec;

use super::CellId;
use super::sealed::Sealed;
use crate::dictionary::{Dictionary, WordSet};
use crate::error::Result;
use crate::grid::Grid;
use crate::search::Solver;
use crate::search::finds::Finds;
use crate::search::query::Query;
use crate::solution::Solution;
use guide::{EveryPath, Prefixes};
use walk::Walk;

#[derive(Clone, Copy)]
pub(super) enum Traversal {
    BreadthFirst(Pruning),
    DepthFirst(Pruning),
    Deepening(Pruning),
    PerWord,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pruning {
    None,
    Trie,
}

pub(super) struct Textbook<'d> {
    dictionary: &'d Dictionary,
    words: WordSet<'d>,
    traversal: Traversal,
}

impl<'d> Textbook<'d> {
    pub fn new(dictionary: &'d Dictionary, traversal: Traversal) -> Result<Self> {
        Ok(Self { dictionary, words: dictionary.set()?, traversal })
    }
}

impl Sealed for Textbook<'_> {}

impl Solver for Textbook<'_> {
    fn solve(&mut self, grid: &Grid, query: &Query) -> Result<Solution> {
        use Traversal::{BreadthFirst, Deepening, DepthFirst, PerWord};

        let mut finds = Finds::new(self.dictionary, grid, query)?;
        if let BreadthFirst(Pruning::None) | DepthFirst(Pruning::None) | Deepening(Pruning::None) =
            self.traversal
        {
            estimate::check_every_path_is_feasible(grid, finds.max_length())?;
        }
        let (every_path, prefixes, books) =
            (EveryPath(&self.words), Prefixes(&self.words), &mut finds);
        match self.traversal {
            BreadthFirst(Pruning::None) => bfs::search(Walk::new(grid, every_path, books)),
            BreadthFirst(Pruning::Trie) => bfs::search(Walk::new(grid, prefixes, books)),
            DepthFirst(Pruning::None) => dfs::search(Walk::new(grid, every_path, books)),
            DepthFirst(Pruning::Trie) => dfs::search(Walk::new(grid, prefixes, books)),
            Deepening(Pruning::None) => iddfs::search(Walk::new(grid, every_path, books)),
            Deepening(Pruning::Trie) => iddfs::search(Walk::new(grid, prefixes, books)),
            PerWord => per_word::search(grid, &self.words, books),
        }?;
        finds.finish()
    }
}

/// Each cell's neighbours, clockwise from the north, without the holes.
fn neighbour_lists(grid: &Grid) -> Vec<SmallVec<[CellId; 8]>> {
    let has_tile = |&cell: &usize| !grid.tiles()[cell].is_hole();
    let around =
        |cell| grid.size().neighbours(cell).filter(has_tile).map(|cell| cell as CellId).collect();
    (0..grid.size().cells()).map(around).collect()
}
