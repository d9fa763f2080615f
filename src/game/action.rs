//! What a player does in a round, as data. The same actions at the same times give the same round.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::round::Round;
use super::swipe::Swipe;
use crate::model::grid::{Grid, Position};

/// What a player does in a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Action {
    /// Sends a typed word.
    Word(String),
    /// Each tile that a finger went over, in order, as its row and column.
    Swipe(Vec<(u16, u16)>),
    /// Buys a hint to one word only. Matches that were stored may have it.
    #[serde(rename = "clue")]
    Hint,
    /// Buys the next hint.
    #[serde(rename = "next-clue")]
    NextHint,
    /// Ends the match.
    GiveUp,
}

impl Swipe {
    /// The swipe that these touches make, each a row and a column.
    pub fn of(grid: &Grid, touches: &[(u16, u16)]) -> Self {
        let mut swipe = Self::default();
        for &(row, col) in touches {
            swipe.touch(grid, Position::new(row, col));
        }
        swipe
    }
}

impl Round {
    /// Tells whether the action had an effect.
    pub fn play(&mut self, action: &Action, now: Duration) -> bool {
        match action {
            Action::Word(typed) => self.guess(typed, now).is_some(),
            Action::Swipe(touches) => self.lift(&Swipe::of(self.grid(), touches), now).is_some(),
            Action::Hint => self.replay_single_word_hint(now).is_some(),
            Action::NextHint => self.buy_hint(now).is_some(),
            Action::GiveUp => {
                self.give_up(now);
                self.is_given_up()
            }
        }
    }
}
