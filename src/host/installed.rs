//! Installed dictionaries: files in the data folder, known by name.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::{Access, cache, folder};
use crate::dictionary::{Dictionary, PublishedList};
use crate::error::{Cause, Error, ErrorKind, Result};
use crate::model::builtin;
use crate::report::number::counted;
use crate::{atomic_write, lock, names};

const EXTENSION: &str = ".dict";

/// The built-in dictionaries that no installed one can take the place of.
const RESERVED: &[&str] = if cfg!(feature = "builtin") { &["it", "en"] } else { &[] };

/// A name that is a plain file name on every system, so it cannot reach outside the folder.
#[derive(Clone)]
pub struct Name(String);

impl Name {
    pub fn new(name: &str) -> Result<Self> {
        let refuse = |why: String| Err(Error::input(Cause::InvalidValue, why));
        let is_plain = |c: char| c.is_alphanumeric() || "-_.".contains(c);
        if !name.starts_with(char::is_alphanumeric)
            || name.len() > 100
            || !name.chars().all(is_plain)
        {
            return refuse("a dictionary's name starts with a letter or digit, and has only those and `-`, `_` and `.`".into());
        }
        if RESERVED.contains(&name) {
            return refuse(format!("`{name}` is built in, and cannot be replaced or removed"));
        }
        if cfg!(windows) && is_a_windows_device(name) {
            return refuse(format!("Windows keeps the name `{name}` for a device; choose another"));
        }
        Ok(Self(name.to_owned()))
    }

    /// A name for the user's own words, which cannot be that of a list that `dict fetch` gets.
    pub fn for_own_words(name: &str) -> Result<Self> {
        if PublishedList::named(name).is_some() {
            let message = format!(
                "`{name}` is kept for the list that `ruzzle dict fetch` gets; choose another name, \
                 and to make that the default, put it in RUZZLE_DICT"
            );
            return Err(Error::input(Cause::InvalidValue, message));
        }
        Self::new(name)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    fn path_in(&self, folder: &Path) -> PathBuf {
        folder.join(format!("{}{EXTENSION}", self.0))
    }
}

/// Windows opens a device for these names, whatever follows a dot.
fn is_a_windows_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().to_ascii_uppercase();
    let port = stem.strip_suffix(|digit: char| digit.is_ascii_digit() || "¹²³".contains(digit));
    matches!(stem.as_str(), "CON" | "PRN" | "AUX" | "NUL") || matches!(port, Some("COM" | "LPT"))
}

/// The file of the installed dictionary called `name`, if there is one.
///
/// A folder that is there but cannot be read is an error, since the dictionary may be in it.
fn find(name: &str) -> Result<Option<PathBuf>> {
    let (Ok(name), Ok(folder)) = (Name::new(name), folder::path()) else { return Ok(None) };
    let path = name.path_in(&folder);
    match path.symlink_metadata() {
        Ok(_) => Ok(Some(path)),
        // The folder is checked after the error, since another process may make it in between.
        Err(error)
            if is_absent(&error) && (folder.symlink_metadata().is_err() || folder.is_dir()) =>
        {
            Ok(None)
        }
        Err(error) => Err(folder::unreadable(&folder, error)),
    }
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// The installed or else the built-in dictionary called `name`, if there is one.
pub fn open(name: &str, access: Access) -> Result<Option<Dictionary>> {
    match open_installed(name, access)? {
        Some(dictionary) => Ok(Some(dictionary)),
        None => cache::builtin(name, access),
    }
}

fn open_installed(name: &str, access: Access) -> Result<Option<Dictionary>> {
    let Some(path) = find(name)? else { return Ok(None) };
    let dictionary = access.open(&path).map_err(|error| error.at(path.display()))?;
    Ok(Some(dictionary.with_name(name)))
}

/// The dictionary that a language has when none is chosen: the list that `dict fetch` gets for it
/// if that is installed, and otherwise the one that is named after the language.
pub fn open_default(code: &str, access: Access) -> Result<Option<Dictionary>> {
    if let Some(list) = PublishedList::of_language(code)
        && let Some(dictionary) = open_installed(list.name, access)?
        // An earlier version let users install any list under the name `enable2k`.
        && dictionary.language().code() == code
    {
        return Ok(Some(dictionary));
    }
    open(code, access)
}

/// The built-in names, and then the other installed ones.
pub fn names() -> Result<Vec<String>> {
    let others = installed_names()?.into_iter().filter(|name| builtin::words(name).is_none());
    Ok(builtin::codes().map(String::from).chain(others).collect())
}

fn installed_names() -> Result<Vec<String>> {
    let Ok(folder) = folder::path() else { return Ok(Vec::new()) };
    let entries = match fs::read_dir(&folder) {
        Err(error) if is_absent(&error) && folder.symlink_metadata().is_err() => {
            return Ok(Vec::new());
        }
        entries => entries.map_err(|error| folder::unreadable(&folder, error))?,
    };
    let name = |entry: fs::DirEntry| {
        Some(Name::new(entry.file_name().to_str()?.strip_suffix(EXTENSION)?).ok()?.0)
    };
    let mut names: Vec<String> = entries.flatten().filter_map(name).collect();
    names.sort();
    Ok(names)
}

/// Installs a dictionary. If another one has the name, `may_replace` is asked about that one.
pub fn install(
    name: &Name,
    dictionary: &Dictionary,
    may_replace: impl Fn(&Dictionary) -> bool,
) -> Result<PathBuf> {
    let folder = folder::create()?;
    let path = name.path_in(&folder);
    let cannot_install = |error: Error| {
        error.at(format!(
            "cannot install into {} (RUZZLE_DATA_DIR names another folder)",
            folder.display()
        ))
    };
    // Without the lock, two installs at once could both find the name free.
    let _lock = lock::folder(&folder);
    match open_installed(&name.0, Access::Read) {
        Ok(Some(old)) if old.as_bytes() != dictionary.as_bytes() && !may_replace(&old) => {
            return Err(name_is_taken(name, &old));
        }
        // A damaged dictionary has no words to lose, but one in a newer format has.
        Err(error) if *error.exact_cause() != Cause::Damaged => {
            return Err(error.at(format!("`ruzzle dict remove {}` frees the name", name.0)));
        }
        _ => {}
    }
    dictionary.save(&path).map_err(cannot_install)?;
    Ok(path)
}

fn name_is_taken(name: &Name, old: &Dictionary) -> Error {
    let words = counted(old.word_count() as u64, "word", "words");
    let message = format!(
        "another dictionary, of {words}, is installed as `{}` and would be lost; \
         add --force to replace it",
        name.0
    );
    Error::input(Cause::InvalidValue, message)
}

pub fn remove(name: &Name) -> Result<()> {
    let Some(path) = find(&name.0)? else {
        if builtin::words(&name.0).is_some() {
            let message = format!("`{}` is built in, and cannot be removed", name.0);
            return Err(Error::input(Cause::InvalidValue, message));
        }
        let message =
            format!("no dictionary called `{}` is installed; see `ruzzle dict list`", name.0);
        return Err(missing(&name.0, message));
    };
    atomic_write::remove_abandoned_files(&folder::path()?);
    fs::remove_file(&path)
        .map_err(|error| Error::from(error).at(format!("cannot remove {}", path.display())))
}

/// The error for a name that no dictionary has.
pub(super) fn missing(name: &str, message: String) -> Error {
    let choices = names().unwrap_or_else(|_| builtin::codes().map(String::from).collect());
    let spellings = choices.iter().map(|choice| (choice.as_str(), choice.as_str()));
    let message = message + &names::suggestion(name, spellings);
    Error::new(ErrorKind::Dictionary, Cause::UnknownName { name: name.into(), choices }, message)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_names_that_windows_reserves_are_known() {
        assert!(["con", "NUL", "aux.it", "Com1", "lpt9.a.b"].into_iter().all(is_a_windows_device));
        assert!(!["console", "com", "com10", "it.nul"].into_iter().any(is_a_windows_device));
    }
}
