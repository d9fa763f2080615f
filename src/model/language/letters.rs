//! A language in use: from characters to letters and back.

use std::collections::BTreeMap;
use std::sync::Arc;

use smallvec::SmallVec;

use crate::error::{Cause, Error, Result};
use crate::text;

/// A letter's number in its alphabet, from 0.
pub(crate) type Letter = u8;

/// The letters of a word, or of part of one.
pub(crate) type Letters = SmallVec<[Letter; 16]>;

/// An alphabet, the value of each letter, and how other characters fold into it.
///
/// Cloning is cheap.
///
/// ```
/// let spanish = ruzzle::Language::builtin("es")?;
/// assert_eq!(spanish.fold("añadí").as_deref(), Some("AÑADI"));
/// # Ok::<(), ruzzle::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Language(pub(super) Arc<Definition>);

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Definition {
    pub code: String,
    pub name: String,
    pub alphabet: Vec<char>,
    pub values: Vec<u64>,
    /// Each letter and each folded character, in both cases, with the letters that it stands for.
    pub readings: BTreeMap<char, Letters>,
    /// The readings of ASCII characters that stand for one letter: nearly all input.
    ascii: [Option<Letter>; 128],
}

impl Language {
    /// `readings` has each letter and each folded character, with the letters that it stands for.
    pub(super) fn new(
        code: String,
        name: String,
        alphabet: Vec<char>,
        values: Vec<u64>,
        readings: BTreeMap<char, Letters>,
    ) -> Self {
        let ascii = std::array::from_fn(|byte| match readings.get(&char::from(byte as u8)) {
            Some(letters) if letters.len() == 1 => Some(letters[0]),
            _ => None,
        });
        Self(Arc::new(Definition { code, name, alphabet, values, readings, ascii }))
    }

    /// The short code, such as `it`.
    pub fn code(&self) -> &str {
        &self.0.code
    }

    /// The name, such as `Italian`.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// A word as it is played: in upper case, with accents folded.
    ///
    /// Returns `None` if it has a character that is no letter of this language.
    pub fn fold(&self, word: &str) -> Option<String> {
        Some(self.spell(&self.letters(word)?))
    }

    /// The address of a word's page on the Wiktionary of this language, if that is a built-in one.
    pub fn wiktionary_address(&self, word: &str) -> Option<String> {
        let code = self.code();
        if !Self::builtin_codes().contains(&code) || !word.chars().all(char::is_alphabetic) {
            return None;
        }
        // A search goes straight to the page, and also finds a noun that takes a capital.
        Some(format!("https://{code}.wiktionary.org/w/index.php?search={}", word.to_lowercase()))
    }

    /// A word as answers quote it: folded if it can be played, and otherwise just in upper case.
    pub(crate) fn quote(&self, word: &str) -> String {
        self.fold(word).unwrap_or_else(|| word.to_uppercase())
    }

    pub(crate) fn letters(&self, word: &str) -> Option<Letters> {
        let mut letters = Letters::new();
        let all_read = text::composed(word).chars().all(|c| self.push_letters(c, &mut letters));
        all_read.then_some(letters)
    }

    /// The reverse of [`spell`](Self::spell). Unlike typed text, it is never composed or folded.
    pub(crate) fn letters_as_played(&self, word: &str) -> Letters {
        let letter = |character| self.0.alphabet.iter().position(|&known| known == character);
        word.chars().filter_map(letter).map(|letter| letter as Letter).collect()
    }

    /// Appends the letters that `character` stands for, and tells whether it stands for any.
    #[inline]
    pub(crate) fn push_letters(&self, character: char, letters: &mut Letters) -> bool {
        if let Some(letter) = self.ascii_letter(character) {
            letters.push(letter);
            return true;
        }
        let mut push = |c| self.0.readings.get(&c).map(|r| letters.extend_from_slice(r)).is_some();
        push(character) || character.to_uppercase().all(push)
    }

    #[inline]
    pub(crate) fn ascii_letter(&self, character: char) -> Option<Letter> {
        *self.0.ascii.get(character as usize)?
    }

    #[inline]
    pub(crate) fn character(&self, letter: Letter) -> char {
        // Only a forged dictionary holds a letter outside its alphabet.
        self.0.alphabet.get(usize::from(letter)).copied().unwrap_or(char::REPLACEMENT_CHARACTER)
    }

    #[inline]
    pub(crate) fn ascii_character(&self, letter: Letter) -> Option<u8> {
        self.0
            .alphabet
            .get(usize::from(letter))
            .filter(|character| character.is_ascii())
            .map(|&character| character as u8)
    }

    pub(crate) fn spell(&self, letters: &[Letter]) -> String {
        letters.iter().map(|&letter| self.character(letter)).collect()
    }

    #[inline]
    pub(crate) fn value(&self, letter: Letter) -> u64 {
        self.0.values[usize::from(letter)]
    }

    pub(crate) fn letter_count(&self) -> usize {
        self.0.alphabet.len()
    }

    /// Whether this is the very same language, and no mere copy. It takes one comparison.
    #[inline]
    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// Checks that text read in this language means the same letters in `dictionary`'s.
    #[inline]
    pub(crate) fn check_spells_like(&self, dictionary: &Self) -> Result<()> {
        let differs_in = if self.is(dictionary) {
            return Ok(());
        } else if self.0.alphabet != dictionary.0.alphabet {
            "alphabet"
        } else if self.0.readings != dictionary.0.readings {
            "folding"
        } else {
            return Ok(());
        };
        Err(Error::input(
            Cause::OtherLanguage { language: dictionary.code().into() },
            format!(
                "the dictionary was compiled for the language `{}`, and `{}` has another \
             {differs_in}; use the dictionary's language, or compile its word list again",
                dictionary.code(),
                self.code()
            ),
        ))
    }
}
