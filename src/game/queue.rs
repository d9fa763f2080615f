//! A grid's words, one at a time, for a player who is swiping them in the real game.

use std::collections::{BTreeSet, VecDeque};

use crate::error::{Cause, Error, Result};
use crate::grid::Position;
use crate::solution::{Order, Solution, family_of};

/// The words still to swipe, and what became of those before them.
#[derive(Clone, Debug, Default)]
pub struct Queue {
    waiting: VecDeque<QueuedWord>,
    passed: Vec<(QueuedWord, Fate)>,
}

/// A word of a [`Queue`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct QueuedWord {
    /// The word, as it is played.
    pub text: String,
    /// Its score on `path`.
    pub score: u64,
    /// The path to swipe.
    pub path: Vec<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fate {
    Taken,
    Skipped,
    Rejected,
}

/// A word of a bookmark: its text, its score, its path, and whether it was taken.
type Mark = (String, u64, Vec<(u16, u16)>, bool);

impl QueuedWord {
    /// Whether the two are of one [family](Order::Family).
    pub fn is_related_to(&self, other: &Self) -> bool {
        family_of(&self.path) == family_of(&other.path)
    }
}

impl Queue {
    /// Text that holds the words that were taken or skipped, for [`resume`](Self::resume).
    pub fn bookmark(&self) -> String {
        let mut marks = Vec::new();
        for (word, fate) in &self.passed {
            if *fate != Fate::Rejected {
                let path = Vec::from_iter(word.path.iter().map(|at| at.pair()));
                marks.push((&word.text, word.score, path, *fate == Fate::Taken));
            }
        }
        serde_json::json!(marks).to_string()
    }

    /// Makes the words of a [bookmark](Self::bookmark) the passed ones. The others keep their order,
    /// so a queue that has just been [filled](Self::fill) goes on where the bookmark's left off.
    pub fn resume(&mut self, bookmark: &str) -> Result<()> {
        let marks: Vec<Mark> = serde_json::from_str(bookmark).map_err(|error| {
            Error::input(Cause::Damaged, "the bookmark is damaged; start from the first word")
                .caused_by(error)
        })?;
        self.passed.clear();
        for (text, score, path, is_taken) in marks {
            let path = path.into_iter().map(|(row, col)| Position::new(row, col)).collect();
            let fate = if is_taken { Fate::Taken } else { Fate::Skipped };
            self.passed.push((QueuedWord { text, score, path }, fate));
        }
        let passed = self.passed_words();
        self.waiting.retain(|word| !passed.contains(&word.text));
        Ok(())
    }

    /// As [`fill_in_order`](Self::fill_in_order), [family by family](Order::Family).
    pub fn fill(&mut self, solution: Solution) {
        self.fill_in_order(solution, Order::Family);
    }

    /// Replaces the waiting words, as when a filter changes. Those already passed are left out.
    pub fn fill_in_order(&mut self, mut solution: Solution, order: Order) {
        let passed = self.passed_words();
        solution.retain(|word| !passed.contains(word));
        solution.sort(order);
        let queued = solution.words().map(|word| QueuedWord {
            text: word.text().into(),
            score: word.score(),
            path: word.path().into(),
        });
        self.waiting = queued.collect();
    }

    /// Makes `word` the one to swipe now, if it is waiting.
    #[doc(hidden)]
    pub fn bring_forward(&mut self, word: &str) {
        if let Some(place) = self.waiting.iter().position(|waiting| waiting.text == word) {
            self.waiting.make_contiguous()[..=place].rotate_right(1);
        }
    }

    fn passed_words(&self) -> BTreeSet<String> {
        let mut words = BTreeSet::new();
        for (word, _) in &self.passed {
            words.insert(word.text.clone());
        }
        words
    }

    /// The word to swipe now, and then those that follow it.
    pub fn waiting(&self) -> impl ExactSizeIterator<Item = &QueuedWord> + Clone {
        self.waiting.iter()
    }

    /// The words that have been swiped.
    pub fn taken(&self) -> impl Iterator<Item = &QueuedWord> {
        self.passed.iter().filter(|(_, fate)| *fate == Fate::Taken).map(|(word, _)| word)
    }

    /// The sum of their scores.
    pub fn points(&self) -> u64 {
        self.taken().fold(0, |points, word| points.saturating_add(word.score))
    }

    /// Counts the first word as swiped, and goes on.
    pub fn take(&mut self) {
        self.pass(Fate::Taken);
    }

    /// Goes on without its points.
    pub fn skip(&mut self) {
        self.pass(Fate::Skipped);
    }

    /// Goes on, because the game refused the first word, and returns that word.
    pub fn reject(&mut self) -> Option<&QueuedWord> {
        self.pass(Fate::Rejected)
    }

    fn pass(&mut self, fate: Fate) -> Option<&QueuedWord> {
        self.passed.push((self.waiting.pop_front()?, fate));
        self.passed.last().map(|(word, _)| word)
    }

    /// Goes back to the last word that was taken or skipped, and takes back its points.
    pub fn back(&mut self) {
        self.bring_back(|fate| fate != Fate::Rejected);
    }

    /// Goes back to the last word that was rejected, and returns it.
    pub fn undo_rejection(&mut self) -> Option<&QueuedWord> {
        self.bring_back(|fate| fate == Fate::Rejected)
    }

    fn bring_back(&mut self, is_wanted: fn(Fate) -> bool) -> Option<&QueuedWord> {
        let last = self.passed.iter().rposition(|&(_, fate)| is_wanted(fate))?;
        self.waiting.push_front(self.passed.remove(last).0);
        self.waiting.front()
    }
}
