//! The totals of some rounds, and how their match ended.

use std::cmp::Ordering;
use std::fmt;

use serde::Serialize;

use super::history::Record;

/// The totals of some rounds, such as those of a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// The player's words.
    pub words: usize,
    /// The player's points.
    pub score: u64,
    /// The opponent's points, if there was one, or else those of the friend who sent the match.
    pub opponent_score: Option<u64>,
    /// The points of all the grids' words.
    pub total_score: u64,
    /// Whether the last of the rounds ended its match.
    is_finished: bool,
    is_given_up: bool,
    had_a_clock: bool,
}

/// How a match ended for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// Ahead of the opponent.
    Won,
    /// Behind it.
    Lost,
    /// Level with it.
    Drawn,
    /// There was no opponent.
    Alone,
    /// The match's last round was not played.
    Unfinished,
    /// The player ended it early.
    #[serde(rename = "given-up")]
    GivenUp,
}

impl Standing {
    /// Adds up the rounds.
    pub fn of(records: &[Record]) -> Self {
        let mut sum = Self::default();
        for record in records {
            sum.words = sum.words.saturating_add(record.words);
            sum.score = sum.score.saturating_add(record.score);
            let earlier = sum.opponent_score.unwrap_or(0);
            sum.opponent_score = record
                .opponent
                .map(|opponent| opponent.score.saturating_add(earlier))
                .or(record.friend_score);
            sum.total_score = sum.total_score.saturating_add(record.total_score);
            sum.is_finished = record.round >= record.rounds;
            sum.is_given_up = record.given_up;
            sum.had_a_clock = record.seconds > 0.0;
        }
        sum
    }

    /// `Greater` if the player is ahead of the opponent.
    pub fn lead(&self) -> Option<Ordering> {
        Some(self.score.cmp(&self.opponent_score?))
    }

    /// How the match of these rounds ended.
    pub fn outcome(&self) -> Outcome {
        if self.is_given_up {
            return Outcome::GivenUp;
        }
        if !self.is_finished {
            return Outcome::Unfinished;
        }
        match self.lead() {
            Some(Ordering::Greater) => Outcome::Won,
            Some(Ordering::Less) => Outcome::Lost,
            Some(Ordering::Equal) => Outcome::Drawn,
            None => Outcome::Alone,
        }
    }

    /// Whether its share of the points can stand beside other matches' in a chart. Part of a match
    /// cannot, since the rounds differ in their bonuses, and nor can one with no clock.
    pub fn shows_progress(&self) -> bool {
        self.is_finished && !self.is_given_up && self.had_a_clock
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Drawn => "drawn",
            Self::Alone => "alone",
            Self::Unfinished => "unfinished",
            Self::GivenUp => "given up",
        })
    }
}
