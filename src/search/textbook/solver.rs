//! Picks a traversal and its guide, and runs them.

use super::guide::{EveryPath, Prefixes};
use super::walk::Walk;
use super::{bfs, dfs, estimate, iddfs, per_word};
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::grid::Grid;
use crate::search::finds::Finds;
use crate::search::query::Query;
use crate::search::solver::{Sealed, Solver};
use crate::solution::Solution;

#[derive(Clone, Copy)]
pub(crate) enum Traversal {
    BreadthFirst(Pruning),
    DepthFirst(Pruning),
    Deepening(Pruning),
    PerWord,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Pruning {
    None,
    Trie,
}

pub(crate) struct Textbook {
    dictionary: Dictionary,
    traversal: Traversal,
}

impl Textbook {
    pub fn new(dictionary: &Dictionary, traversal: Traversal) -> Result<Self> {
        // The first call checks the set, which is slow and may fail.
        dictionary.set()?;
        Ok(Self { dictionary: dictionary.clone(), traversal })
    }
}

impl Sealed for Textbook {}

impl Solver for Textbook {
    fn dictionary(&self) -> &Dictionary {
        &self.dictionary
    }

    fn solve(&mut self, grid: &Grid, query: &Query) -> Result<Solution> {
        use Traversal::{BreadthFirst, Deepening, DepthFirst, PerWord};

        let mut finds = Finds::new(&self.dictionary, grid, query)?;
        if let BreadthFirst(Pruning::None) | DepthFirst(Pruning::None) | Deepening(Pruning::None) =
            self.traversal
        {
            estimate::check_every_path_is_feasible(grid, finds.max_length())?;
        }
        let words = self.dictionary.set()?;
        let (every_path, prefixes) = (EveryPath(&words), Prefixes(&words));
        match self.traversal {
            BreadthFirst(Pruning::None) => bfs::search(Walk::new(grid, every_path, &mut finds)),
            BreadthFirst(Pruning::Trie) => bfs::search(Walk::new(grid, prefixes, &mut finds)),
            DepthFirst(Pruning::None) => dfs::search(Walk::new(grid, every_path, &mut finds)),
            DepthFirst(Pruning::Trie) => dfs::search(Walk::new(grid, prefixes, &mut finds)),
            Deepening(Pruning::None) => iddfs::search(Walk::new(grid, every_path, &mut finds)),
            Deepening(Pruning::Trie) => iddfs::search(Walk::new(grid, prefixes, &mut finds)),
            PerWord => per_word::search(grid, &words, &mut finds),
        }?;
        finds.finish()
    }
}
