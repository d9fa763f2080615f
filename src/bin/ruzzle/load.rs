//! Loads the dictionary, language or rules that a name or a default stands for.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use ruzzle::{Dictionary, ErrorKind, Language, ListOptions, WordList};

use crate::environment::variable;
use crate::source::{Source, check_has_words};
use crate::status::Failure;
use crate::store;

/// The built-in thing with this name, or else the one in this file.
pub fn builtin_or_file<T>(
    name: &Path,
    builtin: fn(&str) -> ruzzle::Result<T>,
    read: fn(File) -> ruzzle::Result<T>,
) -> Result<T> {
    builtin(&name.to_string_lossy()).or_else(|not_builtin| {
        let file = File::open(name)
            .map_err(|error| anyhow!("{not_builtin}, nor a file that can be read: {error}"))?;
        read(file).with_context(|| name.display().to_string())
    })
}

pub fn language(name: &Path) -> Result<Language> {
    builtin_or_file(name, Language::builtin, Language::read)
}

fn language_from_environment() -> Result<Option<Language>> {
    variable("RUZZLE_LANG").map(|name| language(&name).context("RUZZLE_LANG")).transpose()
}

/// The language of a word list that comes with no other.
pub fn default_language() -> Result<Language> {
    language_from_environment()?.map_or_else(|| Ok(Language::builtin("it")?), Ok)
}

/// The dictionary called `name`, or else the one that the environment or the language chooses.
pub fn chosen_dictionary(name: Option<&Path>, language: Option<Language>) -> Result<Dictionary> {
    match (name, variable("RUZZLE_DICT"), language) {
        (Some(name), _, language) => dictionary(name, language),
        (None, Some(name), language) => dictionary(&name, language).context("RUZZLE_DICT"),
        (None, None, None) => default_dictionary(language_from_environment()?),
        (None, None, language) => default_dictionary(language),
    }
}

fn default_dictionary(language: Option<Language>) -> Result<Dictionary> {
    let code = language.as_ref().map_or("it", Language::code).to_owned();
    if code == "it" && store::find(store::FULL_ITALIAN).is_some() {
        return dictionary(Path::new(store::FULL_ITALIAN), language);
    }
    ensure!(
        store::BUILTIN.contains(&code.as_str()) || store::find(&code).is_some(),
        Failure::new(
            ErrorKind::Dictionary,
            format!(
                "no dictionary is built in for the language `{code}`; name a word list with --dict, \
         or install one: ruzzle dict compile LIST --lang {code} --install {code}"
            )
        )
    );
    dictionary(Path::new(&code), language)
}

pub fn dictionary(name: &Path, language: Option<Language>) -> Result<Dictionary> {
    let dictionary = match (Source::open(name)?, language) {
        (Source::Compiled(dictionary), None) => dictionary,
        (Source::Compiled(dictionary), Some(language)) => {
            dictionary.with_language(&language).with_context(|| name.display().to_string())?
        }
        (Source::List(list), language) => {
            let mut words = WordList::new(&language.map_or_else(default_language, Ok)?);
            let report = list.read_into(&mut words, &ListOptions::default())?;
            check_has_words(&report, name)?;
            words.compile()?
        }
    };
    Ok(dictionary.with_name(short_name(name)))
}

/// A file's name without its folder and usual endings.
pub fn short_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
    if path.to_str().is_some_and(|name| store::find(name).is_some()) {
        return name.into();
    }
    let strip = |name: &'_ str, ending| {
        name.strip_suffix(ending).filter(|stem| !stem.is_empty()).unwrap_or(name).to_owned()
    };
    [".gz", ".txt", ".csv", ".dict"]
        .into_iter()
        .fold(name.into(), |name: String, ending| strip(&name, ending))
}
