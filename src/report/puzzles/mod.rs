//! Puzzles for people to solve, with their keys after them.

pub mod sheets;
pub mod text;
mod wording;
