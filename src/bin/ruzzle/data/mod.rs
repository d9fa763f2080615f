//! What the program writes into the user's folder: corrections, results and games that were left.

pub mod corrections;
#[cfg(feature = "fullscreen")]
pub mod history;
#[cfg(feature = "fullscreen")]
pub mod unfinished;

/// How long a full-screen command waits for a file that another process has locked.
#[cfg(feature = "fullscreen")]
const SCREEN_PATIENCE: std::time::Duration = std::time::Duration::from_millis(300);
