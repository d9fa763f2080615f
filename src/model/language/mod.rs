//! Alphabets, folding and letter values.

mod file;
mod letters;

pub use letters::Language;
pub(crate) use letters::{Letter, Letters};
