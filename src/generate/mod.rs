//! Makes grids: playable ones with a [`Generator`], and the best that [`optimize`] can find.

mod anneal;
mod attempt;
mod dice;
mod generator;
mod goal;
mod hide;
mod leaders;
mod parents;
mod plan;
mod source;

pub use anneal::optimize;
pub use dice::Dice;
pub use generator::{Generator, Recipe};
pub use plan::{Best, Objective, Plan, RunnerUp};
