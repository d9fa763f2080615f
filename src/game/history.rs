//! The results of past rounds: a file that only ever grows, by a line of JSON for each.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::opponent::Level;
use crate::error::{Error, Limit, Result};
use crate::lock;
use crate::sorting;
use crate::text::{BYTE_ORDER_MARK, read_at_most};

const FORMAT: u32 = 1;
/// That is about 200,000 rounds.
const MOST_BYTES: u64 = 64 << 20;

/// The result of one round. `docs/playing.md` describes how it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Record {
    /// When its match started, in seconds since 1970.
    pub started: u64,
    /// The seed of its match.
    pub seed: u64,
    /// Its number, from 1.
    pub round: u8,
    /// How many rounds the match was to have.
    pub rounds: u8,
    /// Its length.
    pub seconds: f64,
    /// The code of the language.
    pub language: String,
    /// The name of the rules.
    pub rules: String,
    /// The grid, as canonical text.
    pub grid: String,
    /// How many words the grid has.
    pub word_count: usize,
    /// The sum of their scores.
    pub total_score: u64,
    /// How many of them the player found.
    pub words: usize,
    /// The player's points, less the cost of clues.
    pub score: u64,
    /// The opponent's side, if there was one.
    pub opponent: Option<OpponentRecord>,
}

/// The opponent's side of a [`Record`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct OpponentRecord {
    /// The level that it played at.
    pub level: Level,
    /// Whether that level was free to move.
    pub learns: bool,
    /// Its points.
    pub score: u64,
}

#[derive(Serialize, Deserialize)]
struct Line<R> {
    format: u32,
    #[serde(flatten)]
    record: R,
}

impl Record {
    /// The level that a learning opponent goes on to.
    pub(super) fn next_level(&self) -> Option<Level> {
        let OpponentRecord { level, score, .. } =
            self.opponent.filter(|opponent| opponent.learns)?;
        // A round with no words is more likely one that nobody played.
        Some(if self.words == 0 { level } else { level.after(self.score, score, self.seconds) })
    }

    /// The line that stores it, with its line end.
    pub fn to_line(&self) -> String {
        serde_json::to_string(&Line { format: FORMAT, record: self })
            .expect("a record is plain data")
            + "\n"
    }

    /// Adds it to the end of a history file. No earlier byte is touched, whatever goes wrong.
    pub fn append_to(&self, path: impl AsRef<Path>) -> Result<()> {
        self.write_line(lock::open(path.as_ref(), None)?)
    }

    /// As [`append_to`](Self::append_to), but it fails if another process keeps the file locked for
    /// longer than `patience`.
    pub fn append_within(&self, path: impl AsRef<Path>, patience: Duration) -> Result<()> {
        self.write_line(lock::open(path.as_ref(), Some(patience))?)
    }

    fn write_line(&self, mut file: File) -> Result<()> {
        let mut last = [b'\n'];
        if file.metadata()?.len() > 0 {
            file.seek(SeekFrom::End(-1))?;
            file.read_exact(&mut last)?;
        }
        // A line that a crash or a full disk cut short must not spoil this one too.
        let start = if last == [b'\n'] { "" } else { "\n" };
        file.write_all((start.to_owned() + &self.to_line()).as_bytes())?;
        Ok(file.sync_all()?)
    }
}

/// The totals of some rounds, such as those of a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// The player's words.
    pub words: usize,
    /// The player's points.
    pub score: u64,
    /// The opponent's points, if there was one.
    pub opponent_score: Option<u64>,
    /// The points of all the grids' words.
    pub total_score: u64,
    /// Whether the last of the rounds ended its match.
    is_finished: bool,
}

/// How a match ended for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// Ahead of the opponent.
    Won,
    /// Behind it.
    Lost,
    /// Level with it.
    Drawn,
    /// There was no opponent.
    Alone,
    /// Its last round was not played.
    Unfinished,
}

impl Standing {
    /// Adds up the rounds.
    pub fn of(records: &[Record]) -> Self {
        let mut sum = Self::default();
        for record in records {
            sum.words = sum.words.saturating_add(record.words);
            sum.score = sum.score.saturating_add(record.score);
            let earlier = sum.opponent_score.unwrap_or(0);
            sum.opponent_score =
                record.opponent.map(|opponent| opponent.score.saturating_add(earlier));
            sum.total_score = sum.total_score.saturating_add(record.total_score);
            sum.is_finished = record.round >= record.rounds;
        }
        sum
    }

    /// `Greater` if the player is ahead of the opponent.
    pub fn lead(&self) -> Option<Ordering> {
        Some(self.score.cmp(&self.opponent_score?))
    }

    /// How the match of these rounds ended.
    pub fn result(&self) -> Outcome {
        if !self.is_finished {
            return Outcome::Unfinished;
        }
        match self.lead() {
            Some(Ordering::Greater) => Outcome::Won,
            Some(Ordering::Less) => Outcome::Lost,
            Some(Ordering::Equal) => Outcome::Drawn,
            None => Outcome::Alone,
        }
    }

    /// The [result](Self::result) as a word: `won`, `lost`, `drawn`, `alone` or `unfinished`.
    pub fn outcome(&self) -> &'static str {
        match self.result() {
            Outcome::Won => "won",
            Outcome::Lost => "lost",
            Outcome::Drawn => "drawn",
            Outcome::Alone => "alone",
            Outcome::Unfinished => "unfinished",
        }
    }
}

/// Every round on record.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct History {
    /// The rounds, oldest first.
    pub records: Vec<Record>,
    /// The numbers of the lines, from 1, that are damaged or in a newer format.
    pub skipped_lines: Vec<usize>,
}

impl History {
    /// Reads every line that can be read.
    pub fn read(mut reader: impl Read) -> Result<Self> {
        Self::parse(&read_at_most(&mut reader, MOST_BYTES + 1)?)
    }

    fn parse(bytes: &[u8]) -> Result<Self> {
        if bytes.len() as u64 > MOST_BYTES {
            return Err(Error::input(
                Limit::FileBytes.of(MOST_BYTES),
                "the history is over the limit of 64 MiB; move its older lines to another file",
            ));
        }
        let mut history = Self::default();
        let text = String::from_utf8_lossy(bytes);
        let lines = text.trim_start_matches(BYTE_ORDER_MARK).lines().zip(1..);
        for (line, number) in lines.filter(|(line, _)| !line.trim().is_empty()) {
            match serde_json::from_str(line) {
                Ok(Line { format: FORMAT, record }) => history.records.push(record),
                _ => history.skipped_lines.push(number),
            }
        }
        Ok(history)
    }

    /// Reads a file. If there is none at `path`, the history is empty.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        match fs::symlink_metadata(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Self::default()),
            _ => Self::read(lock::open_to_read(path.as_ref())?),
        }
    }

    /// The text of a history with each line of two others once, in the order that the matches
    /// started. A line that cannot be read is kept, and comes first.
    #[doc(hidden)]
    pub fn merge(one: &str, other: &str) -> String {
        let mut seen = BTreeSet::new();
        let mut lines = Vec::new();
        for line in one.lines().chain(other.lines()) {
            if !line.trim().is_empty() && seen.insert(line) {
                let read = serde_json::from_str::<Line<Record>>(line);
                lines.push((read.map_or(0, |line| line.record.started), line));
            }
        }
        sorting::sort_by_key(&mut lines, |&(started, _)| started);
        let mut text = String::new();
        for (_, line) in lines {
            text += line;
            text.push('\n');
        }
        text
    }

    /// The level that a learning opponent has reached.
    pub fn level(&self) -> Level {
        self.records.iter().rev().find_map(Record::next_level).unwrap_or_default()
    }

    /// The rounds of each match, oldest first. A match that was given up lacks its last rounds.
    pub fn matches(&self) -> Vec<Vec<Record>> {
        let mut matches = Vec::<Vec<Record>>::new();
        let mut latest = BTreeMap::new();
        // Two matches that were played at once have their lines mixed.
        for record in &self.records {
            let place = latest.entry((record.started, record.seed)).or_insert(matches.len());
            if record.round == 1 || *place == matches.len() {
                *place = matches.len();
                matches.push(Vec::new());
            }
            matches[*place].push(record.clone());
        }
        matches
    }
}
