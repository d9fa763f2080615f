//! The textbook solvers: three traversals, each with or without pruning, and a search per word.

mod bfs;
mod dfs;
mod estimate;
mod event;
mod guide;
mod iddfs;
mod observer;
mod per_word;
mod solver;
mod walk;

pub(crate) use estimate::{MOST_PATHS, every_path};
pub use event::{End, Event};
pub(super) use per_word::search_for;
pub(super) use solver::{Pruning, Textbook, Traversal};
