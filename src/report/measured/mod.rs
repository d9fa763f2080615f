//! The reports of `compare` and `experiment`.
//!
//! `comparison` and `experiment` each lay their figures out as a `Sheet`, which `text`, `markdown`,
//! `html_table` and `latex` write. `plot` lays them out as a `Figure`. `csv` starts from the
//! measurements themselves.

pub mod chart;
pub mod comparison;
pub mod csv;
pub mod experiment;
pub mod html_table;
pub mod latex;
pub mod markdown;
pub mod notes;
pub mod plot;
mod sheet;
pub mod text;
