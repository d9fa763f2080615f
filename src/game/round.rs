//! One timed round.

use std::time::Duration;

use super::explain::STEPS_FOR_A_PICTURE;
use super::opponent::Move;
use super::review::{Guess, Player, Review};
use super::swipe::Swipe;
use super::written::bare_or_whole;
use crate::grid::{Grid, Position};
use crate::search::longest_start;

const PLAYER: usize = 0;
/// Each clue costs this part of its word's score, so a word with a clue or two is still a gain.
const CLUES_THAT_COST_A_WORD: u64 = 4;
const FIRST_CLUE_TILES: usize = 2;

/// A round of a [`Match`](super::Match).
///
/// `now` is how long the round has been played. To pause it, stop counting.
#[derive(Clone, Debug)]
pub struct Round {
    review: Review,
    time: Duration,
    opponent: Option<Vec<Move>>,
    clue: Option<Clue>,
    clue_cost: u64,
}

/// The start of a word that the player has yet to find.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clue {
    /// The first letters, and a `_` for each of the rest.
    pub text: String,
    /// The cells of those letters.
    pub path: Vec<Position>,
    /// The points that this clue cost.
    pub cost: u64,
    word: String,
}

impl Round {
    pub(super) fn new(mut review: Review, time: Duration, opponent: Option<Vec<Move>>) -> Self {
        review.add_player("You", [""; 0]);
        Self { review, time, opponent, clue: None, clue_cost: 0 }
    }

    /// The grid.
    pub fn grid(&self) -> &Grid {
        self.review.grid()
    }

    /// The player's words so far.
    pub fn player(&self) -> &Player {
        &self.review.players()[PLAYER]
    }

    /// Their points, less what the clues have cost, and never below 0.
    pub fn score(&self) -> u64 {
        self.player().score().saturating_sub(self.clue_cost)
    }

    /// What the clues have cost in all.
    pub fn clue_cost(&self) -> u64 {
        self.clue_cost
    }

    /// The opponent's number of words and its points, if there is an opponent.
    pub fn opponent_totals(&self, now: Duration) -> Option<(usize, u64)> {
        let mut words = 0;
        let mut points = 0;
        for found in self.opponent.as_ref()?.iter().take_while(|next| next.at <= now) {
            words += 1;
            points += found.score;
        }
        Some((words, points))
    }

    /// The time still to play.
    pub fn time_left(&self, now: Duration) -> Duration {
        self.time.saturating_sub(now)
    }

    /// Whether the time is up, or the player has every word.
    pub fn is_over(&self, now: Duration) -> bool {
        now >= self.time || self.player().valid().count() == self.review.solution().word_count()
    }

    /// The best path of the longest start of `typed` that is on the grid, and whether that is all
    /// of it. It does not tell whether the letters are a word.
    pub fn follow(&self, typed: &str) -> (Vec<Position>, bool) {
        let Some(letters) = self.grid().language().letters(typed) else {
            return (Vec::new(), false);
        };
        let start = longest_start(&letters, self.grid(), self.review.query(), STEPS_FOR_A_PICTURE);
        match start {
            Ok((length, path)) => (path, length == letters.len()),
            Err(_) => (Vec::new(), false),
        }
    }

    /// Scores a typed word on its best path. Returns `None` if the round is over.
    pub fn guess(&mut self, typed: &str, now: Duration) -> Option<&Guess> {
        if self.is_over(now) {
            return None;
        }
        Some(self.review.add_guess(PLAYER, bare_or_whole(typed), None))
    }

    /// Scores a swipe on its own path. A blank or an either/or tile on it is a letter that makes
    /// a new word, if any does.
    pub fn swipe(&mut self, swipe: &Swipe, now: Duration) -> Option<&Guess> {
        let text = swipe.text(self.grid());
        if text.is_empty() || self.is_over(now) {
            return None;
        }
        let words = self.review.solution().words();
        let fitting = words.filter(|word| swipe.spells(self.grid(), word.text()));
        let word = fitting.min_by_key(|word| self.player().has_found(word.text()));
        let word = word.map_or(text, |word| word.text().to_owned());
        Some(self.review.add_guess(PLAYER, &word, Some(swipe.path())))
    }

    /// Scores a swipe that a finger has ended, unless it has one letter: a tap is no try at a word.
    #[doc(hidden)]
    pub fn lift(&mut self, swipe: &Swipe, now: Duration) -> Option<&Guess> {
        if swipe.text(self.grid()).chars().count() < 2 {
            return None;
        }
        self.swipe(swipe, now)
    }

    /// The latest clue, until its word is found.
    pub fn clue(&self) -> Option<&Clue> {
        self.clue.as_ref().filter(|clue| !self.player().has_found(&clue.word))
    }

    /// Pays for the start of the best common word that is left, or for one more tile of the last
    /// clue. It never gives a whole word: with no more to show, it returns `None` and costs nothing.
    pub fn buy_clue(&mut self, now: Duration) -> Option<&Clue> {
        let missed = self.review.missed_by(self.player());
        let (word, tiles) = match self.clue() {
            Some(clue) => {
                (missed.iter().find(|word| word.text() == clue.word)?, clue.path.len() + 1)
            }
            None => {
                (missed.iter().find(|word| word.path().len() > FIRST_CLUE_TILES)?, FIRST_CLUE_TILES)
            }
        };
        if tiles >= word.path().len() || self.is_over(now) {
            return None;
        }
        let path = word.path()[..tiles].to_vec();
        let shown: usize =
            path.iter().filter_map(|&at| Some(self.grid().cell(at)?.text().chars().count())).sum();
        let text = word
            .text()
            .chars()
            .enumerate()
            .map(|(at, letter)| if at < shown { letter } else { '_' });
        let cost = word.score().div_ceil(CLUES_THAT_COST_A_WORD);
        self.clue_cost = self.clue_cost.saturating_add(cost);
        self.clue = Some(Clue { text: text.collect(), path, cost, word: word.text().into() });
        self.clue.as_ref()
    }

    /// The review, in which the opponent is the second player.
    pub(super) fn into_review(mut self) -> Review {
        if let Some(moves) = self.opponent {
            self.review.add_player("Opponent", moves.iter().map(|next| &next.word));
        }
        self.review
    }
}
