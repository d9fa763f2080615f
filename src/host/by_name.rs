//! Loads the dictionary, language or rules that a name or a default stands for.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::environment::variable;
use super::notes::Role;
use super::word_source::{List, Listener, Source, short_name};
use super::{Access, installed};
use crate::dictionary::{Dictionary, LanguageTally, ListOptions, Sample, WordList};
use crate::error::{Error, Result};
use crate::generate::Dice;
use crate::model::language::Language;
use crate::model::rules::Rules;
#[cfg(feature = "screenshot")]
use crate::picture::{Picture, Preferences, Reading, Scan, Wishes};
use crate::text::Encoding;

/// The built-in thing with this name, or else the one in this file.
fn builtin_or_file<T>(
    name: &Path,
    builtin: fn(&str) -> Result<T>,
    read: fn(&mut dyn Read) -> Result<T>,
) -> Result<T> {
    let not_builtin = match builtin(&name.to_string_lossy()) {
        Ok(found) => return Ok(found),
        Err(error) => error,
    };
    let mut file = File::open(name).map_err(|error| {
        let message = match error.kind() {
            io::ErrorKind::NotFound => format!("there is no such file, and {not_builtin}"),
            _ => format!("cannot open {}: {error}", name.display()),
        };
        Error::input(not_builtin.exact_cause().clone(), message)
    })?;
    read(&mut file).map_err(|error| error.at(name.display()))
}

/// A file as UTF-8 if `--encoding` was given. Otherwise whatever reads it will guess.
pub fn decoded(file: impl Read + 'static, given: Option<Encoding>) -> Box<dyn Read> {
    match given {
        Some(encoding) => Box::new(encoding.decode(file)),
        None => Box::new(file),
    }
}

pub fn language(name: &Path) -> Result<Language> {
    builtin_or_file(name, Language::builtin, |file| Language::read(file))
}

pub fn rules(name: &Path) -> Result<Rules> {
    builtin_or_file(name, Rules::builtin, |file| Rules::read(file))
}

pub fn dice(name: &Path) -> Result<Dice> {
    builtin_or_file(name, Dice::builtin, |file| Dice::read(file))
}

pub fn language_from_environment() -> Result<Option<Language>> {
    let Some(name) = variable("RUZZLE_LANG") else { return Ok(None) };
    language(&name).map(Some).map_err(|error| error.at("RUZZLE_LANG"))
}

pub fn rules_from_environment() -> Result<Option<Rules>> {
    let Some(name) = variable("RUZZLE_RULES") else { return Ok(None) };
    rules(&name).map(Some).map_err(|error| error.at("RUZZLE_RULES"))
}

/// The language when nothing but the environment can choose one.
pub fn default_language() -> Result<Language> {
    match language_from_environment()? {
        Some(language) => Ok(language),
        None => Language::builtin("it"),
    }
}

/// Reads a picture that is not to be scored, so that nothing need be asked.
#[cfg(feature = "screenshot")]
pub fn read_picture(picture: &Picture, flags: Wishes) -> Result<Reading> {
    let variables =
        Wishes { language: language_from_environment()?, rules: rules_from_environment()? };
    let answers = super::choices::Choices::read().pictures;
    let preferences = Preferences { flags, usual: variables.clone(), variables, answers };
    let scan = Scan::new(picture, true)?;
    scan.read(&scan.settle_for_reading(&preferences)?.parser())
}

/// The dictionary called `name`, or else the one that the environment or the language chooses.
pub fn chosen_dictionary(
    name: Option<&Path>,
    language: Option<Language>,
    encoding: Option<Encoding>,
    access: Access,
    listener: &mut dyn Listener,
) -> Result<Dictionary> {
    match (name, variable("RUZZLE_DICT"), language) {
        (Some(name), _, language) => dictionary(name, language, encoding, access, listener),
        (None, Some(name), language) => dictionary(&name, language, encoding, access, listener)
            .map_err(|error| error.at("RUZZLE_DICT")),
        (None, None, None) => default_dictionary(language_from_environment()?, access),
        (None, None, language) => default_dictionary(language, access),
    }
}

/// The name of the dictionary that is used when no option chooses one.
pub fn default_name() -> Result<String> {
    Ok(match variable("RUZZLE_DICT") {
        Some(name) => name.to_string_lossy().into(),
        None => default_dictionary(language_from_environment()?, Access::Read)?.name().into(),
    })
}

/// A language's own dictionary, or with none given the Italian one.
pub fn default_dictionary(language: Option<Language>, access: Access) -> Result<Dictionary> {
    let code = language.as_ref().map_or("it", Language::code);
    if let Some(dictionary) = installed::open_default(code, access)? {
        return in_language(dictionary, language.as_ref());
    }
    let message = format!(
        "no dictionary is built in for the language `{code}`; name a word list with --dict, \
         or install one: ruzzle dict compile LIST --lang {code} --install {code}"
    );
    Err(installed::missing(code, message))
}

fn dictionary(
    name: &Path,
    language: Option<Language>,
    encoding: Option<Encoding>,
    access: Access,
    listener: &mut dyn Listener,
) -> Result<Dictionary> {
    match Source::open(name, access, listener)? {
        Source::Compiled(dictionary) => in_language(dictionary, language.as_ref()),
        Source::List(mut list) => {
            let options = ListOptions { encoding, ..ListOptions::default() };
            let language = language_of_lists([&mut list], language, &options, listener)?;
            let mut words = WordList::new(&language);
            list.read_into(&mut words, &options, Role::Dictionary, listener)?;
            Ok(words.compile()?.with_name(short_name(name)))
        }
    }
}

/// The language to read some word lists in: the `given` one, or else the one that they are plainly
/// in, or else the default.
pub fn language_of_lists<'a>(
    lists: impl IntoIterator<Item = &'a mut List>,
    given: Option<Language>,
    options: &ListOptions,
    listener: &mut dyn Listener,
) -> Result<Language> {
    let has_flag = given.is_some();
    let assumed = given.map_or_else(default_language, Ok)?;
    // A language of the user's own may be so near a built-in one that its lists pass for that.
    let is_given = has_flag || Language::builtin(assumed.code()).is_err();
    let mut sample = Sample::default();
    for list in lists {
        list.add_to_sample(&mut sample, &assumed, options)?;
    }
    match LanguageTally::of_builtin(&sample)?.clear_winner() {
        Some(found) if found.code() == assumed.code() => Ok(assumed),
        Some(found) if is_given => {
            listener.note(format!(
                "the list seems to be {}, but is read as {}; if that is wrong, give --lang {}",
                found.name(),
                assumed.name(),
                found.code()
            ));
            Ok(assumed)
        }
        found => Ok(found.unwrap_or(assumed)),
    }
}

pub fn in_language(dictionary: Dictionary, language: Option<&Language>) -> Result<Dictionary> {
    let Some(language) = language else { return Ok(dictionary) };
    let name = dictionary.name().to_owned();
    dictionary.with_language(language).map_err(|error| error.at(name))
}
