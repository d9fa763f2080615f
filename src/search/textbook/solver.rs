//! Sets a textbook search up on a grid, and runs it.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

use super::event::{End, Event};
use super::guide::Guide;
use super::outlook::Outlook;
use super::problem::Problem;
use super::recorder::Recorder;
use super::{estimate, guard, per_word};
use crate::dictionary::table::Table;
use crate::dictionary::{Dictionary, merged};
use crate::error::{Error, Result};
use crate::grid::Grid;
use crate::search::finds::Finds;
use crate::search::query::{Detail, Query};
use crate::search::solver::{Sealed, Solver};
use crate::solution::Solution;

type Function = dyn Fn(&mut Problem) -> Result<()> + Send + Sync;

/// A search from another crate.
#[derive(Clone)]
pub(crate) struct Own(pub Arc<Function>);

// Its panics are caught, and end in an error.
impl UnwindSafe for Own {}
impl RefUnwindSafe for Own {}

#[derive(Clone)]
pub(crate) enum Traversal {
    Ours(fn(&mut Problem) -> Result<()>),
    Own(Own),
    PerWord,
}

#[derive(Clone)]
pub(crate) struct Textbook {
    traversal: Traversal,
    has_trie: bool,
    dictionary: Dictionary,
    /// The same words with the corrections among them, if any word is left.
    words: Option<Dictionary>,
    outlook: Arc<Outlook>,
}

impl Textbook {
    pub fn new(dictionary: &Dictionary, traversal: Traversal, has_trie: bool) -> Result<Self> {
        let words = merged(dictionary)?;
        if let (Traversal::PerWord, Some(words)) = (&traversal, &words) {
            // The first call checks the set, which is slow and may fail.
            words.set()?;
        }
        let dictionary = dictionary.clone();
        Ok(Self { traversal, has_trie, dictionary, words, outlook: Arc::default() })
    }

    /// Another crate's search may well skip most paths, even with no trie.
    fn check_is_feasible(&self, grid: &Grid, finds: &Finds) -> Result<()> {
        if matches!(self.traversal, Traversal::Ours(_)) && !self.has_trie {
            estimate::check_every_path_is_feasible(grid, finds.max_length())?;
        }
        Ok(())
    }

    /// Returns what was found, and the error that stopped the search, if one did.
    fn search<'a>(
        &'a self,
        grid: &'a Grid,
        mut finds: Finds<'a>,
        recorder: Option<&'a RefCell<Recorder<'a>>>,
    ) -> (Finds<'a>, Option<Error>) {
        if let Traversal::PerWord = self.traversal {
            let outcome = match &self.words {
                Some(words) => {
                    words.set().and_then(|set| per_word::search(grid, &set, recorder, &mut finds))
                }
                None => Ok(()),
            };
            return (finds, outcome.err());
        }
        let table = self.words.as_ref().map_or(Table::EMPTY, Dictionary::table);
        let guide = Guide { table, has_trie: self.has_trie };
        let mut problem = Problem::new(grid, guide, &self.outlook, finds, recorder);
        let outcome = match &self.traversal {
            Traversal::Ours(search) => search(&mut problem),
            Traversal::Own(Own(search)) => {
                guard::catching(AssertUnwindSafe(|| search(&mut problem)))
            }
            Traversal::PerWord => Ok(()),
        };
        let (finds, fault) = problem.finish();
        (finds, fault.or(outcome.err()))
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
        let finds = Finds::new(&self.dictionary, grid, &query)?;
        if most_visits.is_none() {
            self.check_is_feasible(grid, &finds)?;
        }
        let recorder = RefCell::new(Recorder::new(grid, most_visits.unwrap_or(u64::MAX), listen));
        let (finds, error) = self.search(grid, finds, Some(&recorder));
        let Recorder { visits, was_cut_short, .. } = *recorder.borrow();
        match error {
            Some(error) if !was_cut_short => Err(error),
            _ => Ok(End {
                complete: !was_cut_short,
                paths_visited: visits,
                word_count: finds.word_count(),
            }),
        }
    }
}

impl Sealed for Textbook {}

impl Solver for Textbook {
    fn dictionary(&self) -> &Dictionary {
        &self.dictionary
    }

    fn solve(&mut self, grid: &Grid, query: &Query) -> Result<Solution> {
        let finds = Finds::new(&self.dictionary, grid, query)?;
        self.check_is_feasible(grid, &finds)?;
        match self.search(grid, finds, None) {
            (finds, None) => finds.finish(),
            (_, Some(error)) => Err(error),
        }
    }
}
