//! Games with no clock that were left, to be taken up another day.
//!
//! Each has a file: a line that says what is played, and then a line for each of the player's
//! actions. Two windows on one game both add to that file, so both keep their words.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::folder;
use crate::error::{Context, Result};
use crate::game::action::Action;
use crate::lock;
use crate::model::language::Language;
use crate::search::Query;

const FOLDER: &str = "unfinished";
const FORMAT: u32 = 1;

/// Which words count, and what they score.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct GameRules {
    language: String,
    rules: String,
    common: bool,
    min_length: Option<usize>,
}

impl GameRules {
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
    rules: GameRules,
}

impl Heading {
    /// A file of another kind or of a newer format has none.
    fn parse(line: &[u8]) -> Option<Self> {
        serde_json::from_slice(line).ok().filter(|heading: &Self| heading.format == FORMAT)
    }
}

pub struct Unfinished {
    pub heading: Heading,
    pub actions: Vec<Action>,
    /// How many of the first actions are in a file.
    saved_count: usize,
    /// The file that actions are added to.
    path: PathBuf,
    /// Older releases could start several files for one game.
    other_paths: Vec<PathBuf>,
}

impl Unfinished {
    /// Nothing is written until its first action.
    pub fn new(started: u64, seed: u64, grid: String, rules: GameRules) -> Result<Self> {
        // The name depends only on what is played, so that two windows choose the same file.
        let hash = hmac_sha256::Hash::hash(
            &serde_json::to_vec(&(FORMAT, &grid, &rules)).expect("a game is plain data"),
        );
        let name = String::from_iter(hash[..8].iter().map(|byte| format!("{byte:02x}")));
        Ok(Self {
            heading: Heading { format: FORMAT, started, seed, grid, rules },
            actions: Vec::new(),
            saved_count: 0,
            path: folder::path()?.join(FOLDER).join(format!("{name}.jsonl")),
            other_paths: Vec::new(),
        })
    }

    /// The game on these terms that started last, on this grid or on any.
    pub fn find(rules: &GameRules, grid: Option<&str>) -> Result<Option<Self>> {
        let Ok(entries) = fs::read_dir(folder::path()?.join(FOLDER)) else { return Ok(None) };
        let mut games = Vec::new();
        for entry in entries {
            if let Some(game) = Self::read(&entry?.path())?
                && game.heading.rules == *rules
                && grid.is_none_or(|grid| grid == game.heading.grid)
            {
                games.push(game);
            }
        }
        games.sort_by_key(|game| (game.heading.started, game.path.clone()));
        let Some(mut latest) = games.pop() else { return Ok(None) };
        for earlier in games.into_iter().rev() {
            if earlier.heading.grid == latest.heading.grid {
                latest.saved_count += earlier.saved_count;
                latest.actions.splice(..0, earlier.actions);
                latest.other_paths.push(earlier.path);
            }
        }
        Ok(Some(latest))
    }

    /// A line that was cut short is left out.
    fn read(path: &Path) -> Result<Option<Self>> {
        let mut bytes = Vec::new();
        lock::open_to_read(path)
            .and_then(|mut file| file.read_to_end(&mut bytes))
            .with_context(|| format!("cannot read {}", path.display()))?;
        let mut lines = bytes.split(|&byte| byte == b'\n');
        let Some(heading) = lines.next().and_then(Heading::parse) else { return Ok(None) };
        let actions = Vec::from_iter(lines.filter_map(|line| serde_json::from_slice(line).ok()));
        let saved_count = actions.len();
        Ok(Some(Self { heading, actions, saved_count, path: path.into(), other_paths: Vec::new() }))
    }

    /// If this fails, the action is kept for the next [`save`](Self::save).
    pub fn add(&mut self, action: &Action) -> Result<()> {
        self.actions.push(action.clone());
        self.save()
    }

    /// Writes each action that is not yet in the file.
    pub fn save(&mut self) -> Result<()> {
        if !self.unsaved_actions().is_empty() {
            self.append_unsaved()
                .with_context(|| format!("the game was not saved in {}", self.path.display()))?;
            self.saved_count = self.actions.len();
        }
        Ok(())
    }

    pub fn unsaved_actions(&self) -> &[Action] {
        &self.actions[self.saved_count..]
    }

    fn append_unsaved(&self) -> Result<()> {
        fs::create_dir_all(folder::create()?.join(FOLDER))?;
        let mut file = lock::open(&self.path, Some(super::SCREEN_LOCK_TIMEOUT))?;
        let first_line = BufReader::new(&file).split(b'\n').next().transpose()?;
        let mut kept_bytes = file.metadata()?.len();
        let mut unsaved = self.unsaved_actions();
        let mut text = String::new();
        // The file is new, or another window has ended the game, or a crash cut the heading short.
        if first_line.and_then(|line| Heading::parse(&line)).is_none() {
            kept_bytes = 0;
            unsaved = &self.actions;
            text = serde_json::to_string(&self.heading).expect("a game is plain data");
            self.truncate(0)?;
        }
        for action in unsaved {
            // The line end comes first, so that a line that was cut short cannot spoil this one.
            text += &format!("\n{}", serde_json::to_string(action).expect("a game is plain data"));
        }
        let outcome = file.write_all(text.as_bytes()).and_then(|()| file.sync_data());
        if outcome.is_err() {
            // The next try writes all these lines again, and a hint must not be paid for twice.
            let _ = self.truncate(kept_bytes);
        }
        Ok(outcome?)
    }

    /// Windows cannot shorten a file through a handle that only appends.
    fn truncate(&self, bytes: u64) -> io::Result<()> {
        File::options().write(true).open(&self.path)?.set_len(bytes)
    }

    /// Call it once the game's result is in the history.
    pub fn remove(&self) -> Result<()> {
        for path in self.other_paths.iter().chain([&self.path]).filter(|path| path.exists()) {
            fs::remove_file(path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
        Ok(())
    }
}
