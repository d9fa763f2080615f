//! What the front ends on the user's own machine share: the data folder, the files that the user
//! names, and the notes about them. Only this module lets the environment's variables choose anything.
#![allow(missing_docs, reason = "they are hidden from the documentation")]

mod access;
pub mod by_name;
pub mod cache;
pub mod choices;
pub mod corrections;
pub mod environment;
pub mod folder;
pub mod history;
pub mod installed;
pub mod notes;
pub mod pending;
pub mod repeat;
pub mod unfinished;
pub mod word_source;

pub use access::Access;

/// How long a full-screen command waits for a file that another process has locked. Any longer
/// would look like a frozen screen.
const SCREEN_LOCK_TIMEOUT: std::time::Duration = std::time::Duration::from_millis(300);
