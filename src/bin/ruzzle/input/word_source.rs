//! Opens a source of words, and tells a compiled dictionary from a word list.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use ruzzle::{Dictionary, ErrorKind, ListOptions, ListReport, WordList};

use super::notes::{self, Role};
use crate::console::status::Failure;
use crate::console::terminal;
use crate::data::installed;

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
        if let Some(text) = name.to_str()
            && let Some(dictionary) = installed::open(text)?
        {
            if name.is_file() {
                terminal::note(format_args!(
                    "took the dictionary called `{0}`; for the file of that name, write ./{0}",
                    name.display()
                ));
            }
            return Ok(Self::Compiled(dictionary));
        }
        if name == "-" {
            return Self::sniff(name, Box::new(io::stdin()), None).with_context(|| label(name));
        }
        let file = match File::open(name) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => bail!(not_found(name)),
            file => file.with_context(|| format!("cannot open {}", name.display()))?,
        };
        let length = length_of(&file);
        Self::sniff(name, Box::new(file), length).with_context(|| label(name))
    }

    /// Only a regular file has a `length`.
    fn sniff(path: &Path, reader: Box<dyn Read>, length: Option<u64>) -> Result<Self> {
        let mut reader = BufReader::new(reader);
        if !Dictionary::is_compiled(reader.fill_buf()?) {
            return Ok(Self::List(List { label: label(path), reader: Box::new(reader), length }));
        } else if length.is_some() {
            return Ok(Self::Compiled(Dictionary::open(path)?.with_name(short_name(path))));
        }
        let mut bytes = Vec::new();
        let count = reader.take(MOST_PIPED_BYTES).read_to_end(&mut bytes)?;
        ensure!(
            (count as u64) < MOST_PIPED_BYTES,
            "a dictionary in a pipe is over the limit of 256 MiB; give its path"
        );
        Ok(Self::Compiled(Dictionary::from_bytes(bytes)?.with_name(short_name(path))))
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
    let advice = if name == installed::LARGE_ITALIAN {
        "`ruzzle dict fetch it-661k` installs it"
    } else {
        "`ruzzle dict list` shows the names"
    };
    let message = format!("no dictionary or file is called `{}`; {advice}", name.display());
    Failure::new(ErrorKind::Dictionary, message)
}

impl List {
    /// Reads the list with a progress bar, and notes what it left out.
    pub fn read_into(
        self,
        words: &mut WordList,
        options: &ListOptions,
        role: Role,
    ) -> Result<ListReport> {
        let label = self.label;
        let progress = terminal::byte_progress(&format!("Reading {label}"), self.length);
        let report =
            words.read(progress.wrap_read(self.reader), options).with_context(|| label.clone())?;
        drop(progress);
        for note in notes::about_a_list(&report, options, role) {
            terminal::note(format_args!("{label}: {note}"));
        }
        if let Some(note) = notes::about_a_possible_header(&report, role)
            && terminal::screen().is_some()
        {
            terminal::note(format_args!("{label}: {note}"));
        }
        match notes::why_no_words(&report, options, role) {
            Some(cause) => bail!("{label} has no words: {cause}"),
            None => Ok(report),
        }
    }
}

/// A file's name without its folder and usual endings.
pub fn short_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
    let mut short = &*name;
    for ending in [".gz", ".txt", ".csv", ".dict"] {
        if let Some(stem) = short.strip_suffix(ending)
            && !stem.is_empty()
        {
            short = stem;
        }
    }
    short.to_owned()
}
