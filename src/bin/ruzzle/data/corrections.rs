//! The user's corrections: a file in the data folder for each language.

use std::path::PathBuf;

use anyhow::{Context, Result};
use ruzzle::{Corrections, Dictionary, Language};

use super::folder;

pub fn path(language: &Language) -> Result<PathBuf> {
    let name = format!("corrections-{}.txt", folder::plain_name(language.code()));
    Ok(folder::path()?.join(name))
}

pub fn read(language: &Language) -> Result<Corrections> {
    let Ok(path) = path(language) else { return Ok(Corrections::new(language)) };
    Corrections::open(&path, language).with_context(|| path.display().to_string())
}

pub fn apply_to(dictionary: Dictionary) -> Result<Dictionary> {
    let corrections = read(dictionary.language())?;
    Ok(dictionary.with_corrections(corrections)?)
}

pub fn edit(
    language: &Language,
    change: impl FnOnce(&mut Corrections) -> ruzzle::Result<()>,
) -> Result<Corrections> {
    folder::create()?;
    let path = path(language)?;
    Corrections::edit(&path, language, change)
        .with_context(|| format!("{} was not changed", path.display()))
}

/// As [`edit`], for a screen, which must not freeze while another process has the file.
#[cfg(feature = "fullscreen")]
pub fn edit_promptly(
    language: &Language,
    change: impl FnOnce(&mut Corrections) -> ruzzle::Result<()>,
) -> Result<Corrections> {
    folder::create()?;
    let path = path(language)?;
    Corrections::edit_within(&path, language, folder::SCREEN_PATIENCE, change)
        .with_context(|| path.display().to_string())
}
