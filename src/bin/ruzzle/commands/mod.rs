//! One module for each command: its arguments, and a `run` function. `pipeline` and
//! `reminder` each serve two of them.

pub mod batch;
pub mod compare;
pub mod dict;
pub mod experiment;
pub mod explain;
pub mod generate;
#[cfg(feature = "fullscreen")]
pub mod live;
pub mod manual;
pub mod optimize;
mod pipeline;
#[cfg(feature = "fullscreen")]
pub mod play;
pub mod read;
mod reminder;
pub mod review;
pub mod schema;
pub mod solve;
pub mod trace;
