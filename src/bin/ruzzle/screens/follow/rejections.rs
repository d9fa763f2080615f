//! Words that the game refused: saving them as corrections, and undoing that.

use anyhow::Result;
use ruzzle::{Correction, Language, Solver};

use crate::screens::Message;
use crate::screens::correcting::correct;
use ruzzle::internal::host::pending::PendingWrites;

/// For each word that has been rejected on this grid, its language and the correction that it had before.
#[derive(Default)]
pub(super) struct Rejections(Vec<(Language, Option<Correction>)>);

impl Rejections {
    pub fn add(
        &mut self,
        word: &str,
        solver: &mut Box<dyn Solver>,
        writes: &mut PendingWrites,
    ) -> Result<Message> {
        let (earlier, message) = correct(
            word,
            Some(Correction::Reject),
            "is rejected from now on; u undoes that",
            solver,
            writes,
        )?;
        self.0.push((solver.dictionary().language().clone(), earlier));
        Ok(message)
    }

    /// The language of the last word that was added.
    pub fn last_language(&self) -> Option<&Language> {
        self.0.last().map(|(language, _)| language)
    }

    /// `word` is the last that was added.
    pub fn undo(
        &mut self,
        word: &str,
        solver: &mut Box<dyn Solver>,
        writes: &mut PendingWrites,
    ) -> Result<Message> {
        let earlier = self.0.pop().and_then(|(_, earlier)| earlier);
        let (_, message) = correct(word, earlier, "counts again", solver, writes)?;
        Ok(message)
    }
}
