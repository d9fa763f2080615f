//! The results and corrections that a full-screen command has yet to write.
//!
//! Play goes on after a write fails, as it may on a full disk. What was not written waits here. It
//! is tried again with the next write of its kind, and once more as the command ends.

use std::collections::VecDeque;

use crate::dictionary::Correction;
use crate::error::{Context, Result};
use crate::game::history::Record;
use crate::model::language::Language;

use super::unfinished::Unfinished;
use super::{corrections, history};

#[derive(Default)]
pub struct PendingWrites {
    rounds: VecDeque<FinishedRound>,
    corrections: VecDeque<WordChange>,
}

struct FinishedRound {
    record: Record,
    /// The saved game that the record takes the place of.
    game: Option<Unfinished>,
}

struct WordChange {
    language: Language,
    word: String,
    /// `None` forgets the word's correction.
    correction: Option<Correction>,
}

impl PendingWrites {
    /// Adds a round to the history, and then removes the saved `game` that it ends.
    pub fn add_round(&mut self, record: Record, game: Option<Unfinished>) -> Result<()> {
        self.rounds.push_back(FinishedRound { record, game });
        self.write_rounds()
    }

    /// Saves a word's correction, and returns the one that the file had for it.
    pub fn correct(
        &mut self,
        language: &Language,
        word: &str,
        correction: Option<Correction>,
    ) -> Result<Option<Correction>> {
        let change = WordChange { language: language.clone(), word: word.into(), correction };
        self.corrections.push_back(change);
        self.write_corrections()
    }

    /// Tries all that is left, and fails if any of it still cannot be written.
    pub fn flush(&mut self) -> Result<()> {
        let rounds = self.write_rounds();
        self.write_corrections()?;
        rounds
    }

    fn write_rounds(&mut self) -> Result<()> {
        while let Some(round) = self.rounds.front() {
            history::add(&round.record)?;
            if let Some(game) = self.rounds.pop_front().and_then(|round| round.game) {
                game.remove()?;
            }
        }
        Ok(())
    }

    /// Returns the correction that the last change replaced.
    fn write_corrections(&mut self) -> Result<Option<Correction>> {
        let mut replaced = None;
        while let Some(WordChange { language, word, correction }) = self.corrections.front() {
            corrections::edit_promptly(language, |saved| {
                replaced = saved.set(word, *correction)?;
                Ok(())
            })
            .with_context(|| {
                let words = self.corrections.iter().map(|change| change.word.as_str());
                format!("the change to {} was not saved", Vec::from_iter(words).join(", "))
            })?;
            self.corrections.pop_front();
        }
        Ok(replaced)
    }
}
