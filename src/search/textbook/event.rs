//! What a textbook search does, step by step.

use crate::model::grid::Position;

/// One thing that a search did. `text` is what `path` spells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`path` and `text` are the same in each")]
pub enum Event<'a> {
    /// Iterative deepening starts a round, over paths of up to `limit` cells.
    Deepen { limit: usize },
    /// A path joins the queue or the stack.
    Wait { path: &'a [Position], text: &'a str },
    /// A path is visited, while `frontier` others wait. `per-word` has a word that it is looking for.
    Visit { path: &'a [Position], text: &'a str, frontier: usize, sought: Option<&'a str> },
    /// The path just visited spells a word that counts, and scores this on that path.
    Word { path: &'a [Position], text: &'a str, score: u64 },
    /// A step is refused, because no word starts so.
    Prune { path: &'a [Position], text: &'a str },
    /// A step is refused, because it would pass the maximum length.
    TooLong { path: &'a [Position], text: &'a str },
    /// A waiting path is given a priority. The highest goes first.
    Priority { path: &'a [Position], text: &'a str, priority: u64 },
    /// A waiting path is given a cost. The lowest goes first.
    Cost { path: &'a [Position], text: &'a str, cost: u64 },
}

/// How a trace ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct End {
    /// Whether the search ran to its end.
    pub complete: bool,
    /// The paths visited.
    pub paths_visited: u64,
    /// The words found.
    pub word_count: usize,
}
