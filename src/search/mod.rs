//! The solvers, and what they have in common.

mod algorithm;
mod cells;
mod clock;
mod fast;
mod follow;
mod found_words;
mod named;
mod pattern;
mod query;
mod solver;
mod textbook;
pub mod trace;
mod word_filter;

pub use algorithm::Algorithm;
pub use clock::Cancel;
pub(crate) use clock::Clock;
pub use fast::Kernel;
pub(crate) use fast::{Lanes, OnLanes, ROW};
pub(crate) use follow::longest_start;
pub use named::Search;
pub use pattern::Pattern;
pub use query::{Detail, Goal, Query};
pub use solver::Solver;
pub(crate) use textbook::{MOST_PATHS, every_path};
pub use textbook::{Path, Problem};
