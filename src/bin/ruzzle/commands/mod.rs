//! One module for each command: its arguments, and a `run` function. `measured`,
//! `reminder` and `repeat` each serve several.

pub mod batch;
pub mod compare;
pub mod dict;
pub mod experiment;
pub mod explain;
pub mod generate;
#[cfg(feature = "fullscreen")]
pub mod live;
pub mod manual;
mod measured;
pub mod optimize;
#[cfg(feature = "fullscreen")]
pub mod play;
pub mod prove;
pub mod puzzle;
pub mod read;
mod reminder;
mod repeat;
pub mod review;
pub mod schema;
pub mod solve;
pub mod trace;
