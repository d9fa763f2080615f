//! One module for each command: its arguments, and a `run` function.

pub mod batch;
pub mod compare;
pub mod dict;
pub mod explain;
pub mod generate;
pub mod manual;
pub mod optimize;
pub mod review;
pub mod schema;
pub mod solve;
