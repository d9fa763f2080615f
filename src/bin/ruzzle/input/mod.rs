//! Reading the grids that the user names, and telling about what is read.

pub mod doubts;
pub mod grid_file;
pub mod listener;
#[cfg(feature = "fullscreen")]
pub mod watch;
