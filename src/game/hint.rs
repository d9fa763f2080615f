//! The start of a word, which a player pays to see.

use std::collections::BTreeSet;

use super::review::{Player, Review};
use crate::model::grid::{Grid, Position};
use crate::model::solution::Word;

/// Each hint costs this part of its word's score, so a word with a hint or two is still a gain.
const HINTS_THAT_COST_A_WORD: u64 = 4;
const FIRST_HINT_TILES: usize = 2;

/// The start of a word that the player has yet to find.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The first letters, and a `_` for each of the rest.
    pub text: String,
    /// The cells of those letters.
    pub path: Vec<Position>,
    /// The points that this hint cost.
    pub cost: u64,
    pub(super) word: String,
}

impl Hint {
    /// For the best common word that the player lacks, and that is not one of `passed`.
    pub(super) fn first(
        review: &Review,
        player: &Player,
        passed: &BTreeSet<String>,
    ) -> Option<Self> {
        for word in review.missed_by(player) {
            if !passed.contains(word.text())
                && let Some(hint) = Self::new(word, FIRST_HINT_TILES, review.grid())
            {
                return Some(hint);
            }
        }
        None
    }

    /// With one more tile.
    pub(super) fn longer(&self, review: &Review) -> Option<Self> {
        Self::new(review.word(&self.word)?, self.path.len() + 1, review.grid())
    }

    /// Returns `None` if so many tiles would give the whole word.
    fn new(word: Word, tiles: usize, grid: &Grid) -> Option<Self> {
        if tiles >= word.path().len() {
            return None;
        }
        let path = word.path()[..tiles].to_vec();
        let mut shown = 0;
        for &at in &path {
            shown += grid.cell(at)?.tile().len();
        }
        let mut text = String::from_iter(word.text().chars().take(shown));
        text += &"_".repeat(word.length() - shown);
        let cost = word.score().div_ceil(HINTS_THAT_COST_A_WORD);
        Some(Self { text, path, cost, word: word.text().into() })
    }
}
