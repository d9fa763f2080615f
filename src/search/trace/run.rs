//! Sets a trace up, and runs it.

use std::ops::ControlFlow;

use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::model::grid::Grid;
use crate::search::named::Search;
use crate::search::query::Query;
use crate::search::textbook::{End, Event, Textbook, every_path, within_timeout};

/// A search that is ready to be traced. The [module](super) has an example.
#[derive(Clone, Debug)]
pub struct Trace {
    search: Search,
    dictionary: Dictionary,
    grid: Grid,
    query: Query,
    most_visits: Option<u64>,
}

impl Trace {
    /// Fails for [`Algorithm::Fast`](crate::Algorithm::Fast), which does not go a path at a time.
    pub fn of(
        search: &Search,
        dictionary: &Dictionary,
        grid: &Grid,
        query: &Query,
    ) -> Result<Self> {
        search.traversal()?;
        search.check_goal(query.goal)?;
        Ok(Self {
            search: search.clone(),
            dictionary: dictionary.clone(),
            grid: grid.with_steps_of(&query.rules).into_owned(),
            query: query.clone(),
            most_visits: None,
        })
    }

    /// Stops it after this many visits. Even a search that is too large to finish can then start.
    #[must_use]
    pub fn stopping_after(self, visits: u64) -> Self {
        Self { most_visits: Some(visits), ..self }
    }

    /// Searches, and tells `listen` each event as it happens, until that says to stop.
    pub fn run(&self, mut listen: impl FnMut(Event) -> ControlFlow<()>) -> Result<End> {
        let textbook = self.search.textbook(&self.dictionary)?;
        if self.search.is_guarded() && self.query.timeout.is_some() {
            self.check_it_ends(textbook.clone())?;
        }
        textbook.trace(&self.grid, &self.query, self.most_visits, &mut listen)
    }

    /// The listener cannot go to another thread, so a run with none shows first that the search ends.
    fn check_it_ends(&self, textbook: Textbook) -> Result<()> {
        let grid = self.grid.clone();
        let query = self.query.clone();
        let most_visits = self.most_visits;
        within_timeout(&self.query, move || {
            // The real run has the same error, after the events that lead up to it.
            let _ = textbook.trace(&grid, &query, most_visits, &mut |_| ControlFlow::Continue(()));
            Ok(())
        })
    }

    /// The search that is traced.
    pub fn search(&self) -> &Search {
        &self.search
    }

    #[cfg(feature = "report")]
    pub(crate) fn dictionary(&self) -> &Dictionary {
        &self.dictionary
    }

    pub(crate) fn query(&self) -> &Query {
        &self.query
    }

    /// The grid.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// About how many paths a search with no trie would visit.
    pub fn estimate_every_path(&self) -> f64 {
        every_path(&self.grid, *self.query.lengths().end())
    }
}
