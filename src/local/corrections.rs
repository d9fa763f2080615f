//! The user's corrections: a file in the data folder for each language.

use std::path::PathBuf;

use super::folder;
use crate::dictionary::{Corrections, Dictionary};
use crate::error::Result;
use crate::language::Language;

pub fn path(language: &Language) -> Result<PathBuf> {
    let name = format!("corrections-{}.txt", folder::plain_name(language.code()));
    Ok(folder::path()?.join(name))
}

pub fn read(language: &Language) -> Result<Corrections> {
    let Ok(path) = path(language) else { return Ok(Corrections::new(language)) };
    Corrections::open(&path, language).map_err(|error| error.at(path.display()))
}

pub fn apply_to(dictionary: Dictionary) -> Result<Dictionary> {
    let corrections = read(dictionary.language())?;
    dictionary.with_corrections(corrections)
}
