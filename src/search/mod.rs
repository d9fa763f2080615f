//! The solvers, and what they have in common.

mod algorithm;
mod cells;
mod clock;
mod fast;
mod finds;
mod follow;
mod open;
mod pattern;
mod query;
mod sieve;
mod solver;
mod textbook;
pub mod trace;

pub use algorithm::Algorithm;
pub use clock::Cancel;
pub(crate) use clock::Clock;
pub use fast::Kernel;
pub(crate) use follow::longest_start;
pub(crate) use open::Label;
pub use open::Search;
pub use pattern::Pattern;
pub use query::{Detail, Goal, Query};
pub use solver::Solver;
pub(crate) use textbook::{MOST_PATHS, every_path};
pub use textbook::{Path, Problem};
