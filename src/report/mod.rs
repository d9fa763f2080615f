//! The tables, plots and pages of `ruzzle compare`, `experiment` and `trace`, for any
//! [`Search`](crate::Search). `examples/own_search.rs` uses them. The JSON is in [`answer`](crate::answer).

mod html;
mod measured;
mod origin;
#[doc(hidden)]
pub mod parts;
mod trace;
mod writer;

pub use writer::{Format, Report, TraceFormat};
