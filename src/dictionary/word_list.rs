//! Gathers words from lists and compiles them.

use std::fmt;
use std::io::Read;

use super::compiled::Dictionary;
use super::compiler::Compiler;
use super::format::{self, RANK_BITS};
use super::lists::{Destination, ListReader};
use super::set;
use super::sorted::SortedWords;
use crate::dictionary::lists::{ListOptions, ListReport};
use crate::error::{Cause, Error, Limit, Result};
use crate::model::language::{Language, Letter, Letters};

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

    /// Adds the words of a list in text, CSV or JSON, as `docs/dictionaries.md` describes.
    ///
    /// After an error the words read so far stay in the list.
    pub fn read(&mut self, mut reader: impl Read, options: &ListOptions) -> Result<ListReport> {
        self.gather(options, |reading| reading.add_list(&mut reader))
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
        self.gather(&ListOptions::default(), |reading| {
            for word in words {
                reading.add_entry(word.as_ref().trim())?;
            }
            Ok(())
        })
    }

    fn gather(
        &mut self,
        options: &ListOptions,
        read: impl FnOnce(&mut ListReader) -> Result<()>,
    ) -> Result<ListReport> {
        let mut reading = ListReader {
            destination: Destination::Words(&mut self.words),
            language: &self.language,
            options,
            report: ListReport::default(),
        };
        let outcome = read(&mut reading);
        let report = reading.report;
        self.words.sort_and_merge();
        outcome?;
        Ok(report)
    }

    /// Adds the words of a dictionary, whose alphabet and folding must be this list's.
    pub fn add_dictionary(&mut self, dictionary: &Dictionary) -> Result<()> {
        self.language.check_spells_like(dictionary.language())?;
        let outcome = self.insert_words_of(dictionary);
        self.words.sort_and_merge();
        outcome
    }

    /// Adds words that are already in the language's letters.
    pub(super) fn add_letters<'a>(
        &mut self,
        words: impl Iterator<Item = &'a [Letter]>,
    ) -> Result<()> {
        for word in words {
            self.words.insert(word)?;
        }
        self.words.sort_and_merge();
        Ok(())
    }

    fn insert_words_of(&mut self, dictionary: &Dictionary) -> Result<()> {
        let mut words = dictionary.words_from(Letters::new());
        for _ in 0..dictionary.word_count() {
            let word = words.next().unwrap_or_default();
            let is_in_alphabet =
                word.iter().all(|&letter| usize::from(letter) < self.language.letter_count());
            if word.is_empty() || !is_in_alphabet {
                return Err(format::damaged("its table is malformed"));
            }
            self.words.insert(&word)?;
        }
        Ok(())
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
            0 => {
                return Err(Error::input(
                    Cause::TooFewWords { needed: 1 },
                    "a dictionary needs at least one word",
                ));
            }
            count if count >> RANK_BITS != 0 => {
                return Err(Error::input(
                    Limit::Words.of((1 << RANK_BITS) - 1),
                    format!("a dictionary holds fewer than 2^{RANK_BITS} words"),
                ));
            }
            _ => {}
        }
        let mut compiler = Compiler::new(&self.language, self.word_count())?;
        let mut set = fst::SetBuilder::memory();
        let mut key = Vec::new();
        self.words.for_each(|word| {
            compiler.add(word);
            key.clear();
            key.extend(word.iter().copied().map(set::key_byte));
            set.insert(&key).expect("the words are sorted, and memory takes every write");
        });
        compiler.finish(set.into_set().as_fst().as_bytes())
    }
}

impl fmt::Debug for WordList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "WordList({} words in {})", self.word_count(), self.language.code())
    }
}
