//! The words that a user has accepted or rejected, and the text that keeps them.

use std::fmt;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

use hashbrown::HashMap;

use crate::error::{Cause, Error, Limit, Result};
use crate::model::language::{Language, Letter, Letters};
use crate::{atomic_write, limits, lock, text};

const FORMAT: &str = "1";
const HEADING: &str = "# Each line is `accept WORD` or `reject WORD`. You can edit this file.";

/// What a user has said of a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Correction {
    /// It counts, whether or not the dictionary has it.
    Accept,
    /// It does not count.
    Reject,
}

impl fmt::Display for Correction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Accept { "accept" } else { "reject" })
    }
}

/// The corrections for one language. They can go [over](crate::Dictionary::with_corrections) any
/// dictionary in it.
///
/// They display as the text that [`read`](Self::read) takes, with its comments and order kept.
///
/// ```
/// use ruzzle::{Correction, Corrections, Language};
///
/// let text = "reject afelio  # the game refused it\n";
/// let mut corrections = Corrections::read(text.as_bytes(), &Language::builtin("it")?)?;
/// corrections.set("petaloso", Some(Correction::Accept))?;
/// assert_eq!(corrections.to_string(), format!("{text}accept PETALOSO\n"));
/// # Ok::<(), ruzzle::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Corrections {
    language: Language,
    text: String,
    words: HashMap<Letters, Correction>,
}

impl Corrections {
    /// None yet.
    pub fn new(language: &Language) -> Self {
        let text = format!("{HEADING}\nformat {FORMAT}\n");
        Self { language: language.clone(), text, words: HashMap::new() }
    }

    /// Reads the text that `docs/words.md` describes. An error names its line.
    pub fn read(reader: impl Read, language: &Language) -> Result<Self> {
        Self::parse(text::read(reader, language.code())?, language)
    }

    fn parse(mut text: String, language: &Language) -> Result<Self> {
        let mut words = HashMap::with_capacity(text.len() / "accept WORD\n".len());
        for (line, number) in text.lines().zip(1..) {
            let at_line = |error: Error| {
                error.at(format!("line {number} (`{}`)", text::excerpt(line))).in_line(number)
            };
            if let Some((word, correction)) = read_line(line, language).map_err(at_line)?
                && words.insert(word, correction).is_some_and(|earlier| earlier != correction)
            {
                let message = "an earlier line says the opposite; delete one of the two";
                return Err(at_line(Error::input(Cause::Malformed, message)));
            }
        }
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        Ok(Self { language: language.clone(), text, words })
    }

    /// Reads a file. If there is none at `path`, there are no corrections.
    pub fn open(path: impl AsRef<Path>, language: &Language) -> Result<Self> {
        use io::ErrorKind::{NotADirectory, NotFound};
        match fs::symlink_metadata(&path) {
            Err(error) if matches!(error.kind(), NotFound | NotADirectory) => {
                Ok(Self::new(language))
            }
            _ => Self::read(File::open(path)?, language),
        }
    }

    /// Reads a file, changes it and writes it back, while any other process that does so waits.
    ///
    /// After any failure the file is as it was. An empty file beside it, with the extension `lock`,
    /// is what the processes wait on. With a `timeout`, it fails if its turn has not come by then.
    pub fn edit(
        path: impl AsRef<Path>,
        language: &Language,
        timeout: Option<Duration>,
        change: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<Self> {
        let path = path.as_ref();
        // The file itself cannot be the lock, since each change puts a new one in its place.
        let _turn = lock::open(&path.with_extension("lock"), timeout)?;
        let before = Self::open(path, language)?;
        let mut after = before.clone();
        change(&mut after)?;
        if after.words != before.words {
            atomic_write::replace(path, after.text.as_bytes())?;
        }
        Ok(after)
    }

    /// Corrects a word or, with `None`, forgets its correction. Returns the one that it had.
    pub fn set(
        &mut self,
        word: &str,
        correction: Option<Correction>,
    ) -> Result<Option<Correction>> {
        let word = playable(word.trim(), &self.language)?;
        let before = self.words.get(&word).copied();
        if before == correction {
            return Ok(before);
        }
        let entry =
            correction.map(|correction| format!("{correction} {}", self.language.spell(&word)));
        if entry.as_ref().is_some_and(|entry| self.text.len() + entry.len() >= limits::TEXT_BYTES) {
            return Err(Error::input(
                Limit::FileBytes.of(limits::TEXT_BYTES as u64),
                "the corrections would pass the limit of 1 MiB; compile so many words into a dictionary",
            ));
        }
        let comments =
            if before.is_some() { self.take_out_lines_about(&word) } else { String::new() };
        match (entry, comments.is_empty()) {
            (Some(entry), true) => self.text += &format!("{entry}\n"),
            (Some(entry), false) => self.text += &format!("{entry} {comments}"),
            (None, _) => self.text += &comments,
        }
        match correction {
            Some(correction) => self.words.insert(word, correction),
            None => self.words.remove(&word),
        };
        Ok(before)
    }

    /// Returns their comments, each with its line end.
    fn take_out_lines_about(&mut self, word: &[Letter]) -> String {
        let mut kept = String::new();
        let mut comments = String::new();
        for line in self.text.split_inclusive('\n') {
            match read_line(line, &self.language) {
                Ok(Some((other, _))) if other[..] == *word => {
                    comments += &line[text::without_comment(line).len()..]
                }
                _ => kept += line,
            }
        }
        self.text = kept;
        comments
    }

    /// Adds the corrections of `other` for the words that have none here.
    pub fn merge(&mut self, other: &Self) -> Result<()> {
        for (word, correction) in other.words() {
            if self.get(&word).is_none() {
                self.set(&word, Some(correction))?;
            }
        }
        Ok(())
    }

    /// A word's correction, if it has one.
    pub fn get(&self, word: &str) -> Option<Correction> {
        self.words.get(&self.language.letters(word)?).copied()
    }

    /// Each word as it is played, in alphabet order, with its correction.
    pub fn words(&self) -> impl ExactSizeIterator<Item = (String, Correction)> {
        let mut words = Vec::from_iter(self.letters());
        words.sort_by_key(|&(word, _)| word);
        words.into_iter().map(|(word, correction)| (self.language.spell(word), correction))
    }

    /// How many words are corrected.
    pub fn count(&self) -> usize {
        self.words.len()
    }

    /// Each corrected word's letters and its correction, in no order.
    pub(super) fn letters(&self) -> impl ExactSizeIterator<Item = (&[Letter], Correction)> {
        self.words.iter().map(|(word, &correction)| (&word[..], correction))
    }

    /// The language that the words are in.
    pub fn language(&self) -> &Language {
        &self.language
    }
}

impl fmt::Display for Corrections {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

fn read_line(line: &str, language: &Language) -> Result<Option<(Letters, Correction)>> {
    let mut pieces = text::without_comment(line).split_ascii_whitespace();
    let Some(verb) = pieces.next() else { return Ok(None) };
    let is = |name: &str| verb.eq_ignore_ascii_case(name);
    match (pieces.next(), pieces.next()) {
        (Some(word), None) if is("accept") => {
            Ok(Some((playable(word, language)?, Correction::Accept)))
        }
        (Some(word), None) if is("reject") => {
            Ok(Some((playable(word, language)?, Correction::Reject)))
        }
        (Some(FORMAT), None) if is("format") => Ok(None),
        (Some(_), None) if is("format") => Err(Error::input(
            Cause::NewerFormat,
            format!("this version of ruzzle reads corrections in format {FORMAT}; upgrade ruzzle"),
        )),
        _ => Err(Error::input(
            Cause::Malformed,
            "write `accept WORD` or `reject WORD`, with one word on a line",
        )),
    }
}

fn playable(word: &str, language: &Language) -> Result<Letters> {
    let letters = language.letters(word);
    letters.filter(|letters| (1..=limits::WORD_LETTERS).contains(&letters.len())).ok_or_else(|| {
        Error::input(
            Cause::NotAWord { word: text::excerpt(word) },
            format!(
                "`{}` cannot be played: a word in {} has 1 to {} letters, and nothing else",
                text::excerpt(word),
                language.name(),
                limits::WORD_LETTERS
            ),
        )
    })
}
