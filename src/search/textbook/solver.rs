//! Sets a textbook search up on a grid, and runs it.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

use super::endings::EndingsCache;
use super::event::{End, Event};
use super::lookup::WordLookup;
use super::problem::Problem;
use super::recorder::Recorder;
use super::{estimate, guard, per_word};
use crate::dictionary::table::{ROOT, Table};
use crate::dictionary::{Dictionary, merged};
use crate::error::{Error, Result};
use crate::model::grid::Grid;
use crate::model::solution::Solution;
use crate::search::found_words::FoundWords;
use crate::search::query::{Detail, Query};
use crate::search::solver::{Sealed, Solver};

type Function = dyn Fn(&mut Problem) -> Result<()> + Send + Sync;

/// A search from another crate.
#[derive(Clone)]
pub(crate) struct Custom(pub Arc<Function>);

// A custom search's panics are caught, and end in an error.
impl UnwindSafe for Custom {}
impl RefUnwindSafe for Custom {}

#[derive(Clone)]
pub(crate) enum Traversal {
    BuiltIn(fn(&mut Problem) -> Result<()>),
    Custom(Custom),
    PerWord,
}

#[derive(Clone)]
pub(crate) struct Textbook {
    traversal: Traversal,
    has_trie: bool,
    dictionary: Dictionary,
    /// The dictionary with its corrections merged in, or `None` if they leave no word.
    words: Option<Dictionary>,
    endings_cache: Arc<EndingsCache>,
}

impl Textbook {
    pub fn new(dictionary: &Dictionary, traversal: Traversal, has_trie: bool) -> Result<Self> {
        let words = merged(dictionary)?;
        if let (Traversal::PerWord, Some(words)) = (&traversal, &words) {
            // The first call checks the set, which is slow and may fail.
            words.set()?;
        }
        let dictionary = dictionary.clone();
        Ok(Self { traversal, has_trie, dictionary, words, endings_cache: Arc::default() })
    }

    fn lookup(&self) -> WordLookup<'_> {
        let table = self.words.as_ref().map_or(Table::EMPTY, Dictionary::table);
        WordLookup { table, has_trie: self.has_trie }
    }

    /// Another crate's search may well skip most paths, even with no trie.
    fn check_is_feasible(&self, grid: &Grid, finds: &FoundWords) -> Result<()> {
        if matches!(self.traversal, Traversal::BuiltIn(_)) && !self.has_trie {
            estimate::check_every_path_is_feasible(grid, finds.max_length())?;
        }
        Ok(())
    }

    /// Returns what was found, and the error that stopped the search, if one did.
    fn search<'a>(
        &'a self,
        grid: &'a Grid,
        mut finds: FoundWords<'a>,
        recorder: Option<&'a RefCell<Recorder<'a>>>,
    ) -> (FoundWords<'a>, Option<Error>) {
        if let Traversal::PerWord = self.traversal {
            let outcome = match &self.words {
                Some(words) => {
                    words.set().and_then(|set| per_word::search(grid, &set, recorder, &mut finds))
                }
                None => Ok(()),
            };
            return (finds, outcome.err());
        }
        let mut problem = Problem::new(grid, self.lookup(), &self.endings_cache, finds, recorder);
        let outcome = match &self.traversal {
            Traversal::BuiltIn(search) => search(&mut problem),
            Traversal::Custom(Custom(search)) => {
                guard::catching(AssertUnwindSafe(|| search(&mut problem)))
            }
            Traversal::PerWord => Ok(()),
        };
        let (finds, fault) = problem.finish();
        (finds, fault.or(outcome.err()))
    }

    /// Runs [`solve`](Solver::solve)'s search with a listener. It stops before visit `most_visits +
    /// 1`, so with a limit even a search that could never end is allowed.
    pub fn trace(
        &self,
        grid: &Grid,
        query: &Query,
        most_visits: Option<u64>,
        listen: &mut dyn FnMut(Event) -> ControlFlow<()>,
    ) -> Result<End> {
        let grid = &*grid.with_steps_of(&query.rules);
        let query = Query { detail: Detail::Totals, ..query.clone() };
        let finds = FoundWords::new(&self.dictionary, grid, &query)?;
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

impl Sealed for Textbook {
    fn prepare_bounds(&self, grid: &Grid, query: &Query) {
        self.endings_cache.after(self.lookup(), ROOT, grid.language(), &query.rules);
    }
}

impl Solver for Textbook {
    fn dictionary(&self) -> &Dictionary {
        &self.dictionary
    }

    fn solve(&mut self, grid: &Grid, query: &Query) -> Result<Solution> {
        let grid = &*grid.with_steps_of(&query.rules);
        let finds = FoundWords::new(&self.dictionary, grid, query)?;
        self.check_is_feasible(grid, &finds)?;
        match self.search(grid, finds, None) {
            (finds, None) => finds.finish(),
            (_, Some(error)) => Err(error),
        }
    }
}
