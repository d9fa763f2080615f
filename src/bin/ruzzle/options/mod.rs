//! The flags that several commands share, and what they resolve to.

mod context;
mod flags;
mod grid_args;
mod output;
mod threads;
mod timing;
pub mod values;

pub use context::Context;
pub use flags::{FlagsOf, Takes};
pub use grid_args::GridArgs;
pub use output::{FormatOptions, Formats, MeasuredFormat, TextOrJson};
pub use threads::ThreadsOption;
pub use timing::TimingOptions;
