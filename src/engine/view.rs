//! Which of a solution's words an answer shows, and how.

use crate::engine::options::Options;
use crate::model::solution::{Order, Solution};
use crate::search::{Detail, Query};

/// What to show of a solution. The default is every word, best first, with its score and best path.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct View {
    /// Whether to list the words, or only their totals.
    pub words: bool,
    /// Whether to show scores.
    pub scores: bool,
    /// Whether to show every path of each word.
    pub all_paths: bool,
    /// Whether to show each word's [`Usage`](crate::Usage).
    pub details: bool,
    /// How many of the best-scoring words to keep. The totals do not change.
    pub top: Option<usize>,
    /// The order of the words kept. By default it is by score or, with no scores, alphabetical.
    pub order: Option<Order>,
}

impl Default for View {
    fn default() -> Self {
        Self { words: true, scores: true, all_paths: false, details: false, top: None, order: None }
    }
}

impl View {
    /// The view that these options ask for. It lists the words, unless `words` is false.
    pub fn of(options: &Options) -> Self {
        Self {
            words: options.words != Some(false),
            scores: options.no_scores != Some(true),
            all_paths: options.all_paths == Some(true),
            details: options.details == Some(true),
            top: if options.all == Some(true) { None } else { options.top },
            order: options.sort,
        }
    }

    /// What a [query](crate::Query::detail) must ask for, to have enough for this view.
    pub fn detail(&self) -> Detail {
        match (self.words, self.all_paths) {
            (false, _) => Detail::Totals,
            (true, false) => Detail::Words,
            (true, true) => Detail::AllPaths,
        }
    }

    /// Makes a query ask for what this view shows, and no more.
    pub fn limit(&self, query: &mut Query) {
        query.detail = self.detail();
        query.top = self.top;
    }

    /// Keeps the best words of a solution that is fresh from a solver, and puts them in order.
    pub fn arrange(&self, solution: &mut Solution) {
        solution.truncate(self.top.unwrap_or(usize::MAX));
        let usual_order = if self.scores { Order::Score } else { Order::Word };
        let order = self.order.unwrap_or(usual_order);
        if order != Order::Score {
            solution.sort(order);
        }
    }
}
