//! The user's corrections: a file in the data folder for each language.

use std::path::PathBuf;

use super::{SCREEN_LOCK_TIMEOUT, folder};
use crate::dictionary::{Corrections, Dictionary};
use crate::error::{Context, Result};
use crate::model::language::Language;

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

pub fn edit(
    language: &Language,
    change: impl FnOnce(&mut Corrections) -> Result<()>,
) -> Result<Corrections> {
    folder::create()?;
    let path = path(language)?;
    Corrections::edit(&path, language, None, change)
        .with_context(|| format!("{} was not changed", path.display()))
}

/// Like [`edit`], but it waits only briefly for another process that has the file.
pub(super) fn edit_promptly(
    language: &Language,
    change: impl FnOnce(&mut Corrections) -> Result<()>,
) -> Result<Corrections> {
    folder::create()?;
    let path = path(language)?;
    Corrections::edit(&path, language, Some(SCREEN_LOCK_TIMEOUT), change)
        .with_context(|| path.display())
}
