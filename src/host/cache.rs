//! Keeps each built-in dictionary that has to be compiled, in the data folder's `cache`.
//!
//! A file there can be made again at any time, so no failure to read or write one is an error.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Access, folder};
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::model::builtin::{self, Words};
use crate::model::language::Language;

/// An `fst` set ends with a checksum of this many bytes.
const SET_CHECKSUM_BYTES: usize = 4;

/// The built-in dictionary with this name, if there is one.
pub fn builtin(code: &str, access: Access) -> Result<Option<Dictionary>> {
    let path = match builtin::words(code) {
        None => return Ok(None),
        Some(Words::Dictionary(_)) => None,
        Some(Words::Set(set)) => path_for(&Language::builtin(code)?, set),
    };
    if let Some(kept) = path.as_deref().and_then(|path| access.open(path).ok()) {
        return Ok(Some(kept));
    }
    let dictionary = Dictionary::from_builtin_files(code)?;
    if let Some(path) = path {
        let _ = keep(&dictionary, &path);
    }
    Ok(Some(dictionary))
}

/// The name has a checksum of the words and the language, since another version may have others.
fn path_for(language: &Language, set: &[u8]) -> Option<PathBuf> {
    let mut checksum = crc32fast::Hasher::new();
    checksum.update(set.last_chunk::<SET_CHECKSUM_BYTES>()?);
    checksum.update(language.to_toml().as_bytes());
    let name = format!("{}-{:08x}.dict", language.code(), checksum.finalize());
    Some(folder::path().ok()?.join("cache").join(name))
}

/// Processes that do this at once each rename the same bytes into place.
fn keep(dictionary: &Dictionary, path: &Path) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    dictionary.save(path)?;
    let prefix = format!("{}-", dictionary.language().code());
    for entry in fs::read_dir(folder)?.flatten() {
        let is_same_language = entry.file_name().to_string_lossy().starts_with(&prefix);
        if is_same_language && entry.path() != path {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}
