//! Spells out the words and paths of the hits that were chosen.

use super::group::MOST_CELLS;
use super::paths::{Hits, cell_bits};
use crate::grid::{Grid, Position};
use crate::solution::{Listing, Solution, StoredPath, StoredWord};

/// The cells that are unpacked from a path at once, whether or not it has so many. A loop that
/// stopped at the path's end would be mispredicted for most words.
const STRIDE: usize = 8;

/// A hit, as an integer that sorts by score downward and then by word.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Choice(u64);

impl Choice {
    #[inline(always)]
    pub fn new(score: u32, key: u32, hit: u16) -> Self {
        Self(u64::from(!score) << 48 | u64::from(key) << 16 | u64::from(hit))
    }

    fn score(self) -> u64 {
        !self.0 >> 48
    }

    fn key(self) -> u32 {
        (self.0 >> 16) as u32
    }

    fn hit(self) -> usize {
        usize::from(self.0 as u16)
    }
}

#[inline(always)]
pub(super) fn list<const PLANES: usize, const PATH: usize>(
    grid: &Grid,
    hits: Hits<PLANES, PATH>,
    choices: &mut [Choice],
) -> Solution {
    choices.sort_unstable();
    let cell_count: u32 = choices.iter().map(|choice| hits.depth(choice.hit())).sum();
    let mut cells = vec![0_u8; cell_count as usize + STRIDE];
    let mut end = 0;
    let unpack = |choice: &Choice| {
        let (mut path, start) = (hits.path_from_the_top(choice.hit()), end);
        end += hits.depth(choice.hit());
        for at in (start as usize..end as usize).step_by(STRIDE) {
            for cell in &mut cells[at..at + STRIDE] {
                *cell = (path >> (u128::BITS - cell_bits(PLANES))) as u8;
                path <<= cell_bits(PLANES);
            }
        }
        StoredWord {
            best: StoredPath { score: choice.score(), positions: start..end },
            rank: choice.key(),
            length: hits.length(choice.hit()) as u32,
            text: start..end,
            other_paths: 0..0,
        }
    };
    let mut words: Vec<StoredWord> = choices.iter().map(unpack).collect();
    cells.truncate(cell_count as usize);

    let mut positions = [Position::default(); MOST_CELLS];
    for (cell, position) in positions[..grid.size().cells()].iter_mut().enumerate() {
        *position = grid.size().position(cell);
    }
    let listing = Listing {
        text: spell_bytewise(grid, &cells).unwrap_or_else(|| spell(grid, &cells, &mut words)),
        positions: cells.iter().map(|&cell| positions[usize::from(cell) % MOST_CELLS]).collect(),
        words,
        other_paths: Vec::new(),
    };
    Solution {
        word_count: choices.len(),
        total_score: choices.iter().map(|choice| choice.score()).sum(),
        listing: Some(Box::new(listing)),
        effort: None,
    }
}

/// The text of all the words, if every tile is one byte. Each word then lies where its path does.
#[inline(always)]
fn spell_bytewise(grid: &Grid, cells: &[u8]) -> Option<String> {
    let mut bytes = [0; MOST_CELLS];
    for (byte, tile) in bytes.iter_mut().zip(grid.tiles()) {
        *byte = grid.language().ascii_character(tile.first()).filter(|_| tile.len() <= 1)?;
    }
    String::from_utf8(cells.iter().map(|&cell| bytes[usize::from(cell) % MOST_CELLS]).collect())
        .ok()
}

/// The text of all the words, each of which is told where its own lies.
fn spell(grid: &Grid, cells: &[u8], words: &mut [StoredWord]) -> String {
    let mut text = String::with_capacity(2 * cells.len());
    for word in words {
        let start = text.len() as u32;
        for &cell in &cells[crate::solution::widen(&word.best.positions)] {
            let letters = grid.tiles()[usize::from(cell)].letters();
            letters.iter().for_each(|&letter| text.push(grid.language().character(letter)));
        }
        word.text = start..text.len() as u32;
    }
    text
}
