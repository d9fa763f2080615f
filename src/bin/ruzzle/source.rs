//! Opens a source of words, and tells a compiled dictionary from a word list.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use ruzzle::{Dictionary, ErrorKind, ListOptions, ListReport, WordList};

use crate::report::number::counted;
use crate::status::Failure;
use crate::{store, terminal};

/// A dictionary in a pipe is read into memory, so the pipe must end.
const MOST_PIPED_BYTES: u64 = 256 << 20;

/// Where words come from.
pub enum Source {
    Compiled(Dictionary),
    List(List),
}

pub struct List {
    label: String,
    reader: Box<dyn BufRead>,
    length: Option<u64>,
}

impl Source {
    /// Opens a built-in name, an installed name, a path, or `-` for standard input.
    pub fn open(name: &Path) -> Result<Self> {
        #[cfg(feature = "builtin")]
        if let Some(code) = name.to_str().filter(|name| store::BUILTIN.contains(name)) {
            return Ok(Self::Compiled(Dictionary::builtin(code)?));
        }
        if let Some(path) = name.to_str().and_then(store::find) {
            return Dictionary::open(&path)
                .map(Self::Compiled)
                .with_context(|| path.display().to_string());
        }
        if name == "-" {
            return Self::sniff(name, io::stdin(), None).with_context(|| label(name));
        }
        let file = match File::open(name) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => bail!(not_found(name)),
            file => file.with_context(|| format!("cannot open {}", name.display()))?,
        };
        let length = length_of(&file);
        Self::sniff(name, file, length).with_context(|| label(name))
    }

    /// Only a regular file has a `length`.
    fn sniff(path: &Path, reader: impl Read + 'static, length: Option<u64>) -> Result<Self> {
        let mut reader = BufReader::new(reader);
        if !Dictionary::is_compiled(reader.fill_buf()?) {
            return Ok(Self::List(List { label: label(path), reader: Box::new(reader), length }));
        } else if length.is_some() {
            return Ok(Self::Compiled(Dictionary::open(path)?));
        }
        let mut bytes = Vec::new();
        let count = reader.take(MOST_PIPED_BYTES).read_to_end(&mut bytes)?;
        ensure!(
            (count as u64) < MOST_PIPED_BYTES,
            "a dictionary in a pipe is over the limit of 256 MiB; give its path"
        );
        Ok(Self::Compiled(Dictionary::from_bytes(bytes)?))
    }
}

/// Only a regular file has a length that is known ahead.
pub fn length_of(file: &File) -> Option<u64> {
    file.metadata().ok().filter(|file| file.is_file()).map(|file| file.len())
}

fn label(name: &Path) -> String {
    if name == "-" { "standard input".into() } else { name.display().to_string() }
}

fn not_found(name: &Path) -> Failure {
    let advice = if name == store::FULL_ITALIAN {
        "`ruzzle dict fetch it-661k` installs it"
    } else {
        "`ruzzle dict list` shows the names"
    };
    let message = format!("no dictionary or file is called `{}`; {advice}", name.display());
    Failure::new(ErrorKind::Dictionary, message)
}

impl List {
    /// Reads the list with a progress bar, and notes what it left out.
    pub fn read_into(self, words: &mut WordList, options: &ListOptions) -> Result<ListReport> {
        let label = self.label;
        let progress = terminal::byte_progress(&format!("Reading {label}"), self.length);
        let report =
            words.read(progress.wrap_read(self.reader), options).with_context(|| label.clone())?;
        drop(progress);
        if let Some(header) = &report.header {
            terminal::note(format_args!("{label}: took `{header}` for a header"));
        }
        if report.skipped > 0 && report.accepted > 0 {
            terminal::note(format_args!("{label}: skipped {}", skipped(&report)));
        }
        Ok(report)
    }
}

fn skipped(report: &ListReport) -> String {
    let entries = counted(report.skipped, "entry", "entries");
    format!("{entries} that cannot be played, such as `{}`", report.skipped_examples.join("`, `"))
}

pub fn check_has_words(report: &ListReport, list: &Path) -> Result<()> {
    let cause = if report.accepted > 0 {
        return Ok(());
    } else if report.capitalized > 0 {
        "every word starts with a capital; leave out --drop-capitalized".to_owned()
    } else if report.skipped > 0 {
        let check =
            "check that --lang is the list's language, and that each line starts with one word";
        format!("it has only {}; {check}", skipped(report))
    } else {
        "it is empty, or has only comments or a header".to_owned()
    };
    bail!("{} has no words: {cause}", label(list))
}
