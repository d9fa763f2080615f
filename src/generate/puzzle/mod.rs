//! Puzzles for people to solve: a theme hidden among other letters, a theme that covers the grid,
//! or a daily grid of common words. No offensive word can be traced on any of them.

mod banned;
mod cover;
mod gaddag;
mod judge;
mod maker;
mod pack;
mod placement;
mod schedule;
mod search;
mod theme;
mod tour;

pub(crate) use maker::{Brief, Maker};
pub use theme::read_theme;

use crate::model::grid::{Grid, Position};
use crate::model::language::Language;

/// What [`Engine::puzzle`](crate::Engine::puzzle) made.
#[derive(Clone, Debug)]
#[cfg_attr(
    not(feature = "report"),
    allow(dead_code, reason = "only the sheets need the last fields")
)]
#[non_exhaustive]
pub struct Puzzles {
    /// The seed that makes them again.
    pub seed: u64,
    /// The puzzles. No two have the same grid.
    pub puzzles: Vec<Puzzle>,
    pub(crate) kind: Kind,
    pub(crate) language: Language,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Theme,
    Cover,
    Daily,
}

/// A grid, and the words to find on it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Puzzle {
    /// The grid.
    pub grid: Grid,
    /// The theme in the order that it was given, or without one the common words, shortest first.
    pub words: Vec<PuzzleWord>,
    /// The grid's other words.
    pub bonus_words: Vec<PuzzleWord>,
}

/// A word of a [`Puzzle`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PuzzleWord {
    /// The word as it is played, such as `POLONORD`.
    pub word: String,
    /// The word as the theme spells it, such as `Polo Nord`, or else in upper case with its accents.
    pub spelling: String,
    /// A path that spells it.
    pub path: Vec<Position>,
    /// Whether it is the word that touches two opposite sides of a cover.
    pub is_spanning: bool,
}
