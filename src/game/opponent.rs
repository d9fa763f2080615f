//! The computer's side of a match: which words it finds and when, and how its level follows the
//! player's.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::error::{Cause, Error, Result};
use crate::model::lexicon::{Commonness, Lexicon};
use crate::model::solution::Solution;
use crate::random::Random;

/// The words of four letters that it swipes in a minute, at the lowest level and at the highest.
const PACE: (f64, f64) = (2.0, 45.0);
/// How many letters longer a word seems to it for not being common, and for being rare.
const UNFAMILIARITY: (f64, f64) = (3.0, 6.0);
/// The levels that it moves after a round in which one side scored `e` times the other's points.
/// Each level is 1.4 times the pace of the last, so a round makes up about a quarter of the gap.
const LEARNING_RATE: f64 = 0.8;
/// A shorter round says less about the player.
const FULL_ROUND_SECONDS: f64 = 120.0;

/// How strong the opponent is, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(try_from = "f64")]
pub struct Level(f64);

impl Level {
    const RANGE: (f64, f64) = (1.0, 10.0);

    /// The level after a round that the player and the opponent ended with these scores.
    pub(super) fn after(self, player: u64, opponent: u64, seconds: f64) -> Self {
        let lead = ((player as f64 + 1.0) / (opponent as f64 + 1.0)).ln();
        let step = (LEARNING_RATE * lead).clamp(-1.0, 1.0)
            * (seconds / FULL_ROUND_SECONDS).clamp(0.0, 1.0);
        // Two decimals are enough, and keep the history easy to read.
        Self((((self.0 + step) * 100.0).round() / 100.0).clamp(Self::RANGE.0, Self::RANGE.1))
    }

    /// The level as a number from 0, the lowest, to 1, the highest.
    fn strength(self) -> f64 {
        (self.0 - Self::RANGE.0) / (Self::RANGE.1 - Self::RANGE.0)
    }
}

impl Default for Level {
    /// The level that a new player meets.
    fn default() -> Self {
        Self(3.0)
    }
}

impl TryFrom<f64> for Level {
    type Error = Error;

    fn try_from(level: f64) -> Result<Self> {
        if !(Self::RANGE.0..=Self::RANGE.1).contains(&level) {
            return Err(Error::input(Cause::InvalidValue, "a level is from 1 to 10"));
        }
        Ok(Self(level))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1}", self.0)
    }
}

/// Whom a match is against.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opponent {
    /// Nobody.
    Off,
    /// The computer, always at this level.
    Fixed(Level),
    /// The computer, which starts at this level and moves after each round.
    Learning(Level),
}

impl Opponent {
    /// The opponent's present level, or `None` if there is no opponent.
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Off => None,
            Self::Fixed(level) | Self::Learning(level) => Some(level),
        }
    }
}

/// A word that the opponent will find.
#[derive(Clone, Debug)]
pub(super) struct Move {
    pub at: Duration,
    pub word: String,
    pub score: u64,
}

/// All that the opponent finds in a round, in order.
pub(super) fn plan(
    solution: &Solution,
    lexicon: &Lexicon,
    level: Level,
    time: Duration,
    random: &mut Random,
) -> Vec<Move> {
    // It spots short and familiar words first. A stronger one is less bound to that order.
    let chance = 2.0 + 4.0 * level.strength();
    let mut words = Vec::new();
    for word in solution.words() {
        let usage = lexicon.usage(word.text());
        if usage.is_offensive {
            continue;
        }
        let unfamiliarity = match usage.commonness {
            Some(Commonness::Uncommon) => UNFAMILIARITY.0,
            Some(Commonness::Rare) => UNFAMILIARITY.1,
            _ => 0.0,
        };
        let difficulty = word.length() as f64 + unfamiliarity + chance * random.fraction();
        words.push((difficulty, word));
    }
    words.sort_by(|(one, _), (other, _)| one.total_cmp(other));

    let seconds_a_word = 60.0 / (PACE.0 * (PACE.1 / PACE.0).powf(level.strength()));
    let mut at = Duration::ZERO;
    let mut moves = Vec::new();
    for (_, word) in words {
        let effort = 0.5 + word.length() as f64 / 8.0;
        let luck = 0.5 + random.fraction();
        at += Duration::from_secs_f64(seconds_a_word * effort * luck);
        if at >= time {
            break;
        }
        moves.push(Move { at, word: word.text().into(), score: word.score() });
    }
    moves
}
