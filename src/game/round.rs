//! One round, against the clock or with none.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::explain::STEPS_FOR_A_PICTURE;
use super::hint::Hint;
use super::opponent::Move;
use super::review::{Guess, Player, Review};
use super::swipe::Swipe;
use super::written::bare_or_whole;
use crate::model::grid::{Grid, Position};
use crate::search::longest_start;

const PLAYER: usize = 0;

/// A round of a [`Match`](super::Match).
///
/// `now` is how long the round has been played. To pause it, stop counting.
#[derive(Clone, Debug)]
pub struct Round {
    review: Review,
    time: Option<Duration>,
    opponent: Option<Vec<Move>>,
    /// With no clock, the words that are still to be found, each with its length.
    left: BTreeMap<String, usize>,
    is_given_up: bool,
    /// The words that have had a hint.
    hinted: BTreeSet<String>,
    hint: Option<Hint>,
    hint_cost: u64,
}

impl Round {
    pub(super) fn new(
        mut review: Review,
        time: Option<Duration>,
        opponent: Option<Vec<Move>>,
    ) -> Self {
        // The scores run as the round does, before the opponent's words are known. Striking the
        // shared ones would take as much from each side under Boggle's rules, and leave the winner.
        review.set_cancel_shared(false);
        review.add_player("You", [""; 0]);
        let mut left = BTreeMap::new();
        if time.is_none() {
            for word in review.worth_learning() {
                left.insert(word.text().to_owned(), word.length());
            }
        }
        Self {
            review,
            time,
            opponent,
            left,
            is_given_up: false,
            hinted: BTreeSet::new(),
            hint: None,
            hint_cost: 0,
        }
    }

    /// The grid.
    pub fn grid(&self) -> &Grid {
        self.review.grid()
    }

    /// The player's words so far.
    pub fn player(&self) -> &Player {
        &self.review.players()[PLAYER]
    }

    /// The player's points, less what the hints have cost, and never below 0.
    pub fn score(&self) -> u64 {
        self.player().score().saturating_sub(self.hint_cost)
    }

    /// What the hints have cost in all.
    pub fn hint_cost(&self) -> u64 {
        self.hint_cost
    }

    /// What the hints have cost beyond the player's points. The next words pay for that first.
    pub fn debt(&self) -> u64 {
        self.hint_cost.saturating_sub(self.player().score())
    }

    /// With no clock, how many words of each length are still to be found. A word that could offend
    /// scores, but is not asked for. With a clock this is empty.
    pub fn words_left(&self) -> BTreeMap<usize, usize> {
        let mut counts = BTreeMap::new();
        for &length in self.left.values() {
            *counts.entry(length).or_default() += 1;
        }
        counts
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

    /// The time still to play. With no clock it is the longest that there is.
    pub fn time_left(&self, now: Duration) -> Duration {
        self.time.map_or(Duration::MAX, |time| time.saturating_sub(now))
    }

    /// Whether the time is up, or the player has every word or has given up.
    pub fn is_over(&self, now: Duration) -> bool {
        match self.time {
            _ if self.is_given_up => true,
            Some(time) => {
                now >= time || self.player().valid().count() == self.review.solution().word_count()
            }
            None => self.left.is_empty(),
        }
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
        Some(self.add_guess(bare_or_whole(typed), None))
    }

    fn add_guess(&mut self, word: &str, path: Option<&[Position]>) -> &Guess {
        let guess = self.review.add_guess(PLAYER, word, path);
        self.left.remove(&guess.word);
        guess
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
        Some(self.add_guess(&word, Some(swipe.path())))
    }

    /// Scores a swipe that a finger has ended, unless it has one letter: a tap is no try at a word.
    pub fn lift(&mut self, swipe: &Swipe, now: Duration) -> Option<&Guess> {
        if swipe.text(self.grid()).chars().count() < 2 {
            return None;
        }
        self.swipe(swipe, now)
    }

    /// The latest hint, until its word is found.
    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref().filter(|hint| !self.player().has_found(&hint.word))
    }

    /// Replays [`Action::Hint`](super::action::Action::Hint), which never goes on to a second word.
    pub(super) fn replay_single_word_hint(&mut self, now: Duration) -> Option<&Hint> {
        let hint = match self.hint() {
            Some(hint) => hint.longer(&self.review)?,
            None => Hint::first(&self.review, self.player(), &BTreeSet::new())?,
        };
        self.pay_for(hint, now)
    }

    /// Pays for the start of the best common word that is left, or for one more tile of the last
    /// hint. It never gives a whole word: once a word has no more to show, it goes on to another.
    pub fn buy_hint(&mut self, now: Duration) -> Option<&Hint> {
        self.pay_for(self.next_hint()?, now)
    }

    /// What [`buy_hint`](Self::buy_hint) would cost, if there is one to buy.
    pub fn next_hint_cost(&self) -> Option<u64> {
        Some(self.next_hint()?.cost)
    }

    fn next_hint(&self) -> Option<Hint> {
        let longer = self.hint().and_then(|hint| hint.longer(&self.review));
        longer.or_else(|| Hint::first(&self.review, self.player(), &self.hinted))
    }

    fn pay_for(&mut self, hint: Hint, now: Duration) -> Option<&Hint> {
        if self.is_over(now) {
            return None;
        }
        self.hint_cost = self.hint_cost.saturating_add(hint.cost);
        self.hinted.insert(hint.word.clone());
        Some(self.hint.insert(hint))
    }

    /// Ends the round now, and its match with it.
    pub fn give_up(&mut self, now: Duration) {
        if self.is_over(now) {
            return;
        }
        self.is_given_up = true;
        if let Some(moves) = &mut self.opponent {
            moves.retain(|next| next.at <= now);
        }
    }

    pub(super) fn is_given_up(&self) -> bool {
        self.is_given_up
    }

    /// The review, in which the opponent is the second player.
    pub(super) fn into_review(mut self) -> Review {
        if let Some(moves) = self.opponent {
            self.review.add_player("Opponent", moves.iter().map(|next| &next.word));
        }
        self.review
    }
}
