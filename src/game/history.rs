//! The results of past rounds: a file that only ever grows, by a line of JSON for each.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::opponent::Level;
use crate::error::{Error, Limit, Result};
use crate::lock;
use crate::text::{BYTE_ORDER_MARK, read_at_most};

const FORMAT: u32 = 1;
/// The largest history that is read. It holds about 200,000 rounds.
const MOST_BYTES: u64 = 64 << 20;

/// The result of one round. `docs/playing.md` describes how it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RoundRecord"))]
#[non_exhaustive]
pub struct Record {
    /// When its match started, in seconds since 1970.
    pub started: u64,
    /// The seed of its match.
    pub seed: u64,
    /// The round's number, from 1.
    pub round: u8,
    /// How many rounds the match was to have.
    pub rounds: u8,
    /// The round's length in seconds, or 0 if it had no clock.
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
    /// The player's points, less the cost of hints.
    pub score: u64,
    /// The opponent's side, if there was one.
    pub opponent: Option<OpponentRecord>,
    /// What the hints cost.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hints: u64,
    /// Whether the player gave up the match in this round.
    #[serde(default, skip_serializing_if = "is_default")]
    pub given_up: bool,
    /// Whether only common words counted.
    #[serde(default, skip_serializing_if = "is_default")]
    pub common: bool,
    /// The fewest letters in a word, if that was chosen.
    #[serde(default, skip_serializing_if = "is_default")]
    pub min_length: Option<usize>,
    /// Whether the grid was given, and not made from the seed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub own_grid: bool,
    /// In a match's last round, the whole score of the friend who sent it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub friend_score: Option<u64>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// The opponent's side of a [`Record`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct OpponentRecord {
    /// The level that it played at.
    #[cfg_attr(feature = "schema", schemars(with = "f64"))]
    pub level: Level,
    /// Whether that level was free to move.
    pub learns: bool,
    /// The opponent's points.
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
        let was_played = self.words > 0 && !self.given_up;
        Some(if !was_played { level } else { level.after(self.score, score, self.seconds) })
    }

    /// The line that stores it, with its line end.
    pub fn to_line(&self) -> String {
        serde_json::to_string(&Line { format: FORMAT, record: self })
            .expect("a record is plain data")
            + "\n"
    }

    /// Adds it to the end of a history file. No earlier byte is touched, whatever goes wrong.
    ///
    /// With a `timeout`, it fails if another process keeps the file locked for longer.
    pub fn append_to(&self, path: impl AsRef<Path>, timeout: Option<Duration>) -> Result<()> {
        let mut file = lock::open(path.as_ref(), timeout)?;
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
    pub fn merge(one: &str, other: &str) -> String {
        let mut seen = BTreeSet::new();
        let mut lines = Vec::new();
        for line in one.lines().chain(other.lines()) {
            if !line.trim().is_empty() && seen.insert(line) {
                let read = serde_json::from_str::<Line<Record>>(line);
                lines.push((read.map_or(0, |line| line.record.started), line));
            }
        }
        lines.sort_by_key(|&(started, _)| started);
        let mut text = String::new();
        for (_, line) in lines {
            text += line;
            text.push('\n');
        }
        text
    }

    /// The text of a history without the match that has this start and seed.
    pub fn without_match(text: &str, started: u64, seed: u64) -> String {
        text.split_inclusive('\n')
            .filter(|line| !is_of_match(line.as_bytes(), started, seed))
            .collect()
    }

    /// Takes a match out of a file. Its lines are overwritten with spaces, so that no other byte
    /// moves, whatever goes wrong.
    pub fn remove_match(path: impl AsRef<Path>, started: u64, seed: u64) -> Result<()> {
        let mut file = File::options().read(true).write(true).open(path)?;
        file.lock()?;
        let bytes = read_at_most(&mut file, MOST_BYTES)?;
        let mut start = 0;
        for line in bytes.split(|&byte| byte == b'\n') {
            if is_of_match(line, started, seed) {
                file.seek(SeekFrom::Start(start))?;
                file.write_all(&vec![b' '; line.len()])?;
            }
            start += line.len() as u64 + 1;
        }
        Ok(file.sync_all()?)
    }

    /// The level that a learning opponent has reached.
    pub fn level(&self) -> Level {
        self.records
            .iter()
            .rev()
            .filter(|record| !record.given_up)
            .find_map(Record::next_level)
            .unwrap_or_default()
    }

    /// The rounds of each match, oldest first. A match that was left lacks its last rounds. Of a round
    /// that is on record twice, the better copy counts, or of equal ones the one that was given up.
    pub fn matches(&self) -> Vec<Vec<Record>> {
        let mut matches = Vec::<Vec<Record>>::new();
        let mut latest = BTreeMap::new();
        // Two matches that were played at once have their lines mixed.
        for record in &self.records {
            let place = latest.entry((record.started, record.seed)).or_insert(matches.len());
            if *place == matches.len() {
                matches.push(Vec::new());
            }
            let rounds = &mut matches[*place];
            match rounds.iter_mut().find(|other| other.round == record.round) {
                Some(copy) if (copy.score, copy.given_up) < (record.score, record.given_up) => {
                    *copy = record.clone()
                }
                Some(_) => {}
                None => rounds.push(record.clone()),
            }
        }
        // A match that was left for later has its lines after those of newer ones.
        matches.sort_by_key(|rounds| rounds[0].started);
        matches
    }
}

fn is_of_match(line: &[u8], started: u64, seed: u64) -> bool {
    let line = String::from_utf8_lossy(line);
    match serde_json::from_str::<Line<Record>>(line.trim_start_matches(BYTE_ORDER_MARK)) {
        Ok(Line { format: FORMAT, record }) => record.started == started && record.seed == seed,
        _ => false,
    }
}
