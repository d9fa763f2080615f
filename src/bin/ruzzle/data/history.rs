//! The file of the rounds that were played.

use std::path::PathBuf;
use std::time::SystemTime;

use anyhow::{Context, Result};
use ruzzle::game::{History, Record};
use ruzzle::local::folder;
use ruzzle::report::parts::number::counted;

use crate::console::terminal;

const HISTORY_FILE: &str = "history.jsonl";

/// In seconds since 1970.
pub fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

pub fn add(record: &Record) -> Result<()> {
    let path = folder::create().context("a result was not saved")?.join(HISTORY_FILE);
    let saved = record.append_within(&path, super::SCREEN_PATIENCE);
    saved.with_context(|| format!("a result was not saved in {}", path.display()))
}

pub fn read() -> Result<History> {
    let path = path()?;
    let history = History::open(&path).with_context(|| path.display().to_string())?;
    if let [first, ..] = history.skipped_lines[..] {
        terminal::note(format_args!(
            "{}: skipped {}, from line {first} on, as damaged or from a newer version; the rest is whole",
            path.display(),
            counted(history.skipped_lines.len() as u64, "line", "lines")
        ));
    }
    Ok(history)
}

pub fn remove(first: &Record) -> Result<()> {
    let path = path()?;
    History::remove_match(&path, first.started, first.seed)
        .with_context(|| path.display().to_string())
}

fn path() -> Result<PathBuf> {
    Ok(folder::path()?.join(HISTORY_FILE))
}
