//! Makes grids: playable ones with a [`Generator`], [puzzles](crate::Engine::puzzle), and the best that
//! [`Engine::optimize`](crate::Engine::optimize) can find.

pub(crate) mod anneal;
mod attempt;
mod constraints;
mod dice;
mod generator;
mod hide;
pub(crate) mod plan;
mod population;
pub(crate) mod prove;
pub(crate) mod puzzle;
mod score_cache;
mod source;
mod symmetry;
mod top_grids;

pub use dice::Dice;
pub use generator::{Generator, Recipe};
pub use plan::{Best, Objective};
