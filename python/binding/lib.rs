//! The library, for Python. It only passes values across: every answer is the library's own.
//!
//! Options and the small answers cross as JSON. `src/ruzzle/` has what Python's users see.

mod columns;
mod engines;
mod errors;
mod grid;
mod interrupt;
mod options;
mod picture;
mod problem;
mod reports;
mod searches;
mod shared_words;
mod solved;
mod solver;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        picture::read,
        problem::{Path, Problem},
        solver::{Core, Page},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    const DEFAULT_STEPS: u64 = ruzzle::internal::DEFAULT_STEPS;

    #[pyo3::pyfunction]
    fn random_seed() -> u64 {
        ruzzle::internal::random_seed()
    }
}

fn to_json(answer: &impl serde::Serialize) -> String {
    serde_json::to_string(answer).expect("answers are plain data")
}

/// What a report writes, as text.
fn written(write: impl FnOnce(&mut Vec<u8>) -> errors::Result<()>) -> errors::Result<String> {
    let mut bytes = Vec::new();
    write(&mut bytes)?;
    Ok(String::from_utf8(bytes).expect("reports are UTF-8"))
}
