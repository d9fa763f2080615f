//! What the front ends on the user's own machine share: the data folder, the files that the user
//! names, and the notes about them. Only this module lets the environment's variables choose anything.
#![allow(missing_docs, reason = "they are hidden from the documentation")]

pub mod by_name;
pub mod corrections;
pub mod environment;
pub mod folder;
pub mod installed;
pub mod notes;
pub mod word_source;
