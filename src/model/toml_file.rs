//! What rules files and language files share: TOML whose errors name their line.

use serde::de::DeserializeOwned;
use toml::Spanned;

use crate::error::{Cause, Error, Result};
use crate::text;

/// The text of a TOML file.
#[derive(Clone, Copy)]
pub(crate) struct TomlFile<'a>(pub &'a str);

impl TomlFile<'_> {
    pub fn parse<T: DeserializeOwned>(self) -> Result<T> {
        toml::from_str(self.0).map_err(|error| {
            let mut message = error.message().to_owned();
            for in_rust in ["expected usize", "expected u32", "expected u64"] {
                message = message.replace(in_rust, "expected a whole number, 0 or more");
            }
            match error.span() {
                // A missing key belongs to no line.
                Some(span) if !message.starts_with("missing field") => {
                    self.error_at(span.start, &message)
                }
                _ => Error::input(Cause::Malformed, message),
            }
            .caused_by(error)
        })
    }

    /// An error that points at a key or value.
    pub fn reject<T>(self, item: &Spanned<T>, reason: impl AsRef<str>) -> Error {
        self.error_at(item.span().start, reason.as_ref())
    }

    /// Checks a name that will be shown to people.
    pub fn name(self, name: &Spanned<String>) -> Result<String> {
        let text = name.get_ref();
        if text.is_empty() || text.chars().count() > 64 || text.contains(char::is_control) {
            return Err(self.reject(name, "a name is one line of 1 to 64 characters"));
        }
        Ok(text.clone())
    }

    fn error_at(self, offset: usize, reason: &str) -> Error {
        let index = self.0.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        let line = text::excerpt(self.0.lines().nth(index).unwrap_or_default());
        Error::input(Cause::Malformed, format!("line {} (`{line}`): {reason}", index + 1))
            .in_line(index + 1)
    }
}
