//! Words that the game refused: saving them as corrections, and undoing that.

use anyhow::Result;
use ruzzle::{Algorithm, Correction, Corrections, Solver};

use crate::console::environment;
use crate::data::corrections;
use crate::screens::Message;

/// For each word that has been rejected on this grid, the correction that it had before.
#[derive(Default)]
pub(super) struct Rejections(Vec<Option<Correction>>);

impl Rejections {
    pub fn add(&mut self, word: &str, solver: &mut Box<dyn Solver>) -> Result<Message> {
        let (earlier, message) = correct(
            word,
            Some(Correction::Reject),
            "is rejected from now on; u undoes that",
            solver,
        )?;
        self.0.push(earlier);
        Ok(message)
    }

    /// `word` is the last that was added.
    pub fn undo(&mut self, word: &str, solver: &mut Box<dyn Solver>) -> Result<Message> {
        let earlier = self.0.pop().flatten();
        let (_, message) = correct(word, earlier, "counts again", solver)?;
        Ok(message)
    }
}

/// Saves a correction, and returns the one that it replaces. Saved or not, it holds in `solver`.
fn correct(
    word: &str,
    correction: Option<Correction>,
    outcome: &str,
    solver: &mut Box<dyn Solver>,
) -> Result<(Option<Correction>, Message)> {
    let dictionary = solver.dictionary().clone();
    let mut own = match dictionary.corrections() {
        Some(corrections) => corrections.clone(),
        None => Corrections::new(dictionary.language()),
    };
    let mut earlier = own.set(word, correction)?;
    let saved = corrections::edit_promptly(dictionary.language(), |saved| {
        earlier = saved.set(word, correction)?;
        Ok(())
    });
    let message = match saved {
        Ok(_) => Message::Good(format!("{word} {outcome}")),
        Err(error) => error.context(format!("the change to {word} was not saved")).into(),
    };
    *solver = environment::solver(Algorithm::Fast, &dictionary.with_corrections(own)?)?;
    Ok((earlier, message))
}
