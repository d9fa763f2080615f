//! The textbook searches, and the problem that they and other crates' searches are written against.

pub(super) mod astar;
pub(super) mod bfs;
mod bound;
mod cell_graph;
pub(super) mod dfs;
mod endings;
mod estimate;
mod event;
pub(super) mod greedy;
mod guard;
pub(super) mod iddfs;
mod lookup;
mod path;
mod per_word;
mod problem;
mod recorder;
mod solver;

pub(crate) use estimate::{MOST_PATHS, every_path};
pub use event::{End, Event};
pub(super) use guard::within_timeout;
pub use path::Path;
pub(super) use per_word::search_for;
pub use problem::Problem;
pub(super) use solver::{Custom, Textbook, Traversal};
