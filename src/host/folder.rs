//! The folder that keeps what is the user's own.

use std::io;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::environment;
use crate::atomic_write;
use crate::error::{Cause, Error, Result};

/// Where it is, or would be.
pub fn path() -> Result<PathBuf> {
    if let Some(folder) = environment::variable("RUZZLE_DATA_DIR") {
        return Ok(folder);
    }
    let platform = etcetera::base_strategy::choose_native_strategy().map_err(|_| {
        Error::input(Cause::Io, "there is no home folder to keep data in; set RUZZLE_DATA_DIR")
    })?;
    Ok(platform.data_dir().join("ruzzle"))
}

/// Gets the folder ready for a write: makes it, and clears away what a killed write left in it.
pub fn create() -> Result<PathBuf> {
    let folder = path()?;
    std::fs::create_dir_all(&folder).map_err(|error| {
        Error::from(error).at(format!(
            "cannot make the data folder {} (RUZZLE_DATA_DIR names another)",
            folder.display()
        ))
    })?;
    atomic_write::remove_abandoned_files(&folder);
    Ok(folder)
}

pub(super) fn unreadable(folder: &Path, error: io::Error) -> Error {
    Error::from(error).at(format!(
        "cannot read the data folder {} (RUZZLE_DATA_DIR names another)",
        folder.display()
    ))
}

/// Any text as part of a file's name, with what could lead out of the folder spelled out.
pub(super) fn plain_name(text: &str) -> String {
    let mut name = String::new();
    for character in text.chars() {
        if character.is_alphanumeric() || "-_".contains(character) {
            name.push(character);
        } else {
            name += &format!("%{:02X}", u32::from(character));
        }
    }
    name
}
