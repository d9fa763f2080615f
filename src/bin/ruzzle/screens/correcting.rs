//! Saves a correction from a full-screen page.

use anyhow::Result;
use ruzzle::{Correction, Corrections, Solver};

use super::Message;
use crate::console::environment;
use ruzzle::internal::host::pending::PendingWrites;

pub(super) fn accept(
    word: &str,
    solver: &mut Box<dyn Solver>,
    writes: &mut PendingWrites,
) -> Result<Message> {
    let outcome = "counts from the next match; `ruzzle dict forget` undoes that";
    let (_, message) = correct(word, Some(Correction::Accept), outcome, solver, writes)?;
    Ok(message)
}

/// Saves a correction, and returns the one that it replaces. Saved or not, it holds in `solver`.
pub(super) fn correct(
    word: &str,
    correction: Option<Correction>,
    outcome: &str,
    solver: &mut Box<dyn Solver>,
    writes: &mut PendingWrites,
) -> Result<(Option<Correction>, Message)> {
    let dictionary = solver.dictionary().clone();
    let mut own = match dictionary.corrections() {
        Some(corrections) => corrections.clone(),
        None => Corrections::new(dictionary.language()),
    };
    let mut earlier = own.set(word, correction)?;
    let message = match writes.correct(dictionary.language(), word, correction) {
        Ok(replaced) => {
            earlier = replaced;
            Message::Good(format!("{word} {outcome}"))
        }
        Err(error) => error.into(),
    };
    *solver = environment::solver(&dictionary.with_corrections(own)?)?;
    Ok((earlier, message))
}
