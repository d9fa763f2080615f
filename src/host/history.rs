//! The file of the rounds that were played.

use std::path::PathBuf;
use std::time::SystemTime;

use super::folder;
use crate::error::{Context, Result};
use crate::game::history::{History, Record};
use crate::report::number::counted;

const HISTORY_FILE: &str = "history.jsonl";

/// The time, in seconds since 1970.
pub fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

pub fn add(record: &Record) -> Result<()> {
    let path = folder::create().with_context(|| "a result was not saved")?.join(HISTORY_FILE);
    let saved = record.append_to(&path, Some(super::SCREEN_LOCK_TIMEOUT));
    saved.with_context(|| format!("a result was not saved in {}", path.display()))
}

/// `note` is told of any lines that were skipped.
pub fn read(note: impl FnOnce(String)) -> Result<History> {
    let path = path()?;
    let history = History::open(&path).with_context(|| path.display())?;
    if let [first, ..] = history.skipped_lines[..] {
        note(format!(
            "{}: skipped {}, from line {first} on, as damaged or from a newer version; the rest is whole",
            path.display(),
            counted(history.skipped_lines.len() as u64, "line", "lines")
        ));
    }
    Ok(history)
}

pub fn remove(first: &Record) -> Result<()> {
    let path = path()?;
    History::remove_match(&path, first.started, first.seed).with_context(|| path.display())
}

fn path() -> Result<PathBuf> {
    Ok(folder::path()?.join(HISTORY_FILE))
}
