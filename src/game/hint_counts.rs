//! Counts that tell a player where to look, and give no word away.

use std::collections::BTreeMap;

use crate::model::grid::Position;
use crate::model::solution::Word;

/// How many words there are of each length, and from each cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct HintCounts {
    /// By their number of letters.
    pub by_length: BTreeMap<usize, usize>,
    /// By the first cell of their best path.
    pub by_start: BTreeMap<Position, usize>,
}

impl HintCounts {
    /// Counts the words of a solution, or any part of them.
    pub fn of<'a>(words: impl IntoIterator<Item = Word<'a>>) -> Self {
        let mut hints = Self::default();
        for word in words {
            *hints.by_length.entry(word.length()).or_default() += 1;
            *hints.by_start.entry(word.path()[0]).or_default() += 1;
        }
        hints
    }
}
