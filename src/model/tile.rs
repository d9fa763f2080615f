//! What lies on a cell: letters, and perhaps a bonus.

use std::fmt;

use crate::limits;
use crate::model::language::{Language, Letter};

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
    /// Each of the four.
    pub const ALL: [Self; 4] =
        [Self::DoubleLetter, Self::TripleLetter, Self::DoubleWord, Self::TripleWord];

    /// The bonuses on the board in each of Ruzzle's rounds.
    pub(crate) const ROUNDS: [&'static [Self]; 3] = [
        &[Self::DoubleLetter, Self::TripleLetter],
        &[Self::DoubleLetter, Self::TripleLetter, Self::DoubleWord],
        &[
            Self::DoubleLetter,
            Self::TripleLetter,
            Self::TripleLetter,
            Self::DoubleWord,
            Self::DoubleWord,
            Self::TripleWord,
        ],
    ];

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
    pub const fn letter_factor(self) -> u64 {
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
        // The CPU could not guess which comes, so nothing here branches on that.
        let [factor, target] = [factor, target].map(|byte| byte.to_ascii_uppercase());
        let is_triple = (factor == b'T') | (factor == b'3');
        let is_word = target == b'W';
        let is_valid =
            (is_triple | (factor == b'D') | (factor == b'2')) & (is_word | (target == b'L'));
        let bonuses =
            [[Self::DoubleLetter, Self::TripleLetter], [Self::DoubleWord, Self::TripleWord]];
        is_valid.then_some(bonuses[usize::from(is_word)][usize::from(is_triple)])
    }
}

impl fmt::Display for Bonus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

/// Stands for a letter that is not chosen yet.
pub(crate) const BLANK: Letter = Letter::MAX;

/// A letter as it is shown, with `?` for [`BLANK`].
pub(crate) fn character(letter: Letter, language: &Language) -> char {
    if letter == BLANK { '?' } else { language.character(letter) }
}

/// How a tile's letters may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Kind {
    /// All of them, in order: `A` or `[QU]`.
    Plain,
    /// Any one of them: `[U/M]`.
    Either,
    /// Only to start a word: `[DE-]`.
    Prefix,
    /// Only to end a word: `[-ER]`.
    Suffix,
}

/// What lies on a cell. A hole has no letters, and a blank has the one letter [`BLANK`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tile {
    letters: [Letter; limits::TILE_LETTERS],
    count: u8,
    pub kind: Kind,
    pub bonus: Option<Bonus>,
    /// [`NO_VALUE`] unless it has one of its own. An `Option` would make every tile larger.
    value: u16,
}

const NO_VALUE: u16 = u16::MAX;

impl Tile {
    pub const HOLE: Self = Self { count: 0, ..Self::single(0) };
    pub const BLANK: Self = Self::single(BLANK);

    #[inline]
    pub const fn single(letter: Letter) -> Self {
        Self {
            letters: (letter as u64).to_le_bytes(),
            count: 1,
            kind: Kind::Plain,
            bonus: None,
            value: NO_VALUE,
        }
    }

    /// Returns `None` for more letters than a tile holds.
    pub fn new(letters: &[Letter], kind: Kind) -> Option<Self> {
        let mut tile = Self { count: letters.len() as u8, kind, ..Self::HOLE };
        tile.letters.get_mut(..letters.len())?.copy_from_slice(letters);
        Some(tile)
    }

    /// The letters that are written on it.
    #[inline]
    pub fn written(&self) -> &[Letter] {
        &self.letters[..usize::from(self.count)]
    }

    /// What it adds to a word: [`BLANK`] if it [has choices](Self::has_choices).
    #[inline]
    pub fn letters(&self) -> &[Letter] {
        if self.kind == Kind::Either { &[BLANK] } else { self.written() }
    }

    /// The tile's letter, if it is the commonest sort of tile: one letter that fits anywhere in a
    /// word.
    #[inline]
    pub fn only_letter(&self) -> Option<Letter> {
        let [letter, ..] = self.letters;
        let is_single = self.count == 1 && self.kind == Kind::Plain;
        if is_single && letter != BLANK { Some(letter) } else { None }
    }

    /// How many letters it adds to a word.
    #[inline]
    pub fn len(&self) -> usize {
        self.letters().len()
    }

    #[inline]
    pub fn is_hole(&self) -> bool {
        self.count == 0
    }

    #[inline]
    pub fn is_blank(&self) -> bool {
        self.letters[0] == BLANK
    }

    /// Whether it stands for one of several letters, as a blank and an either/or tile do.
    #[inline]
    pub fn has_choices(&self) -> bool {
        self.is_blank() || self.kind == Kind::Either
    }

    /// The letters that it can start with, a bit for each.
    #[inline]
    pub fn first_letters(&self) -> u64 {
        match self.kind {
            _ if self.is_blank() => u64::MAX,
            Kind::Either => self.written().iter().fold(0, |bits, letter| bits | 1 << letter),
            _ => u64::from(!self.is_hole()) << self.letters[0],
        }
    }

    /// Whether it can spell the start of `word`. A hole cannot.
    #[inline]
    pub fn starts(&self, word: &[Letter]) -> bool {
        let Some(first) = word.first() else { return false };
        match self.kind {
            _ if self.is_blank() => true,
            Kind::Either => self.written().contains(first),
            _ if self.letters[0] != *first => false,
            // Comparing slices is a call, which nearly every tile can do without.
            _ if self.count == 1 => true,
            _ => !self.is_hole() && word.starts_with(self.written()),
        }
    }

    /// What is written on it, without brackets: `QU`, `U/M`, `DE-`, `-ER`, `?` or `.`.
    pub fn text(&self, language: &Language) -> String {
        let letters = self.written().iter().map(|&letter| character(letter, language).to_string());
        let letters =
            Vec::from_iter(letters).join(if self.kind == Kind::Either { "/" } else { "" });
        match self.kind {
            _ if self.is_hole() => ".".into(),
            Kind::Prefix => format!("{letters}-"),
            Kind::Suffix => format!("-{letters}"),
            Kind::Plain | Kind::Either => letters,
        }
    }

    /// The value that is written on it, as in `[VE]=12`.
    #[inline]
    pub fn own_value(&self) -> Option<u16> {
        if self.value == NO_VALUE { None } else { Some(self.value) }
    }

    /// `value` is at most [`limits::TILE_VALUE`].
    pub fn set_own_value(&mut self, value: u16) {
        self.value = value;
    }

    #[inline]
    pub fn word_factor(&self) -> u64 {
        self.bonus.map_or(1, Bonus::word_factor)
    }
}
