//! Reading what the user names: grids, word lists, dictionaries, rules and dice.

pub mod by_name;
pub mod grid_file;
pub mod notes;
#[cfg(feature = "fullscreen")]
pub mod watch;
pub mod word_source;
