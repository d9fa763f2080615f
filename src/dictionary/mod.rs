//! Word lists, and the compiled dictionaries made from them.

mod automaton;
mod compiled;
mod entry_line;
mod format;
mod layout;
mod lines;
mod list;
mod set;
mod set_check;
mod sorted;
mod storage;
pub(crate) mod table;
mod words;

pub use compiled::Dictionary;
pub(crate) use format::RANK_BITS;
pub use list::{ListOptions, ListReport, WordList};
pub(crate) use set::WordSet;
