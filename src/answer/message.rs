//! Errors and notes.

use serde::Serialize;

use super::parts::{Kind, Version};
use crate::error::{Cause, Error, ErrorKind, Place};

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
    Error(Failure<'a>),
    Note { note: &'a str },
}

/// The keys of an error.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
pub(super) struct Failure<'a> {
    error: &'a str,
    kind: Kind,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(required))]
    cause: Option<&'a Cause>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(required))]
    place: Option<&'a Place>,
}

impl<'a> Failure<'a> {
    pub fn new(kind: ErrorKind, text: &'a str, origin: Option<&'a Error>) -> Self {
        let cause = origin.map(Error::exact_cause);
        let place = origin.map(Error::place).filter(|&place| *place != Place::default());
        Self { error: text, kind: kind.into(), cause, place }
    }
}

impl<'a> Message<'a> {
    /// An error, with the `cause` and `place` of the library's error behind it if there is one. A
    /// search that was cancelled has the kind `timeout`.
    pub fn error(kind: ErrorKind, text: &'a str, origin: Option<&'a Error>) -> Self {
        Self { schema: Version, body: Body::Error(Failure::new(kind, text, origin)) }
    }

    /// A note.
    pub fn note(text: &'a str) -> Self {
        Self { schema: Version, body: Body::Note { note: text } }
    }
}
