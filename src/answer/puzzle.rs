//! The answer of `puzzle`.

use serde::Serialize;

use super::parts::{GridText, Path, Version};
use crate::generate::puzzle::{PuzzleWord, Puzzles};

/// Puzzles, with their words.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Puzzle<'a> {
    schema: Version,
    /// The seed that makes these puzzles again.
    seed: u64,
    puzzles: Vec<OnePuzzle<'a>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct OnePuzzle<'a> {
    grid: GridText<'a>,
    /// The words to find: the theme, or without one the common words.
    words: Vec<WordToFind<'a>>,
    /// The grid's other words.
    bonus_words: Vec<WordToFind<'a>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct WordToFind<'a> {
    word: &'a str,
    path: Path<'a>,
    /// As the theme spells it, or else in upper case with its accents.
    spelling: &'a str,
    /// It is there only for the spanning word of a cover.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "schema", schemars(default))]
    spanning: bool,
}

impl Puzzles {
    /// The JSON answer.
    pub fn answer(&self) -> Puzzle<'_> {
        let puzzles = self.puzzles.iter().map(|puzzle| OnePuzzle {
            grid: GridText(&puzzle.grid),
            words: puzzle.words.iter().map(WordToFind::of).collect(),
            bonus_words: puzzle.bonus_words.iter().map(WordToFind::of).collect(),
        });
        Puzzle { schema: Version, seed: self.seed, puzzles: puzzles.collect() }
    }
}

impl<'a> WordToFind<'a> {
    fn of(word: &'a PuzzleWord) -> Self {
        Self {
            word: &word.word,
            path: Path(&word.path),
            spelling: &word.spelling,
            spanning: word.is_spanning,
        }
    }
}
