//! The options of every front end. Flags, requests and JavaScript all fill one [`Options`].
//!
//! To add an option, give it an entry in `list.rs`, and put it to use in the engine. Its flag, its
//! key in a request, its schema and its TypeScript type all follow from that entry.

mod command;
mod form;
mod json;
mod list;
mod resolve;
mod slot;
mod values;

pub use command::Command;
pub use form::{Form, Group};
pub(crate) use list::options_of;
pub use list::{OPTIONS, OptionInfo, Options};
pub use slot::Slot;
pub(crate) use values::wrong_value;
