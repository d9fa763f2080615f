//! What lies on a cell: letters, and perhaps a bonus.

use std::fmt;

use crate::language::{Language, Letter};
use crate::limits;

/// A bonus on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Bonus {
    /// DL: the tile counts twice.
    DoubleLetter,
    /// TL: the tile counts three times.
    TripleLetter,
    /// DW: the word's letters count twice.
    DoubleWord,
    /// TW: the word's letters count three times.
    TripleWord,
}

impl Bonus {
    /// `DL`, `TL`, `DW` or `TW`.
    pub fn code(self) -> &'static str {
        match self {
            Self::DoubleLetter => "DL",
            Self::TripleLetter => "TL",
            Self::DoubleWord => "DW",
            Self::TripleWord => "TW",
        }
    }

    /// What the tile's value is multiplied by.
    pub fn letter_factor(self) -> u64 {
        match self {
            Self::DoubleLetter => 2,
            Self::TripleLetter => 3,
            Self::DoubleWord | Self::TripleWord => 1,
        }
    }

    /// What the sum of a word's tiles is multiplied by.
    pub const fn word_factor(self) -> u64 {
        match self {
            Self::DoubleWord => 2,
            Self::TripleWord => 3,
            Self::DoubleLetter | Self::TripleLetter => 1,
        }
    }

    /// Reads `DL` or its quick form `2L`, and so on, in either case.
    pub(crate) fn from_code(code: &str) -> Option<Self> {
        let &[factor, target] = code.as_bytes() else { return None };
        match (factor.to_ascii_uppercase(), target.to_ascii_uppercase()) {
            (b'D' | b'2', b'L') => Some(Self::DoubleLetter),
            (b'T' | b'3', b'L') => Some(Self::TripleLetter),
            (b'D' | b'2', b'W') => Some(Self::DoubleWord),
            (b'T' | b'3', b'W') => Some(Self::TripleWord),
            _ => None,
        }
    }
}

impl fmt::Display for Bonus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

/// Stands for any one letter.
pub(crate) const BLANK: Letter = Letter::MAX;

/// What lies on a cell. A hole has no letters, and a blank has the one letter [`BLANK`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tile {
    letters: [Letter; limits::TILE_LETTERS],
    length: u8,
    pub bonus: Option<Bonus>,
}

impl Tile {
    pub const HOLE: Self = Self { letters: [0; limits::TILE_LETTERS], length: 0, bonus: None };
    pub const BLANK: Self = Self::single(BLANK);

    #[inline]
    pub const fn single(letter: Letter) -> Self {
        Self { letters: (letter as u64).to_le_bytes(), length: 1, bonus: None }
    }

    /// Returns `None` for more letters than a tile holds.
    pub fn new(letters: &[Letter]) -> Option<Self> {
        let mut tile = Self { length: letters.len() as u8, ..Self::HOLE };
        tile.letters.get_mut(..letters.len())?.copy_from_slice(letters);
        Some(tile)
    }

    #[inline]
    pub fn letters(&self) -> &[Letter] {
        &self.letters[..self.len()]
    }

    /// The first letter. It means nothing for a hole.
    #[inline]
    pub fn first(&self) -> Letter {
        self.letters[0]
    }

    #[inline]
    pub fn len(&self) -> usize {
        usize::from(self.length)
    }

    #[inline]
    pub fn is_hole(&self) -> bool {
        self.length == 0
    }

    #[inline]
    pub fn is_blank(&self) -> bool {
        self.first() == BLANK
    }

    /// Whether it can spell the start of `word`. A hole cannot.
    #[inline]
    pub fn starts(&self, word: &[Letter]) -> bool {
        let Some(&first) = word.first() else { return false };
        self.is_blank()
            || (self.first() == first && !self.is_hole() && word.starts_with(self.letters()))
    }

    /// The letters, or `?` for a blank and `.` for a hole.
    pub fn characters(&self, language: &Language) -> impl Iterator<Item = char> {
        let character =
            |&letter: &Letter| if letter == BLANK { '?' } else { language.character(letter) };
        self.letters().iter().map(character).chain(self.is_hole().then_some('.'))
    }

    /// The sum of the letters' values.
    #[inline]
    pub fn value(&self, language: &Language) -> u64 {
        match self.len() {
            1 if self.is_blank() => 0,
            1 => language.value(self.first()),
            _ => self.letters().iter().map(|&letter| language.value(letter)).sum(),
        }
    }

    /// The value with the letter bonus.
    #[inline]
    pub fn points(&self, language: &Language) -> u64 {
        self.value(language) * self.bonus.map_or(1, Bonus::letter_factor)
    }

    #[inline]
    pub fn word_factor(&self) -> u64 {
        self.bonus.map_or(1, Bonus::word_factor)
    }
}
