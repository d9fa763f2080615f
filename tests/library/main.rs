//! The library, through its public items.

mod agreement;
mod answering;
mod correcting;
mod dictionaries;
mod editing;
mod errors;
mod explaining;
mod generating;
mod grids;
mod history;
mod hostile;
mod hostile_checks;
mod lexicons;
mod lists;
mod measuring;
mod naive;
mod opponent;
mod playing;
mod reviewing;
mod scoring;
mod searching;
mod support;
mod tracing;
