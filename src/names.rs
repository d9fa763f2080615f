//! Finds built-in things by their names.

use std::fmt;

use crate::error::{Cause, Error, Result};

/// The names of some built-in files.
pub(crate) fn of(files: &[(&'static str, &str)]) -> Vec<&'static str> {
    files.iter().map(|&(name, _)| name).collect()
}

/// Where the built-in file called `name` is among `files`.
pub(crate) fn find(files: &[(&'static str, &str)], name: &str, kind: &str) -> Result<usize> {
    if let Some(index) = files.iter().position(|(known, _)| known.eq_ignore_ascii_case(name)) {
        return Ok(index);
    }
    let names = of(files);
    let message = format!("`{name}` is not a built-in {kind} ({})", names.join(", "));
    Err(Error::input(unknown(name, &names), message))
}

/// The text of the built-in file called `name`.
pub(crate) fn builtin(
    files: &[(&'static str, &'static str)],
    name: &str,
    kind: &str,
) -> Result<&'static str> {
    let (_, text) = files[find(files, name, kind)?];
    Ok(text)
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
