//! The default solver.
//!
//! A depth-first walk spends most of its time on branches that the CPU cannot predict. So grids go
//! through the [`sweep`], which moves whole vectors of paths a step at a time: small grids eight at
//! once on [`planes`], and large ones through a [`window`]. A grid of many blanks is searched by
//! its [`patterns`], and one of few different tiles by its [`sequences`].
//! Whatever none of those takes goes to a [plain walk](general).
//! [`route`] chooses among them.

mod abort;
mod accepted;
mod best_paths;
mod chain_code;
mod choices;
mod filter_cache;
mod formula;
mod general;
mod grid_layout;
mod kernel;
mod lanes;
mod listing;
mod packing;
mod paths;
mod patterns;
mod planes;
mod quick;
mod route;
mod scored_paths;
mod sequences;
mod solver;
mod sweep;
mod weights;
mod window;

pub use kernel::Kernel;
pub(crate) use kernel::OnLanes;
pub(crate) use lanes::{Lanes, ROW};
