//! Gathers words from lists and compiles them.

use std::fmt;
use std::io::Read;

use super::automaton::AutomatonBuilder;
use super::compiled::Dictionary;
use super::format::{self, RANK_BITS};
use super::sorted::SortedWords;
use super::storage::Storage;
use super::words::Words;
use super::{entry_line, layout, lines, set};
use crate::error::{Error, Result};
use crate::language::{Language, Letters};
use crate::limits;
use crate::text::excerpt;

/// How many lines are held back to tell whether one of them is a header.
const OPENING_LINES: usize = 24;
const EXAMPLES: usize = 5;

/// How to read a word list.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ListOptions {
    /// Skip the first line, even if it does not look like a header.
    pub header: bool,
    /// Leave out words that start with a capital, for lists that mix in proper names.
    pub drop_capitalized: bool,
}

/// What became of the entries in a word list.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ListReport {
    /// The entries taken as words, repeats included.
    pub accepted: u64,
    /// The entries that cannot be played: not all letters, or over 64 of them.
    pub skipped: u64,
    /// The first few of those.
    pub skipped_examples: Vec<String>,
    /// The entries left out for their capital.
    pub capitalized: u64,
    /// The line that was taken for a header.
    pub header: Option<String>,
}

/// A set of words on its way to becoming a [`Dictionary`].
///
/// ```
/// use ruzzle::{Language, ListOptions, WordList};
///
/// let mut list = WordList::new(&Language::builtin("it")?);
/// let report = list.read("città\nCitta\nl'acqua\n".as_bytes(), &ListOptions::default())?;
/// assert_eq!((report.accepted, report.skipped), (2, 1));
/// assert_eq!(list.compile()?.word_count(), 1);
/// # Ok::<(), ruzzle::Error>(())
/// ```
#[derive(Clone)]
pub struct WordList {
    language: Language,
    words: SortedWords,
}

impl WordList {
    /// An empty list.
    pub fn new(language: &Language) -> Self {
        Self { language: language.clone(), words: SortedWords::default() }
    }

    /// Adds the words of a list with an entry on each line, as `docs/dictionaries.md` describes.
    ///
    /// After an error the words read so far stay in the list.
    pub fn read(&mut self, reader: impl Read, options: &ListOptions) -> Result<ListReport> {
        let mut reading = Reading { list: self, options, report: ListReport::default() };
        let mut opening = Some(Vec::new());
        let outcome = lines::for_each(reader, |line| {
            let Some(content) = entry_line::content(line) else { return Ok(()) };
            match &mut opening {
                None => reading.add(entry_line::entry(content)),
                Some(held) => {
                    held.push(content.to_owned());
                    opening
                        .take_if(|held| held.len() == OPENING_LINES)
                        .map_or(Ok(()), |held| reading.add_opening(held))
                }
            }
        })
        .and_then(|()| reading.add_opening(opening.unwrap_or_default()));
        reading.finish(outcome)
    }

    /// Adds words from memory. Each is one entry, so `#` starts no comment and `,` no column.
    ///
    /// ```
    /// let mut list = ruzzle::WordList::new(&ruzzle::Language::builtin("it")?);
    /// let report = list.add_words(["città", "mare", "l'acqua"])?;
    /// assert_eq!((list.word_count(), report.skipped_examples), (2, vec!["l'acqua".into()]));
    /// # Ok::<(), ruzzle::Error>(())
    /// ```
    pub fn add_words(
        &mut self,
        words: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<ListReport> {
        let options = &ListOptions::default();
        let mut reading = Reading { list: self, options, report: ListReport::default() };
        let outcome = words.into_iter().try_for_each(|word| reading.add(word.as_ref().trim()));
        reading.finish(outcome)
    }

    /// Adds the words of a dictionary, whose alphabet and folding must be this list's.
    pub fn add_dictionary(&mut self, dictionary: &Dictionary) -> Result<()> {
        self.language.check_spells_like(dictionary.language())?;
        let mut words = Words::new(dictionary.table(), Some(Letters::new()));
        let outcome = (0..dictionary.word_count()).try_for_each(|_| match words.next() {
            Some(word @ [_, ..])
                if word.iter().all(|&l| usize::from(l) < self.language.letter_count()) =>
            {
                self.words.insert(word)
            }
            _ => Err(format::damaged("its table is malformed")),
        });
        self.words.sort_and_merge();
        outcome
    }

    /// Removes the words of `other`, whose alphabet and folding must be this list's.
    pub fn remove_all(&mut self, other: &Self) -> Result<()> {
        self.language.check_spells_like(&other.language)?;
        self.words.remove_all(&other.words);
        Ok(())
    }

    /// How many different words it holds.
    pub fn word_count(&self) -> usize {
        self.words.len()
    }

    /// Compiles the words. The same words in the same language give the same bytes.
    pub fn compile(&self) -> Result<Dictionary> {
        match self.word_count() {
            0 => return Err(Error::input("a dictionary needs at least one word")),
            count if count >> RANK_BITS != 0 => {
                return Err(Error::input(format!(
                    "a dictionary holds fewer than 2^{RANK_BITS} words"
                )));
            }
            _ => {}
        }
        let mut automaton = AutomatonBuilder::new();
        let mut set = fst::SetBuilder::memory();
        let mut letter_counts = vec![0_u32; self.language.letter_count()];
        let mut key = Vec::new();
        self.words.for_each(|word| {
            automaton.add(word);
            key.clear();
            key.extend(word.iter().copied().map(set::key_byte));
            set.insert(&key).expect("the words are sorted, and memory takes every write");
            for &letter in word {
                let count = &mut letter_counts[usize::from(letter)];
                *count = count.saturating_add(1);
            }
        });
        let entries = layout::lay_out(&automaton.finish(), &letter_counts);
        let set = set.into_set();
        let bytes = format::encode(
            &self.language,
            self.word_count(),
            &letter_counts,
            &entries,
            set.as_fst().as_bytes(),
        );
        Dictionary::over(Storage::Owned(bytes))
    }
}

impl fmt::Debug for WordList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "WordList({} words in {})", self.word_count(), self.language.code())
    }
}

/// One list in the course of being read.
struct Reading<'a> {
    list: &'a mut WordList,
    options: &'a ListOptions,
    report: ListReport,
}

impl Reading<'_> {
    /// Adds the first lines, less the header if one of them is that.
    fn add_opening(&mut self, mut lines: Vec<String>) -> Result<()> {
        // Titles may stand above the header.
        let is_title =
            |line: &&String| self.list.language.letters(entry_line::entry(line)).is_none();
        let candidates = 0..lines.len().min(lines.iter().take_while(is_title).count() + 1);
        let header = match self.options.header {
            true => candidates.min(),
            false => {
                candidates.rev().find(|&at| entry_line::is_header(&lines[at], &lines[at + 1..]))
            }
        };
        if let Some(at) = header {
            self.report.header = Some(excerpt(&lines.remove(at)));
        }
        lines.iter().try_for_each(|line| self.add(entry_line::entry(line)))
    }

    /// The words read so far stay in the list, whatever the outcome.
    fn finish(self, outcome: Result<()>) -> Result<ListReport> {
        self.list.words.sort_and_merge();
        outcome.map(|()| self.report)
    }

    fn add(&mut self, entry: &str) -> Result<()> {
        let is_playable = |letters: &Letters| (1..=limits::WORD_LETTERS).contains(&letters.len());
        match self.list.language.letters(entry).filter(is_playable) {
            Some(_) if self.options.drop_capitalized && entry.starts_with(char::is_uppercase) => {
                self.report.capitalized += 1;
            }
            Some(letters) => {
                self.list.words.insert(&letters)?;
                self.report.accepted += 1;
            }
            None => {
                self.report.skipped += 1;
                if self.report.skipped_examples.len() < EXAMPLES {
                    self.report.skipped_examples.push(excerpt(entry));
                }
            }
        }
        Ok(())
    }
}
