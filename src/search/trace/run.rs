//! Sets a trace up, and runs it.

use std::ops::ControlFlow;

use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::grid::Grid;
use crate::search::algorithm::Algorithm;
use crate::search::open::{Label, Search};
use crate::search::query::Query;
use crate::search::textbook::{End, Event, Textbook, every_path, within_timeout};

/// A search that is ready to be traced.
#[derive(Clone, Copy, Debug)]
pub struct Trace<'a> {
    algorithm: Algorithm,
    /// It is there only for a search from another crate.
    search: Option<&'a Search>,
    dictionary: &'a Dictionary,
    grid: &'a Grid,
    query: &'a Query,
    most_visits: Option<u64>,
}

impl<'a> Trace<'a> {
    /// How many visits a front end shows, unless it is told.
    #[doc(hidden)]
    pub const USUAL_STEPS: u64 = 10_000;

    /// Fails for [`Algorithm::Fast`], which does not go a path at a time.
    pub fn new(
        algorithm: Algorithm,
        dictionary: &'a Dictionary,
        grid: &'a Grid,
        query: &'a Query,
    ) -> Result<Self> {
        algorithm.traversal()?;
        algorithm.check_goal(query.goal)?;
        Ok(Self { algorithm, search: None, dictionary, grid, query, most_visits: None })
    }

    /// The same for any [`Search`], such as your own.
    pub fn of(
        search: &'a Search,
        dictionary: &'a Dictionary,
        grid: &'a Grid,
        query: &'a Query,
    ) -> Result<Self> {
        let algorithm = search.label().algorithm;
        if algorithm != Algorithm::Own {
            return Self::new(algorithm, dictionary, grid, query);
        }
        Ok(Self { algorithm, search: Some(search), dictionary, grid, query, most_visits: None })
    }

    /// Stops it after this many visits. Even a search that is too large to finish can then start.
    #[must_use]
    pub fn stopping_after(self, visits: u64) -> Self {
        Self { most_visits: Some(visits), ..self }
    }

    /// Searches, and tells `listen` each event as it happens, until that says to stop.
    pub fn run(&self, mut listen: impl FnMut(Event) -> ControlFlow<()>) -> Result<End> {
        let Some(search) = self.search else {
            let textbook = Search::from(self.algorithm).textbook(self.dictionary)?;
            return textbook.trace(self.grid, self.query, self.most_visits, &mut listen);
        };
        let textbook = search.textbook(self.dictionary)?;
        if search.is_guarded() && self.query.timeout.is_some() {
            self.rehearse(textbook.clone())?;
        }
        textbook.trace(self.grid, self.query, self.most_visits, &mut listen)
    }

    /// The listener cannot go to another thread, so a run with none shows first that the search ends.
    fn rehearse(&self, textbook: Textbook) -> Result<()> {
        let grid = self.grid.clone();
        let query = self.query.clone();
        let most_visits = self.most_visits;
        within_timeout(self.query, move || {
            // The real run has the same error, after the events that lead up to it.
            let _ = textbook.trace(&grid, &query, most_visits, &mut |_| ControlFlow::Continue(()));
            Ok(())
        })
    }

    /// The name of the search.
    pub fn name(&self) -> &'static str {
        self.label().name
    }

    pub(crate) fn label(&self) -> Label {
        self.search.map_or(self.algorithm.into(), Search::label)
    }

    #[cfg(feature = "report")]
    pub(crate) fn dictionary(&self) -> &'a Dictionary {
        self.dictionary
    }

    pub(crate) fn query(&self) -> &'a Query {
        self.query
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
