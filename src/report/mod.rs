//! Writes results as text, CSV, SVG and HTML.
//!
//! A [`Report`] writes the tables, plots and pages of `ruzzle compare`, `experiment` and `trace`,
//! for any [`Search`](crate::Search). `examples/own_search.rs` uses it. The JSON is in [`answer`](crate::answer).
#![allow(missing_docs, reason = "the writers that only the front ends use are hidden")]

pub(crate) mod csv;
pub(crate) mod drawing;
pub(crate) mod explanation;
pub(crate) mod hints;
pub(crate) mod history;
pub(crate) mod html;
mod measured;
pub(crate) mod number;
mod origin;
pub(crate) mod output;
pub(crate) mod phrases;
pub(crate) mod puzzles;
pub(crate) mod review;
pub(crate) mod setting;
pub(crate) mod shell;
pub(crate) mod solved;
pub(crate) mod table;
mod trace;
mod writer;

#[doc(hidden)]
pub use measured::notes::doubts as timing_doubts;
pub use writer::{Format, Report, TraceFormat};
