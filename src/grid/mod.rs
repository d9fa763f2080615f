//! Grids, and the text that they are read from and printed as.

mod cells;
mod json;
mod notation;
mod saved;
mod shape;
mod typed;

pub use cells::{Cell, Grid};
pub use shape::{Position, Size};
pub use typed::GridParser;
pub(crate) use {notation::Notation, notation::Qu, typed::pieces};
