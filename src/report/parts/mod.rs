//! Pieces that the `ruzzle` program's own reports share with these. They may change in any release.
#![allow(missing_docs, reason = "they are hidden from the documentation")]

pub mod csv;
pub mod drawing;
pub mod number;
pub mod output;
pub mod setting;
pub mod table;

pub use super::html::solve as solve_page;
