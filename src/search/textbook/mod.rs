//! The textbook solvers: three traversals, each with or without pruning, and a search per word.

mod bfs;
mod dfs;
mod estimate;
mod guide;
mod iddfs;
mod per_word;
mod solver;
mod walk;

pub(super) use per_word::search_for;
pub(super) use solver::{Pruning, Textbook, Traversal};
