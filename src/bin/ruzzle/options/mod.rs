//! The flags that several commands share, and what they resolve to.

mod algorithms;
mod context;
mod flags;
mod grid_args;
mod output;
mod threads;
pub mod values;

pub use algorithms::AlgorithmsOption;
pub use context::Context;
pub use flags::{Flags, FlagsOf, ForCommand};
pub use grid_args::GridArgs;
pub use output::{FormatOptions, Formats, MeasuredFormat, TextOrJson};
pub use threads::ThreadsOption;
