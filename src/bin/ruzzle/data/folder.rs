//! The folder where the program keeps what is the user's own.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use etcetera::BaseStrategy;

use crate::console::environment;

/// How long a full-screen command waits for a file here that another process has locked.
#[cfg(feature = "fullscreen")]
pub const SCREEN_PATIENCE: std::time::Duration = std::time::Duration::from_millis(300);

/// Where it is, or would be.
pub fn path() -> Result<PathBuf> {
    if let Some(folder) = environment::variable("RUZZLE_DATA_DIR") {
        return Ok(folder);
    }
    let platform = etcetera::base_strategy::choose_native_strategy()
        .ok()
        .context("there is no home folder to keep data in; set RUZZLE_DATA_DIR")?;
    Ok(platform.data_dir().join("ruzzle"))
}

/// Makes sure that it is there.
pub fn create() -> Result<PathBuf> {
    let folder = path()?;
    std::fs::create_dir_all(&folder).with_context(|| {
        format!("cannot make the data folder {} (RUZZLE_DATA_DIR names another)", folder.display())
    })?;
    Ok(folder)
}

pub fn unreadable(folder: &Path) -> String {
    format!("cannot read the data folder {} (RUZZLE_DATA_DIR names another)", folder.display())
}

/// Any text as part of a file's name, with what could lead out of the folder spelled out.
pub fn plain_name(text: &str) -> String {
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
