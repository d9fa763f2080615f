//! Reading the grids that the user names, and telling about what is read.

pub mod doubts;
pub mod grid_file;
pub mod listener;
pub mod picture;
pub mod prompt;
#[cfg(feature = "fullscreen")]
pub mod watch;
