//! What the program keeps for the user: its folder, installed dictionaries and corrections.

pub mod corrections;
pub mod folder;
pub mod installed;
