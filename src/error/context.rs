//! Puts what was being done in front of an error's message.

use std::fmt::Display;

use super::{Error, Result};

pub(crate) trait Context<T> {
    fn with_context<C: Display>(self, context: impl FnOnce() -> C) -> Result<T>;
}

impl<T, E: Into<Error>> Context<T> for std::result::Result<T, E> {
    fn with_context<C: Display>(self, context: impl FnOnce() -> C) -> Result<T> {
        self.map_err(|error| error.into().at(context()))
    }
}
