//! Lays given words on an empty grid, along random paths that may share cells.

use std::collections::BTreeMap;

use super::source::Source;
use crate::error::{Cause, Error, Result};
use crate::limits;
use crate::model::grid::{Notation, Size};
use crate::model::language::{Letter, Letters};
use crate::model::tile::{Kind, Tile};
use crate::random::Random;

/// A search that backtracks this much has made a bad start, and a new one is quicker.
const STEPS_PER_TRY: u32 = 5_000;

/// Splits each word into the tiles that will spell it, and checks that there is room for them.
pub(super) fn tiles_of(
    words: &[String],
    notation: &Notation,
    source: &Source,
    size: Size,
) -> Result<Vec<Vec<Tile>>> {
    let language = notation.language();
    let mut tiled = Vec::new();
    let mut needed = BTreeMap::<Letters, usize>::new();
    for word in words {
        let refuse = |reason: String| {
            Error::input(
                Cause::CannotHide { word: word.clone() },
                format!("the grid cannot contain `{word}`: {reason}"),
            )
        };
        let letters = language
            .letters(word)
            .filter(|letters| (1..=limits::WORD_LETTERS).contains(&letters.len()))
            .ok_or_else(|| {
                refuse(format!(
                    "a word has 1 to {} letters of the {} alphabet",
                    limits::WORD_LETTERS,
                    language.name()
                ))
            })?;
        let mut tiles = Vec::new();
        let mut rest = &letters[..];
        while let Some(&letter) = rest.first() {
            let tile = first_tile(rest, notation, source).ok_or_else(|| {
                refuse(format!("no die has a face for its {}", language.character(letter)))
            })?;
            rest = &rest[tile.len()..];
            tiles.push(tile);
        }
        for tile in &tiles {
            let most = needed.entry(tile.letters().into()).or_default();
            *most = (*most).max(tiles.iter().filter(|&other| other == tile).count());
        }
        let cells: usize = needed.values().sum();
        if cells > size.cells() {
            let who = if tiles.len() == cells {
                "it needs"
            } else {
                "with the words before it, it needs"
            };
            return Err(refuse(format!(
                "{who} {cells} cells, and a {size} grid has {}",
                size.cells()
            )));
        }
        tiled.push(tiles);
    }
    // The longest word has the fewest ways to lie, so it goes first.
    tiled.sort_by_key(|tiles| std::cmp::Reverse(tiles.len()));
    Ok(tiled)
}

fn first_tile(letters: &[Letter], notation: &Notation, source: &Source) -> Option<Tile> {
    let starts_word =
        |tile: &Tile| tile.kind == Kind::Plain && !tile.is_blank() && tile.starts(letters);
    let single = Tile::single(letters[0]);
    match source {
        Source::LetterBag(_) => {
            let bare = notation.bare(letters[0]);
            Some(if starts_word(&bare) { bare } else { single })
        }
        Source::Dice(dice) => {
            dice.iter().flatten().copied().filter(starts_word).min_by_key(Tile::len)
        }
    }
}

/// One try. It gives the tile on each cell that the words cover. It gives up between two words if
/// `must_stop` says so.
pub(super) fn lay(
    words: &[Vec<Tile>],
    size: Size,
    has_diagonals: bool,
    random: &mut Random,
    must_stop: impl Fn() -> bool,
) -> Option<Vec<Option<Tile>>> {
    let mut fixed = vec![None; size.cells()];
    for word in words {
        let shares_first = random.below(2) == 0;
        let mut laying = WordPlacement {
            size,
            has_diagonals,
            fixed: &mut fixed,
            path: Vec::new(),
            shares_first,
            steps: 0,
            random,
        };
        if must_stop() || !laying.go_on(word, (0..size.cells()).collect()) {
            return None;
        }
    }
    Some(fixed)
}

struct WordPlacement<'a> {
    size: Size,
    has_diagonals: bool,
    fixed: &'a mut [Option<Tile>],
    path: Vec<usize>,
    /// Whether to try the cells of earlier words first, which leaves more room for later ones.
    shares_first: bool,
    steps: u32,
    random: &'a mut Random,
}

impl WordPlacement<'_> {
    fn go_on(&mut self, tiles: &[Tile], mut cells: Vec<usize>) -> bool {
        let Some((&tile, rest)) = tiles.split_first() else { return true };
        cells.retain(|cell| {
            !self.path.contains(cell) && self.fixed[*cell].is_none_or(|there| there == tile)
        });
        self.random.shuffle(&mut cells);
        if self.shares_first {
            cells.sort_by_key(|&cell| self.fixed[cell].is_none());
        }
        for cell in cells {
            self.steps += 1;
            if self.steps > STEPS_PER_TRY {
                return false;
            }
            let before = self.fixed[cell].replace(tile);
            self.path.push(cell);
            if self.go_on(rest, self.size.neighbours(cell, self.has_diagonals).collect()) {
                return true;
            }
            self.path.pop();
            self.fixed[cell] = before;
        }
        false
    }
}
