//! A compiled dictionary: opening it, and looking words up.

use std::fmt;
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use super::format::{self, Contents};
use super::set::WordSet;
use super::set_check;
use super::storage::{self, Storage};
use super::table::{Entry, ROOT, Table};
use super::words::Words;
use crate::error::Result;
use crate::language::{Language, Letter, Letters};

/// A compiled set of words in one language. It is read-only, and cloning it is cheap: the clones
/// share their bytes.
///
/// Compile one from a [`WordList`](crate::WordList), or [open](Self::open) a file that was
/// compiled before.
#[derive(Clone)]
pub struct Dictionary {
    name: String,
    storage: Arc<Storage>,
    contents: Contents,
    set_is_sound: Arc<OnceLock<bool>>,
}

impl Dictionary {
    /// The dictionary that is built in for a language: `it` or `en`.
    #[cfg(feature = "builtin")]
    pub fn builtin(code: &str) -> Result<Self> {
        #[repr(C, align(64))]
        struct CacheAligned<Bytes: ?Sized>(Bytes);
        static ITALIAN: &CacheAligned<[u8]> =
            &CacheAligned(*include_bytes!("../../dictionaries/it.dict"));
        static ENGLISH: &CacheAligned<[u8]> =
            &CacheAligned(*include_bytes!("../../dictionaries/en.dict"));
        // These are as trustworthy as the code around them, so a test checks their checksums.
        match code {
            "it" => Self::over(Storage::Embedded(&ITALIAN.0)),
            "en" => Self::over(Storage::Embedded(&ENGLISH.0)),
            _ => Err(crate::error::Error::input(format!(
                "`{code}` is not a built-in dictionary (it, en)"
            ))),
        }
    }

    /// Maps a compiled file into memory and checks its checksum.
    ///
    /// The file must not be changed while it is open. Replacing it by a rename is safe, and is
    /// what [`save`](Self::save) does.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Self::verified(Storage::map(path.as_ref())?)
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
        Ok(Self { name, contents, storage: Arc::new(storage), set_is_sound: Arc::default() })
    }

    /// Writes the dictionary to a file. A failure or a kill leaves an older file there whole.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        Ok(storage::replace(path.as_ref(), &self.storage)?)
    }

    /// Swaps in a language with other letter values. Another alphabet or folding is an error.
    pub fn with_language(mut self, language: &Language) -> Result<Self> {
        language.check_spells_like(self.language())?;
        self.contents.language = language.clone();
        Ok(self)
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
        self.contents.word_count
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
        self.entry_after(word).is_some_and(|entry| entry.ends_word)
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
        let letters = self.entry_after(prefix).unwrap_or_default().next_letters();
        letters.map(|letter| self.language().character(letter)).collect()
    }

    /// The words that start with `prefix`, in upper case and alphabet order. `""` gives them all.
    pub fn words(&self, prefix: &str) -> impl Iterator<Item = String> + use<'_> {
        let mut words = Words::new(self.table(), self.language().letters(prefix));
        std::iter::from_fn(move || Some(self.language().spell(words.next()?)))
            .take(self.word_count())
    }

    /// How many words have one of these lengths, counting no further than `enough`.
    pub(crate) fn count_words(&self, lengths: RangeInclusive<usize>, enough: usize) -> usize {
        let mut words = Words::new(self.table(), Some(Letters::new()));
        let all = std::iter::from_fn(|| words.next().map(<[Letter]>::len)).take(self.word_count());
        all.filter(|length| lengths.contains(length)).take(enough).count()
    }

    fn entry_after(&self, text: &str) -> Option<Entry> {
        let table = self.table();
        table.follow(table.entry(ROOT), &self.language().letters(text)?)
    }

    pub(crate) fn table(&self) -> Table<'_> {
        self.contents.table(&self.storage)
    }

    /// Checks the set on first use, since the default solver never needs it.
    pub(crate) fn set(&self) -> Result<WordSet<'_>> {
        let bytes = &self.storage[self.contents.set.clone()];
        let is_sound = self.set_is_sound.get_or_init(|| set_check::is_sound(bytes));
        let set = is_sound.then(|| fst::raw::Fst::new(bytes).ok()).flatten();
        set.map(WordSet).ok_or_else(|| format::damaged("its word set is malformed"))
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
