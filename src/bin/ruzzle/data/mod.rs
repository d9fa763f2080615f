//! What the program keeps for the user: its folder, installed dictionaries and corrections.

pub mod corrections;
pub mod folder;
#[cfg(feature = "fullscreen")]
pub mod history;
pub mod installed;
#[cfg(feature = "fullscreen")]
pub mod unfinished;
