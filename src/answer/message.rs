//! Errors and notes.

use serde::Serialize;

use super::parts::{Kind, Version};
use crate::error::ErrorKind;

/// An error, or a note about something that may not be what the user meant.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Message<'a> {
    schema: Version,
    #[serde(flatten)]
    body: Body<'a>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
enum Body<'a> {
    Error { error: &'a str, kind: Kind },
    Note { note: &'a str },
}

impl<'a> Message<'a> {
    /// An error. A search that was cancelled has the kind `timeout`.
    pub fn error(kind: ErrorKind, text: &'a str) -> Self {
        Self { schema: Version, body: Body::Error { error: text, kind: kind.into() } }
    }

    /// A note.
    pub fn note(text: &'a str) -> Self {
        Self { schema: Version, body: Body::Note { note: text } }
    }
}
