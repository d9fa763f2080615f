//! Saves a correction from a full-screen page.

use anyhow::Result;
use ruzzle::{Algorithm, Correction, Corrections, Solver};

use super::Message;
use crate::console::environment;
use crate::data::corrections;

pub(super) fn accept(word: &str, solver: &mut Box<dyn Solver>) -> Result<Message> {
    let outcome = "counts from the next match; `ruzzle dict forget` undoes that";
    let (_, message) = correct(word, Some(Correction::Accept), outcome, solver)?;
    Ok(message)
}

/// Saves a correction, and returns the one that it replaces. Saved or not, it holds in `solver`.
pub(super) fn correct(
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
