//! The process and its terminal: output, errors, exit statuses, signals and variables.

pub mod environment;
pub mod interrupt;
#[cfg(feature = "fullscreen")]
pub mod job;
pub mod status;
pub mod terminal;
