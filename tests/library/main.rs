//! The library, through its public items.

mod agreement;
mod correcting;
mod dictionaries;
mod errors;
mod explaining;
mod generating;
mod grids;
mod hostile;
mod hostile_checks;
mod lexicons;
mod lists;
mod naive;
mod reviewing;
mod scoring;
mod searching;
mod support;
