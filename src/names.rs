//! Finds built-in things by their names.

use std::fmt;

use crate::error::{Cause, Error, Result};

/// The built-in file called `name`.
pub(crate) fn builtin(
    files: &[(&str, &'static str)],
    name: &str,
    kind: &str,
) -> Result<&'static str> {
    let found = files.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
    found.map(|&(_, text)| text).ok_or_else(|| {
        let names: Vec<&str> = files.iter().map(|&(name, _)| name).collect();
        Error::input(
            unknown(name, &names),
            format!("`{name}` is not a built-in {kind} ({})", names.join(", ")),
        )
    })
}

/// The choice that displays as `name`.
pub(crate) fn named<T: Copy + fmt::Display>(choices: &[T], name: &str, kind: &str) -> Result<T> {
    let names: Vec<String> = choices.iter().map(T::to_string).collect();
    match names.iter().position(|known| known.eq_ignore_ascii_case(name)) {
        Some(index) => Ok(choices[index]),
        None => Err(Error::input(
            unknown(name, &names),
            format!("`{name}` is not {kind}; choose from {}", names.join(", ")),
        )),
    }
}

pub(crate) fn unknown(name: &str, choices: &[impl ToString]) -> Cause {
    let choices = choices.iter().map(ToString::to_string).collect();
    Cause::UnknownName { name: name.into(), choices }
}
