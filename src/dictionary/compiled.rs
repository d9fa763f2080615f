//! A compiled dictionary: opening it, and looking words up.

use std::fmt;
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use super::corrections::{Correction, Corrections};
use super::format::{self, Contents};
use super::overlay::Overlay;
use super::set::WordSet;
use super::set_check;
use super::storage::Storage;
use super::table::{ROOT, Table};
use super::words::Words;
use crate::atomic_write;
use crate::error::Result;
use crate::model::language::{Language, Letter, Letters};
use crate::model::lexicon::Lexicon;

/// A compiled set of words in one language. It is read-only, and cloning it is cheap: the clones
/// share their bytes.
///
/// Compile one from a [`WordList`](crate::WordList), or [open](Self::open) a file that was
/// compiled before.
///
/// ```
/// # #[cfg(feature = "builtin")] {
/// let italian = ruzzle::Dictionary::builtin("it")?;
/// assert!(italian.contains("città") && !italian.contains("zzz"));
/// # }
/// # Ok::<(), ruzzle::Error>(())
/// ```
#[derive(Clone)]
pub struct Dictionary {
    name: String,
    storage: Arc<Storage>,
    contents: Contents,
    set_is_sound: Arc<OnceLock<bool>>,
    overlay: Option<Arc<Overlay>>,
    lexicon: Option<Lexicon>,
}

impl Dictionary {
    /// Reads a compiled file into memory and checks its checksum. Whatever becomes of the file
    /// afterwards, the dictionary keeps its words.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Self::verified(Storage::read(path.as_ref())?)
    }

    /// Like [`open`](Self::open), but quicker, and the file must not change while it is in use.
    #[cfg(feature = "local")]
    pub(crate) fn map(path: &Path) -> Result<Self> {
        Self::verified(Storage::map(path)?)
    }

    /// Uses the bytes of a compiled file, after checking their checksum.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self> {
        Self::verified(Storage::Owned(bytes))
    }

    /// Whether a file that starts with these bytes is meant as a dictionary, and not as text.
    /// One byte is enough.
    pub fn is_compiled(start: &[u8]) -> bool {
        start.first() == format::MAGIC.first()
    }

    fn verified(storage: Storage) -> Result<Self> {
        format::verify(&storage)?;
        Self::over(storage)
    }

    pub(super) fn over(storage: Storage) -> Result<Self> {
        let contents = Contents::locate(&storage)?;
        let name = contents.language.code().to_owned();
        Ok(Self {
            name,
            contents,
            storage: Arc::new(storage),
            set_is_sound: Arc::default(),
            overlay: None,
            lexicon: None,
        })
    }

    /// Writes the dictionary to a file. A failure or a kill leaves an older file there whole.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        Ok(atomic_write::replace(path.as_ref(), &self.storage)?)
    }

    /// Swaps in a language with other letter values. Another alphabet or folding is an error.
    pub fn with_language(mut self, language: &Language) -> Result<Self> {
        language.check_spells_like(self.language())?;
        self.contents.language = language.clone();
        Ok(self)
    }

    /// Adds the accepted words and takes away the rejected ones, in place of any earlier corrections.
    ///
    /// It is quick, since nothing is compiled. So the [bytes](Self::as_bytes), and a file that is
    /// [saved](Self::save), stay those of the dictionary with no corrections.
    pub fn with_corrections(mut self, corrections: Corrections) -> Result<Self> {
        corrections.language().check_spells_like(self.language())?;
        let has_any = corrections.count() > 0;
        self.overlay = has_any.then(|| Arc::new(Overlay::new(corrections, self.table())));
        Ok(self)
    }

    /// The dictionary's [corrections](Self::with_corrections), if it has any.
    pub fn corrections(&self) -> Option<&Corrections> {
        Some(&self.overlay()?.corrections)
    }

    /// Gives it a lexicon, in place of its language's [built-in one](Lexicon::of).
    pub fn with_lexicon(mut self, lexicon: Lexicon) -> Result<Self> {
        lexicon.language().check_spells_like(self.language())?;
        self.lexicon = Some(lexicon);
        Ok(self)
    }

    /// What searches and answers know of its words' accents, commonness and lemmas.
    pub fn lexicon(&self) -> Lexicon {
        match &self.lexicon {
            Some(lexicon) => lexicon.clone(),
            None => Lexicon::of(self.language()),
        }
    }

    /// Gives it another [name](Self::name). A compiled file does not store one.
    #[must_use]
    pub fn with_name(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// What the [answers](crate::answer) call it. By default that is its language's code.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The language that the words are in.
    pub fn language(&self) -> &Language {
        &self.contents.language
    }

    /// How many words it holds.
    pub fn word_count(&self) -> usize {
        let in_table = self.words_in_table();
        self.overlay().map_or(in_table, |overlay| overlay.word_count(in_table))
    }

    /// The bytes of the compiled file.
    pub fn as_bytes(&self) -> &[u8] {
        &self.storage
    }

    /// The CRC-32 that the file's header holds.
    pub fn checksum(&self) -> u32 {
        self.contents.checksum
    }

    /// The version of the file's format.
    pub fn format_version(&self) -> u32 {
        format::VERSION
    }

    /// Whether it holds `word`, in any letter case and with accents folded.
    pub fn contains(&self, word: &str) -> bool {
        match self.corrections().and_then(|corrections| corrections.get(word)) {
            Some(correction) => correction == Correction::Accept,
            None => self.language().letters(word).is_some_and(|word| self.table().has_word(&word)),
        }
    }

    /// The letters that can follow `prefix` on the way to a word, in alphabet order.
    ///
    /// ```
    /// # use ruzzle::{Language, WordList};
    /// let mut list = WordList::new(&Language::builtin("it")?);
    /// list.add_words(["abaca", "abachi", "abaco", "abate"])?;
    /// assert_eq!(list.compile()?.next_letters("abac"), ['A', 'H', 'O']);
    /// # Ok::<(), ruzzle::Error>(())
    /// ```
    pub fn next_letters(&self, prefix: &str) -> Vec<char> {
        let Some(prefix) = self.language().letters(prefix) else { return Vec::new() };
        let table = self.table();
        let entry = table.follow(table.entry(ROOT), &prefix).unwrap_or_default();
        let can_follow = |&letter: &Letter| match self.overlay {
            None => entry.allows(letter),
            Some(_) => {
                self.words_from(prefix.iter().copied().chain([letter]).collect()).next().is_some()
            }
        };
        let letters = (0..self.language().letter_count() as Letter).filter(can_follow);
        letters.map(|letter| self.language().character(letter)).collect()
    }

    /// The words that start with `prefix`, in upper case and alphabet order. `""` gives them all.
    pub fn words(&self, prefix: &str) -> impl Iterator<Item = String> + use<'_> {
        let words = self.language().letters(prefix).map(|prefix| self.words_from(prefix));
        words.into_iter().flatten().map(|word| self.language().spell(&word))
    }

    pub(crate) fn words_from(
        &self,
        prefix: Letters,
    ) -> Box<dyn Iterator<Item = Letters> + Send + Sync + '_> {
        let in_table = Words::new(self.table(), prefix.clone()).take(self.contents.word_count);
        match self.overlay() {
            Some(overlay) => Box::new(overlay.correct(prefix, in_table)),
            None => Box::new(in_table),
        }
    }

    /// How many words have one of these lengths, counting no further than `enough`.
    pub(crate) fn count_words(&self, lengths: RangeInclusive<usize>, enough: usize) -> usize {
        let words = self.words_from(Letters::new());
        words.filter(|word| lengths.contains(&word.len())).take(enough).count()
    }

    /// The number of words before any corrections.
    pub(crate) fn words_in_table(&self) -> usize {
        self.contents.word_count
    }

    pub(crate) fn overlay(&self) -> Option<&Arc<Overlay>> {
        self.overlay.as_ref()
    }

    /// The words as they were compiled, with no corrections.
    pub(crate) fn table(&self) -> Table<'_> {
        self.contents.table(&self.storage)
    }

    /// The table's words as an `fst` set. It is checked on first use, since few searches need it.
    pub(crate) fn set(&self) -> Result<WordSet<'_>> {
        let stored = self.set_bytes();
        let is_sound = *self.set_is_sound.get_or_init(|| set_check::is_sound(stored));
        let set = if is_sound { fst::raw::Fst::new(stored).ok() } else { None };
        set.map(WordSet).ok_or_else(|| format::damaged("its word set is malformed"))
    }

    pub(super) fn set_bytes(&self) -> &[u8] {
        &self.storage[self.contents.set.clone()]
    }

    /// How often each letter occurs, over all the words.
    pub(crate) fn letter_counts(&self) -> Vec<u32> {
        self.contents.letter_counts(&self.storage)
    }
}

impl fmt::Debug for Dictionary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dictionary")
            .field("language", &self.language().code())
            .field("word_count", &self.word_count())
            .finish_non_exhaustive()
    }
}
