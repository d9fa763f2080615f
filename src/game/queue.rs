//! A grid's words, one at a time, for a player who is swiping them in the real game.

use std::collections::{BTreeSet, VecDeque};

use serde::Deserialize;

use super::explain::{Verdict, explain};
use crate::dictionary::Dictionary;
use crate::error::{Cause, Error, Result};
use crate::model::grid::{Grid, Position};
use crate::model::solution::{Order, Solution, family_of};
use crate::search::Query;

/// The words still to swipe, and what became of those before them.
///
/// ```
/// # #[cfg(feature = "builtin")] {
/// use ruzzle::game::Queue;
/// use ruzzle::{Algorithm, Dictionary, Grid, Order, Query};
///
/// let dictionary = Dictionary::builtin("it")?;
/// let query = Query::default();
/// let grid = Grid::parse("cas ero mit", dictionary.language(), &query.rules)?;
/// let solution = Algorithm::Fast.solver(&dictionary)?.solve(&grid, &query)?;
/// let mut queue = Queue::default();
/// queue.fill(solution, Order::Score);
/// queue.take();
/// assert_eq!(queue.points(), 26);
/// # }
/// # Ok::<(), ruzzle::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Queue {
    waiting: VecDeque<QueuedWord>,
    passed: Vec<PassedWord>,
}

/// A word of a [`Queue`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct QueuedWord {
    /// The word, as it is played.
    pub text: String,
    /// The word's score on `path`.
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

/// A word that is no longer waiting.
#[derive(Clone, Debug)]
struct PassedWord {
    /// Its score and path are for the grid as it is now. The path is empty if there is none.
    word: QueuedWord,
    /// The path that the player was shown.
    shown_path: Vec<Position>,
    fate: Fate,
    /// A mended tile or another dictionary may have made it no word of the grid.
    counts: bool,
}

type Cells = Vec<(u16, u16)>;

/// A word of a bookmark: its text, the path that was shown, and whether it was taken.
#[derive(Deserialize)]
#[serde(untagged)]
enum Mark {
    Facts(String, Cells, bool),
    /// The first format of stored rounds also has a score, which may be stale.
    WithScore(String, serde::de::IgnoredAny, Cells, bool),
}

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
        for PassedWord { word, shown_path, fate, .. } in &self.passed {
            if *fate != Fate::Rejected {
                let path = Vec::from_iter(shown_path.iter().map(|at| at.pair()));
                marks.push((&word.text, path, *fate == Fate::Taken));
            }
        }
        serde_json::json!(marks).to_string()
    }

    /// Makes the words of a [bookmark](Self::bookmark) the passed ones. The others keep their order,
    /// so a queue that has just been [filled](Self::fill) goes on where the bookmark's left off.
    ///
    /// A bookmark has no scores, so call [`rescore`](Self::rescore) next.
    pub fn resume(&mut self, bookmark: &str) -> Result<()> {
        let marks: Vec<Mark> = serde_json::from_str(bookmark).map_err(|error| {
            Error::input(Cause::Damaged, "the bookmark is damaged; start from the first word")
                .caused_by(error)
        })?;
        self.passed.clear();
        for Mark::Facts(text, path, is_taken) | Mark::WithScore(text, _, path, is_taken) in marks {
            let shown_path = path.into_iter().map(|(row, col)| Position::new(row, col)).collect();
            let fate = if is_taken { Fate::Taken } else { Fate::Skipped };
            let word = QueuedWord { text, score: 0, path: Vec::new() };
            self.passed.push(PassedWord { word, shown_path, fate, counts: false });
        }
        let passed = self.passed_words();
        self.waiting.retain(|word| !passed.contains(&word.text));
        Ok(())
    }

    /// Works out the passed words' scores and paths afresh, after a change to the grid, the rules or
    /// the dictionary. A word that no longer counts is kept, in case the change is undone.
    ///
    /// A word keeps the path that was shown for as long as that path spells it. The query's filters
    /// choose only the words that wait, so they are ignored here.
    pub fn rescore(&mut self, grid: &Grid, dictionary: &Dictionary, query: &Query) -> Result<()> {
        let query = Query { common: false, ..query.clone() };
        for PassedWord { word, shown_path, counts, .. } in &mut self.passed {
            let found = explain(&word.text, grid, dictionary, &query)?;
            *counts = matches!(found.verdict, Verdict::Valid { .. });
            let shown_text: Option<String> =
                shown_path.iter().map(|&at| Some(grid.cell(at)?.text())).collect();
            word.path = if found.reached != word.text {
                Vec::new()
            } else if shown_text.as_ref() == Some(&word.text) {
                shown_path.clone()
            } else {
                found.path
            };
            let terms = grid.score_path(&word.path, &query.rules);
            word.score = terms.and_then(|terms| terms.score()).unwrap_or(0);
        }
        Ok(())
    }

    /// Replaces the waiting words, as when a filter changes. Those already passed are left out.
    pub fn fill(&mut self, mut solution: Solution, order: Order) {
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
    pub fn bring_forward(&mut self, word: &str) {
        if let Some(place) = self.waiting.iter().position(|waiting| waiting.text == word) {
            self.waiting.make_contiguous()[..=place].rotate_right(1);
        }
    }

    fn passed_words(&self) -> BTreeSet<String> {
        self.passed.iter().map(|passed| passed.word.text.clone()).collect()
    }

    /// The word to swipe now, and then those that follow it.
    pub fn waiting(&self) -> impl ExactSizeIterator<Item = &QueuedWord> + Clone {
        self.waiting.iter()
    }

    /// The words that have been swiped, and still count.
    pub fn taken(&self) -> impl Iterator<Item = &QueuedWord> {
        let taken = self.passed.iter().filter(|passed| passed.fate == Fate::Taken && passed.counts);
        taken.map(|passed| &passed.word)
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
        let word = self.waiting.pop_front()?;
        self.passed.push(PassedWord { shown_path: word.path.clone(), word, fate, counts: true });
        self.passed.last().map(|passed| &passed.word)
    }

    /// Goes back to the last word that was taken or skipped, and takes back its points.
    pub fn back(&mut self) {
        self.bring_back(|passed| passed.fate != Fate::Rejected && passed.counts);
    }

    /// Returns the last word that was rejected, and goes back to it if it is still on the grid.
    pub fn undo_rejection(&mut self) -> Option<QueuedWord> {
        self.bring_back(|passed| passed.fate == Fate::Rejected)
    }

    fn bring_back(&mut self, is_wanted: fn(&PassedWord) -> bool) -> Option<QueuedWord> {
        let last = self.passed.iter().rposition(is_wanted)?;
        let word = self.passed.remove(last).word;
        if !word.path.is_empty() {
            self.waiting.push_front(word.clone());
        }
        Some(word)
    }
}
