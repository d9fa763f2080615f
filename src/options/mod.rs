//! The options of every front end. Flags, requests and JavaScript all fill one [`Options`].
//!
//! To add an option, give it an entry in `list.rs`, and put it to use in `resolve.rs`. Its flag, its
//! key in a request, its schema and its TypeScript type all follow from that entry.

mod command;
mod form;
mod json;
mod list;
mod resolve;
mod values;

pub use command::Command;
#[doc(hidden)]
pub use form::{Form, Group, OptionInfo};
pub use list::Options;
pub(crate) use values::wrong_value;
