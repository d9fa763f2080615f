//! Picks a traversal and its guide, and runs them.

use std::cell::RefCell;
use std::ops::ControlFlow;

use super::event::{End, Event};
use super::guide::{EveryPath, Prefixes};
use super::observer::{Nobody, Observer, Recorder};
use super::walk::Walk;
use super::{bfs, dfs, estimate, iddfs, per_word};
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::grid::Grid;
use crate::search::finds::Finds;
use crate::search::query::{Detail, Query};
use crate::search::solver::{Sealed, Solver};
use crate::solution::Solution;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Traversal {
    BreadthFirst(Pruning),
    DepthFirst(Pruning),
    Deepening(Pruning),
    PerWord,
}

impl Traversal {
    pub fn visits_every_path(self) -> bool {
        use Pruning::None;
        matches!(self, Self::BreadthFirst(None) | Self::DepthFirst(None) | Self::Deepening(None))
    }
}

#[derive(Clone, Copy, Debug)]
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

    fn check_is_feasible(&self, grid: &Grid, finds: &Finds) -> Result<()> {
        if self.traversal.visits_every_path() {
            estimate::check_every_path_is_feasible(grid, finds.max_length())
        } else {
            Ok(())
        }
    }

    fn search(&self, grid: &Grid, observer: impl Observer, finds: &mut Finds) -> Result<()> {
        use Traversal::{BreadthFirst, Deepening, DepthFirst, PerWord};

        let words = self.dictionary.set()?;
        let every_path = EveryPath(&words);
        let prefixes = Prefixes(&words);
        match self.traversal {
            BreadthFirst(Pruning::None) => {
                bfs::search(Walk::new(grid, every_path, observer, finds))
            }
            BreadthFirst(Pruning::Trie) => bfs::search(Walk::new(grid, prefixes, observer, finds)),
            DepthFirst(Pruning::None) => dfs::search(Walk::new(grid, every_path, observer, finds)),
            DepthFirst(Pruning::Trie) => dfs::search(Walk::new(grid, prefixes, observer, finds)),
            Deepening(Pruning::None) => iddfs::search(Walk::new(grid, every_path, observer, finds)),
            Deepening(Pruning::Trie) => iddfs::search(Walk::new(grid, prefixes, observer, finds)),
            PerWord => per_word::search(grid, &words, observer, finds),
        }
    }

    /// The same search as [`solve`](Solver::solve), with a listener. It stops before visit
    /// `most_visits + 1`, so with a limit even a search that could never end is allowed.
    pub fn trace(
        &self,
        grid: &Grid,
        query: &Query,
        most_visits: Option<u64>,
        listen: &mut dyn FnMut(Event) -> ControlFlow<()>,
    ) -> Result<End> {
        let query = Query { detail: Detail::Totals, ..query.clone() };
        let mut finds = Finds::new(&self.dictionary, grid, &query)?;
        if most_visits.is_none() {
            self.check_is_feasible(grid, &finds)?;
        }
        let recorder = RefCell::new(Recorder::new(grid, most_visits.unwrap_or(u64::MAX), listen));
        let outcome = self.search(grid, &recorder, &mut finds);
        let Recorder { visits, was_cut_short, .. } = recorder.into_inner();
        if !was_cut_short {
            outcome?;
        }
        Ok(End { complete: !was_cut_short, paths_visited: visits, word_count: finds.word_count() })
    }
}

impl Sealed for Textbook {}

impl Solver for Textbook {
    fn dictionary(&self) -> &Dictionary {
        &self.dictionary
    }

    fn solve(&mut self, grid: &Grid, query: &Query) -> Result<Solution> {
        let mut finds = Finds::new(&self.dictionary, grid, query)?;
        self.check_is_feasible(grid, &finds)?;
        self.search(grid, Nobody, &mut finds)?;
        finds.finish()
    }
}
