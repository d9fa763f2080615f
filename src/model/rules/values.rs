//! What a tile is worth: its own value, or else the game's, or else its language's.

use std::collections::BTreeMap;

use crate::model::language::{Language, Letter};
use crate::model::tile::{Bonus, Kind, Tile};

/// The values in which a game differs from the languages' own.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct GameValues {
    /// With the code of each language.
    pub letters: Vec<(String, LetterValues)>,
    pub either: Option<u32>,
    /// The value of a prefix or suffix tile.
    pub affix: Option<u32>,
    /// Whether a plain tile of several letters shows a value of its own.
    pub shows_own_values: bool,
}

impl GameValues {
    pub fn letters_of(&self, language: &Language) -> Option<&LetterValues> {
        let (_, values) = self.letters.iter().find(|(code, _)| code == language.code())?;
        Some(values)
    }
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct LetterValues {
    /// Nearly every letter is one of these, and every tile of every grid is looked up.
    a_to_z: [Option<u32>; 26],
    others: BTreeMap<char, u32>,
}

impl LetterValues {
    /// Returns the value that the letter had.
    pub fn insert(&mut self, letter: char, value: u32) -> Option<u32> {
        match self.a_to_z.get_mut(place_from_a(letter)) {
            Some(slot) => slot.replace(value),
            None => self.others.insert(letter, value),
        }
    }

    #[inline]
    fn get(&self, letter: char) -> Option<u32> {
        match self.a_to_z.get(place_from_a(letter)) {
            Some(&value) => value,
            None => self.others.get(&letter).copied(),
        }
    }
}

#[inline]
fn place_from_a(letter: char) -> usize {
    (letter as usize).wrapping_sub('A' as usize)
}

/// The values of one language's tiles in one game.
#[derive(Clone, Copy)]
pub(crate) struct Values<'a> {
    language: &'a Language,
    game: Option<&'a GameValues>,
    letters: Option<&'a LetterValues>,
}

impl<'a> Values<'a> {
    #[inline]
    pub fn new(language: &'a Language, game: Option<&'a GameValues>) -> Self {
        Self { language, game, letters: game.and_then(|game| game.letters_of(language)) }
    }

    #[inline]
    pub fn of_letter(self, letter: Letter) -> u64 {
        match self.letters.and_then(|values| values.get(self.language.character(letter))) {
            Some(value) => value.into(),
            None => self.language.value(letter),
        }
    }

    /// The value of each letter, in the order of the alphabet.
    pub fn of_alphabet(self) -> impl Iterator<Item = u64> {
        (0..self.language.letter_count() as Letter).map(move |letter| self.of_letter(letter))
    }

    /// Unless the tile or the game says otherwise, it is the sum of the letters' values, or on an
    /// either/or tile the highest.
    #[inline]
    pub fn of(self, tile: &Tile) -> u64 {
        match (tile.own_value(), tile.only_letter()) {
            (Some(value), _) => value.into(),
            (None, Some(letter)) => self.of_letter(letter),
            (None, None) => self.of_unusual(tile),
        }
    }

    fn of_unusual(self, tile: &Tile) -> u64 {
        let fixed = match tile.kind {
            Kind::Plain => None,
            Kind::Either => self.game.and_then(|game| game.either),
            Kind::Prefix | Kind::Suffix => self.game.and_then(|game| game.affix),
        };
        let letters = tile.written().iter().map(|&letter| self.of_letter(letter));
        match fixed {
            Some(value) => value.into(),
            None if tile.is_blank() => 0,
            None if tile.kind == Kind::Either => letters.fold(0, u64::max),
            None => letters.sum(),
        }
    }

    /// The value with the letter bonus.
    #[inline]
    pub fn points(self, tile: &Tile) -> u64 {
        self.of(tile) * tile.bonus.map_or(1, Bonus::letter_factor)
    }
}
