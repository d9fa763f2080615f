//! Word lists, and the compiled dictionaries made from them.

mod automaton;
mod compiled;
mod corrections;
mod format;
#[cfg(feature = "large-list")]
mod large_list;
mod layout;
mod lists;
mod merged;
mod overlay;
mod set;
mod set_check;
mod sorted;
mod storage;
pub(crate) mod table;
mod word_list;
mod words;

pub use compiled::Dictionary;
pub use corrections::{Correction, Corrections};
pub(crate) use format::RANK_BITS;
#[cfg(feature = "large-list")]
pub use large_list::LargeItalianList;
pub use lists::{Column, ListOptions, ListReport};
pub(crate) use merged::{merged, only_accepted};
pub(crate) use overlay::Overlay;
pub(crate) use set::WordSet;
pub use word_list::WordList;
