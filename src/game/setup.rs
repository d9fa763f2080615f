//! What a match is to be like.

use std::time::Duration;

use super::opponent::{Level, Opponent};
use crate::dictionary::Dictionary;
use crate::generate::Dice;
use crate::model::grid::{Grid, Size};
use crate::random::random_seed;

/// What a match is to be like. The default is Ruzzle's: three rounds of two minutes on 4x4 grids.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Setup {
    /// Grids to play, one in each round. With none, they are made from the seed. With some, `size`,
    /// `dice`, `dealer` and `rounds` are not used.
    pub grids: Vec<Grid>,
    /// By default 4x4, or the square that the dice fill.
    pub size: Option<Size>,
    /// Dice to roll the grids with.
    pub dice: Option<Dice>,
    /// The dictionary that the grids are made for. By default it is the language's built-in one. A
    /// build that lacks that one rolls dice instead, so there a seed gives other grids unless this is set.
    pub dealer: Option<Dictionary>,
    /// How many rounds. They have the bonuses of Ruzzle's three in turn, if the rules use bonuses.
    pub rounds: u8,
    /// The length of each.
    pub round_time: Duration,
    /// With no clock there is no opponent, and a round ends when [no word is left](super::Round::words_left).
    pub has_clock: bool,
    /// The score of a friend who has played these grids. It only goes into the last round's record.
    pub friend_score: Option<u64>,
    /// With the same language, rules, size and dice, a seed gives the same grids with any dictionary.
    pub seed: u64,
    /// Whether a grid is dealt again if none of its words counts. It is on by default. Turn it off
    /// to get the grids of a match that was stored, by its seed alone, before this was done.
    pub redeals: bool,
    /// Whom it is against.
    pub opponent: Opponent,
    /// When it starts, in seconds since 1970. This only goes into its records.
    pub started: u64,
}

impl Setup {
    /// A random seed that is short enough to tell a friend.
    pub fn short_seed() -> u64 {
        random_seed() % 1_000_000
    }
}

impl Default for Setup {
    fn default() -> Self {
        let round_time = Duration::from_secs(120);
        let opponent = Opponent::Learning(Level::default());
        Self {
            grids: Vec::new(),
            has_clock: true,
            friend_score: None,
            size: None,
            dice: None,
            dealer: None,
            rounds: 3,
            round_time,
            seed: 0,
            redeals: true,
            opponent,
            started: 0,
        }
    }
}
