//! Finds built-in things by their names.

use std::fmt;

use crate::error::{Cause, Error, Result};

/// The names of some built-in files.
pub(crate) fn of(files: &[(&'static str, &str)]) -> Vec<&'static str> {
    files.iter().map(|&(name, _)| name).collect()
}

/// Where the built-in file called `name` is among `files`. The error for another name may suggest
/// one by its `aliases`, each of which is a spelling and the name that it stands for.
pub(crate) fn find(
    files: &[(&'static str, &str)],
    aliases: &[(&str, &str)],
    name: &str,
    kind: &str,
) -> Result<usize> {
    if let Some(index) = files.iter().position(|(known, _)| known.eq_ignore_ascii_case(name)) {
        return Ok(index);
    }
    let names = of(files);
    let advice =
        suggestion(name, names.iter().map(|&name| (name, name)).chain(aliases.iter().copied()));
    let message = format!("`{name}` is not a built-in {kind} ({}){advice}", names.join(", "));
    Err(Error::input(unknown(name, &names), message))
}

/// The end of a message, with the choice that is nearest to `typed` if any is near. Each choice
/// comes after a spelling of it.
pub(crate) fn suggestion<'a>(
    typed: &str,
    spellings: impl Iterator<Item = (&'a str, &'a str)>,
) -> String {
    /// The Jaro-Winkler similarity at which `enlgish` is near `english`, and `polish` is not.
    const LEAST_SIMILARITY: f64 = 0.8;
    let typed = typed.to_lowercase();
    let similarity = |spelling: &str| strsim::jaro_winkler(&typed, &spelling.to_lowercase());
    let rated = spellings.map(|(spelling, choice)| (similarity(spelling), choice));
    match rated.max_by(|one, other| one.0.total_cmp(&other.0)) {
        Some((similarity, choice)) if similarity >= LEAST_SIMILARITY => {
            format!("; did you mean `{choice}`?")
        }
        _ => String::new(),
    }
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
