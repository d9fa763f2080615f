//! The default solver.
//!
//! A depth-first walk spends most of its time on branches that the CPU cannot predict. So grids of
//! up to 64 cells go through the [`sweep`], which moves whole vectors of paths a step at a
//! time, for several grids at once. Whatever the sweep does not take goes to a
//! [plain walk](general).

mod accepted;
mod general;
mod group;
mod kernel;
mod lanes;
mod listing;
mod packing;
mod paths;
mod scores;
mod solver;
mod subsets;
mod sweep;
mod tally;

pub use kernel::Kernel;
