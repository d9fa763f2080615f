//! The library, through its public items.

mod agreement;
mod dictionaries;
mod errors;
mod explaining;
mod generating;
mod grids;
mod hostile;
mod hostile_checks;
mod lists;
mod naive;
mod scoring;
mod searching;
mod support;
