//! Grids, and the text that they are read from and printed as.

mod cells;
mod doubts;
mod json;
mod labels;
mod notation;
mod pieces;
mod saved;
mod shape;
mod typed;

pub use cells::{Cell, Grid};
pub use doubts::Doubt;
pub use saved::is_a_heading_of_grids;
pub use shape::{Position, Size};
pub use typed::GridParser;
pub(crate) use {
    notation::Notation,
    notation::Qu,
    notation::{take_bonus, with_value},
    pieces::pieces,
};
