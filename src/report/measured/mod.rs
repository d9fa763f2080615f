//! The reports of `compare` and `experiment`.
//!
//! `comparison` and `experiment` each lay their figures out as a `Sheet`, which `text`, `markdown`
//! and `latex` write. `csv` and `plot` start from the measurements themselves.

pub mod comparison;
pub mod csv;
pub mod experiment;
pub mod html_table;
pub mod latex;
pub mod markdown;

pub mod plot;
mod sheet;
pub mod text;
