//! Reads the letters of one cell.

pub mod cell_ink;
pub mod cell_scores;
mod glyphs;
