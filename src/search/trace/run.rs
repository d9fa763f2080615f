//! Sets a trace up, and runs it.

use std::ops::ControlFlow;

use crate::dictionary::Dictionary;
use crate::error::{Cause, Error, Result};
use crate::grid::Grid;
use crate::search::algorithm::Algorithm;
use crate::search::query::Query;
use crate::search::textbook::{End, Event, Textbook, Traversal, every_path};

/// A search that is ready to be traced.
#[derive(Clone, Copy, Debug)]
pub struct Trace<'a> {
    algorithm: Algorithm,
    traversal: Traversal,
    dictionary: &'a Dictionary,
    grid: &'a Grid,
    query: &'a Query,
    most_visits: Option<u64>,
}

impl<'a> Trace<'a> {
    /// Fails for [`Algorithm::Fast`], which does not go a path at a time.
    pub fn new(
        algorithm: Algorithm,
        dictionary: &'a Dictionary,
        grid: &'a Grid,
        query: &'a Query,
    ) -> Result<Self> {
        let traversal = algorithm.traversal().ok_or_else(|| {
            Error::input(Cause::Unsupported, "`fast` moves many paths at once, so it has no single steps to show; `dfs-trie` visits the same paths")
        })?;
        Ok(Self { algorithm, traversal, dictionary, grid, query, most_visits: None })
    }

    /// Stops it after this many visits. Even a search that is too large to finish can then start.
    #[must_use]
    pub fn stopping_after(self, visits: u64) -> Self {
        Self { most_visits: Some(visits), ..self }
    }

    /// Searches, and tells `listen` each event as it happens, until that says to stop.
    pub fn run(&self, mut listen: impl FnMut(Event) -> ControlFlow<()>) -> Result<End> {
        Textbook::new(self.dictionary, self.traversal)?.trace(
            self.grid,
            self.query,
            self.most_visits,
            &mut listen,
        )
    }

    /// The algorithm.
    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// The grid.
    pub fn grid(&self) -> &'a Grid {
        self.grid
    }

    /// About how many paths a search with no trie would visit.
    pub fn estimate_every_path(&self) -> f64 {
        every_path(self.grid, *self.query.lengths().end())
    }
}
