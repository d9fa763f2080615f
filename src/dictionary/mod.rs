//! Word lists, and the compiled dictionaries made from them.

mod automaton;
mod builtin;
mod compiled;
mod compiler;
mod corrections;
mod format;
mod identify;
mod layout;
mod lists;
mod merged;
mod overlay;
#[cfg(feature = "large-list")]
mod published;
mod set;
mod set_check;
mod sorted;
mod storage;
pub(crate) mod table;
mod word_list;
mod words;

pub use compiled::Dictionary;
pub use compiler::compile_set;
pub use corrections::{Correction, Corrections};
pub(crate) use format::RANK_BITS;
pub use identify::LanguageTally;
pub use lists::{Column, ListOptions, ListReport, Sample};
pub(crate) use merged::{merged, only_accepted};
pub(crate) use overlay::Overlay;
#[cfg(feature = "large-list")]
pub use published::PublishedList;
pub(crate) use set::WordSet;
pub use word_list::WordList;
