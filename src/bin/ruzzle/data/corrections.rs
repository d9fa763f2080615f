//! Changes the user's corrections.

use anyhow::{Context, Result};
use ruzzle::local::corrections::path;
use ruzzle::local::folder;
use ruzzle::{Corrections, Language};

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
    Corrections::edit_within(&path, language, super::SCREEN_PATIENCE, change)
        .with_context(|| path.display().to_string())
}
