//! One module for each command: its arguments, and a `run` function.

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
#[cfg(feature = "fullscreen")]
pub mod play;
pub mod read;
pub mod review;
pub mod schema;
pub mod solve;
pub mod trace;
