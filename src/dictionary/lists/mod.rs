//! Reads word lists as people save them. `docs/dictionaries.md` has the forms.

mod columns;
mod header;
mod json;
mod layout;
mod lines;
mod options;
mod reader;
mod sample;

pub use options::{Column, ListOptions, ListReport};
pub(super) use reader::{Destination, ListReader};
pub use sample::Sample;
