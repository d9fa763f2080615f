//! Spells out each word and its best path.

use super::packing::{MOST_CELLS, cell_bits};
use super::paths::WordPaths;
use crate::grid::{Grid, Position};
use crate::solution::{Listing, Solution, StoredPath, StoredWord};

/// The cells that are unpacked from a path at once, whether or not it has so many. A loop that
/// stopped at the path's end would be mispredicted for most words.
const STRIDE: usize = 8;

/// A word's score, its key and the row of its best path, in an integer that sorts by score
/// downward and then by word.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct SortKey(u64);

impl SortKey {
    #[inline(always)]
    pub fn new(score: u32, key: u32, row: u16) -> Self {
        Self(u64::from(!score) << 48 | u64::from(key) << 16 | u64::from(row))
    }

    fn score(self) -> u64 {
        !self.0 >> 48
    }

    fn key(self) -> u32 {
        (self.0 >> 16) as u32
    }

    fn row(self) -> usize {
        usize::from(self.0 as u16)
    }
}

#[inline(always)]
pub(super) fn list<const PLANES: usize, const PATH_PARTS: usize>(
    grid: &Grid,
    word_paths: WordPaths<PLANES, PATH_PARTS>,
    sort_keys: &mut [SortKey],
) -> Solution {
    sort_keys.sort_unstable();
    let cell_count: u32 = sort_keys.iter().map(|sort_key| word_paths.depth(sort_key.row())).sum();
    let mut cells = vec![0_u8; cell_count as usize + STRIDE];
    let mut end = 0;
    let unpack = |sort_key: &SortKey| {
        let (mut path, start) = (word_paths.path_from_the_top(sort_key.row()), end);
        end += word_paths.depth(sort_key.row());
        for at in (start as usize..end as usize).step_by(STRIDE) {
            for cell in &mut cells[at..at + STRIDE] {
                *cell = (path >> (u128::BITS - cell_bits(PLANES))) as u8;
                path <<= cell_bits(PLANES);
            }
        }
        StoredWord {
            best: StoredPath { score: sort_key.score(), positions: start..end },
            rank: sort_key.key(),
            length: word_paths.length(sort_key.row()) as u32,
            text: start..end,
            other_paths: 0..0,
        }
    };
    let mut words: Vec<StoredWord> = sort_keys.iter().map(unpack).collect();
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
        word_count: sort_keys.len(),
        total_score: sort_keys.iter().map(|sort_key| sort_key.score()).sum(),
        listing: Some(Box::new(listing)),
        effort: None,
    }
}

/// The text of all the words, if every tile is one byte. Each word then lies where its path does.
#[inline(always)]
fn spell_bytewise(grid: &Grid, cells: &[u8]) -> Option<String> {
    let mut bytes = [0; MOST_CELLS];
    for (byte, tile) in bytes.iter_mut().zip(grid.tiles()) {
        *byte = grid.language().ascii_character(tile.only_letter()?)?;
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
