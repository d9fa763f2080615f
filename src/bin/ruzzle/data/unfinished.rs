//! Games with no clock that were left, to be taken up another day.
//!
//! Each has a file: a line that says what is played, and then a line for each of the player's
//! actions. It is only ever added to, so two windows on one game both keep their words.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use ruzzle::game::Action;
use ruzzle::local::folder;
use ruzzle::{Language, Query};
use serde::{Deserialize, Serialize};

const FOLDER: &str = "unfinished";
const FORMAT: u32 = 1;

/// Which words count, and what they score.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Terms {
    language: String,
    rules: String,
    common: bool,
    min_length: Option<usize>,
}

impl Terms {
    pub fn new(language: &Language, query: &Query) -> Self {
        Self {
            language: language.code().into(),
            rules: query.rules.name().into(),
            common: query.common,
            min_length: query.min_length,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Heading {
    format: u32,
    pub started: u64,
    pub seed: u64,
    pub grid: String,
    #[serde(flatten)]
    terms: Terms,
}

pub struct Unfinished {
    pub heading: Heading,
    pub actions: Vec<Action>,
    path: PathBuf,
}

impl Unfinished {
    /// Nothing is written until its first action.
    pub fn new(started: u64, seed: u64, grid: String, terms: Terms) -> Result<Self> {
        let name = format!("{started}-{seed}-{}.jsonl", std::process::id());
        let path = folder::path()?.join(FOLDER).join(name);
        Ok(Self {
            heading: Heading { format: FORMAT, started, seed, grid, terms },
            actions: Vec::new(),
            path,
        })
    }

    /// The game on these terms that started last, on this grid or on any.
    pub fn find(terms: &Terms, grid: Option<&str>) -> Result<Option<Self>> {
        let Ok(entries) = fs::read_dir(folder::path()?.join(FOLDER)) else { return Ok(None) };
        let mut games = Vec::new();
        for entry in entries {
            if let Some(game) = Self::read(&entry?.path())?
                && game.heading.terms == *terms
                && grid.is_none_or(|grid| grid == game.heading.grid)
            {
                games.push(game);
            }
        }
        Ok(games.into_iter().max_by_key(|game| game.heading.started))
    }

    /// A file of another kind or of a newer format is left alone, and so is a line that was cut short.
    fn read(path: &Path) -> Result<Option<Self>> {
        let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let text = String::from_utf8_lossy(&bytes);
        let mut lines = text.lines();
        let Ok(heading @ Heading { format: FORMAT, .. }) =
            serde_json::from_str(lines.next().unwrap_or_default())
        else {
            return Ok(None);
        };
        let actions = lines.filter_map(|line| serde_json::from_str(line).ok()).collect();
        Ok(Some(Self { heading, actions, path: path.into() }))
    }

    pub fn add(&mut self, action: &Action) -> Result<()> {
        let outcome = self
            .append(action)
            .with_context(|| format!("the game was not saved in {}", self.path.display()));
        self.actions.push(action.clone());
        outcome
    }

    fn append(&self, action: &Action) -> Result<()> {
        fs::create_dir_all(folder::create()?.join(FOLDER))?;
        let mut file = File::options().append(true).create(true).open(&self.path)?;
        let mut text = String::new();
        if file.metadata()?.len() == 0 {
            text = serde_json::to_string(&self.heading)?;
        }
        // The line end comes first, so that a line that was cut short cannot spoil this one.
        text += &format!("\n{}", serde_json::to_string(action)?);
        Ok(file.write_all(text.as_bytes())?)
    }

    /// Its result is in the history now.
    pub fn remove(self) -> Result<()> {
        if self.path.exists() {
            fs::remove_file(&self.path)
                .with_context(|| format!("cannot remove {}", self.path.display()))?;
        }
        Ok(())
    }
}
