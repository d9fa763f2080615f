//! The flags that several commands share, and what they resolve to.

mod context;
mod flags;
mod output;
mod threads;
mod timing;

pub use context::Context;
pub use flags::{FlagsOf, Takes};
pub use output::{FormatOptions, Formats, MeasuredFormat, TextOrJson};
pub use threads::ThreadsOption;
pub use timing::TimingOptions;
