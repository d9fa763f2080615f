//! Opens a source of words, and tells a compiled dictionary from a word list.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use super::notes::{self, Role};
use super::{Access, installed};
use crate::dictionary::{Dictionary, ListOptions, ListReport, PublishedList, Sample, WordList};
use crate::error::{Cause, Error, Limit, Result};
use crate::model::language::Language;
use crate::text;

/// A dictionary in a pipe is read into memory, so the pipe must end.
const MOST_PIPED_BYTES: u64 = 256 << 20;
/// How much of a list its language is told by. Few lists are longer.
const MOST_SAMPLED_BYTES: u64 = 16 << 20;

/// How a front end tells its user about the files that are read.
pub trait Listener {
    fn note(&mut self, note: String);

    /// A list is read through what this returns, which may show how far it has got.
    fn watch(&mut self, list: List) -> Box<dyn Read> {
        list.reader
    }
}

impl Listener for Vec<String> {
    fn note(&mut self, note: String) {
        self.push(note);
    }
}

/// Where words come from.
pub enum Source {
    Compiled(Dictionary),
    List(List),
}

pub struct List {
    pub label: String,
    pub reader: Box<dyn BufRead>,
    /// Only a regular file has one.
    pub length: Option<u64>,
}

impl Source {
    /// Opens a built-in name, an installed name, a path, or `-` for standard input.
    pub fn open(name: &Path, access: Access, listener: &mut dyn Listener) -> Result<Self> {
        if let Some(text) = name.to_str()
            && let Some(dictionary) = installed::open(text, access)?
        {
            if name.is_file() {
                listener.note(format!(
                    "took the dictionary called `{0}`; for the file of that name, write ./{0}",
                    name.display()
                ));
            }
            return Ok(Self::Compiled(dictionary));
        }
        if name == "-" {
            return Self::sniff(name, Box::new(io::stdin()), None, access)
                .map_err(|error| error.at(label(name)));
        }
        let file = match File::open(name) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Err(not_found(name)),
            file => file.map_err(|error| {
                Error::from(error).at(format!("cannot open {}", name.display()))
            })?,
        };
        let length = length_of(&file);
        Self::sniff(name, Box::new(file), length, access).map_err(|error| error.at(label(name)))
    }

    fn sniff(
        path: &Path,
        reader: Box<dyn Read>,
        length: Option<u64>,
        access: Access,
    ) -> Result<Self> {
        let mut reader = BufReader::new(reader);
        if !Dictionary::is_compiled(reader.fill_buf()?) {
            return Ok(Self::List(List { label: label(path), reader: Box::new(reader), length }));
        } else if length.is_some() {
            return Ok(Self::Compiled(access.open(path)?.with_name(short_name(path))));
        }
        let mut bytes = Vec::new();
        let count = reader.take(MOST_PIPED_BYTES).read_to_end(&mut bytes)?;
        if count as u64 == MOST_PIPED_BYTES {
            let message = "a dictionary in a pipe is over the limit of 256 MiB; give its path";
            return Err(Error::input(Limit::FileBytes.of(MOST_PIPED_BYTES), message));
        }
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

fn not_found(name: &Path) -> Error {
    let advice = match PublishedList::named(&name.to_string_lossy()) {
        Some(list) => format!("`ruzzle dict fetch {}` installs it", list.name),
        None => "`ruzzle dict list` shows the names".into(),
    };
    let message = format!("no dictionary or file is called `{}`; {advice}", name.display());
    installed::missing(&name.to_string_lossy(), message)
}

impl List {
    /// Samples the list's start, and leaves all of it to be read.
    pub(super) fn add_to_sample(
        &mut self,
        sample: &mut Sample,
        language: &Language,
        options: &ListOptions,
    ) -> Result<()> {
        let start = text::read_at_most(&mut self.reader, MOST_SAMPLED_BYTES)
            .map_err(|error| Error::from(error).at(&self.label))?;
        sample.add_list(&start, language, options);
        // A terminal would go on reading after its end.
        let has_ended = (start.len() as u64) < MOST_SAMPLED_BYTES;
        let rest = std::mem::replace(&mut self.reader, Box::new(io::empty()));
        let rest = rest.take(if has_ended { 0 } else { u64::MAX });
        self.reader = Box::new(Cursor::new(start).chain(rest));
        Ok(())
    }

    /// Reads the list, and notes what it left out.
    pub fn read_into(
        self,
        words: &mut WordList,
        options: &ListOptions,
        role: Role,
        listener: &mut dyn Listener,
    ) -> Result<ListReport> {
        let label = self.label.clone();
        let report = words.read(listener.watch(self), options).map_err(|error| error.at(&label))?;
        for note in notes::about_a_list(&report, options, role) {
            listener.note(format!("{label}: {note}"));
        }
        match notes::why_no_words(&report, options, role) {
            Some(cause) => Err(Error::input(
                Cause::TooFewWords { needed: 1 },
                format!("{label} has no words: {cause}"),
            )),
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
