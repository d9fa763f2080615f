//! Turns a best-path table into solutions, spelling out only the words that are to be listed.

use std::ops::Range;

use super::abort::Abort;
use super::best_paths::{Best, BestPathTable, HIGHEST_SCORE, PackedPath};
use super::chain_code;
use super::filter_cache::FilterCache;
use super::packing::{GRIDS, grid_of, rank_of};
use crate::dictionary::Dictionary;
use crate::dictionary::table::ROOT;
use crate::model::grid::{Grid, Position};
use crate::model::solution::{Listing, Solution, StoredPath, StoredWord};
use crate::radix_sort;
use crate::search::query::{Detail, Query};
use crate::search::word_filter::WordFilter;

/// The cells that are unpacked from a path at once, whether or not it has so many. A loop that
/// stopped at the path's end would be mispredicted for most words.
const STRIDE: usize = 8;

/// What the bits of a packed path mean.
#[derive(Clone, Copy)]
pub(super) enum Packing {
    /// Each cell's number, in so many bits.
    Cells(u32),
    /// A [`chain_code`].
    ChainCode,
}

/// A word as it is sorted: by score downward, and then by the alphabet.
#[derive(Clone, Copy)]
struct Ranked<P> {
    /// The score upside down, the key and the length.
    order: u64,
    path: P,
}

impl<P> Ranked<P> {
    fn new(word: Best<P>) -> Self {
        let order = u64::from(HIGHEST_SCORE - word.score().min(HIGHEST_SCORE)) << 40
            | u64::from(word.key()) << 8;
        Self { order: order | word.length() as u64, path: word.path }
    }

    fn score(&self) -> u64 {
        u64::from(HIGHEST_SCORE) - (self.order >> 40)
    }

    fn key(&self) -> u32 {
        (self.order >> 8) as u32
    }

    fn length(&self) -> usize {
        usize::from(self.order as u8)
    }

    fn stored(&self, positions: Range<usize>, text: Range<usize>) -> StoredWord {
        let narrow = |range: Range<usize>| range.start as u32..range.end as u32;
        StoredWord {
            best: StoredPath { score: self.score(), positions: narrow(positions) },
            rank: self.key(),
            length: self.length() as u32,
            text: narrow(text),
            other_paths: 0..0,
        }
    }
}

pub(super) struct SolutionBuilder<'a> {
    pub dictionary: &'a Dictionary,
    pub packing: Packing,
    pub query: &'a Query,
    pub word_filter: Option<&'a WordFilter<'a>>,
    pub filter_cache: &'a mut FilterCache,
}

impl SolutionBuilder<'_> {
    /// Empties the best-path table, and gives each grid's solution if the search that filled it ended well.
    pub fn solutions<P: PackedPath>(
        self,
        search: Result<(), Abort>,
        best_paths: &mut BestPathTable<P>,
        grids: &[Grid],
    ) -> Result<Vec<Solution>, Abort> {
        if let (Ok(()), Some(word_filter)) = (&search, self.word_filter) {
            self.filter_cache.sift(best_paths, word_filter, self.dictionary);
        }
        if search.is_err() || self.query.detail == Detail::Totals {
            let totals = best_paths.take_totals().into_iter().take(grids.len());
            let solution = |(word_count, total_score)| Solution {
                word_count,
                total_score,
                ..Solution::default()
            };
            search?;
            return Ok(totals.map(solution).collect());
        }
        let mut words = Vec::with_capacity(best_paths.word_count());
        best_paths.drain(|_, word| {
            words.push(Ranked::new(word));
            words.truncate(words.len() - usize::from(word.length() == 0));
        });
        let mut words =
            if self.query.top.is_some() { by_grid(&words) } else { by_grid_and_score(&words) };
        let mut rest = &mut words[..];
        let solution = |(number, grid)| {
            let count = rest.partition_point(|word| grid_of(word.key()) <= number);
            self.solution(grid, rest.split_off_mut(..count).unwrap_or_default())
        };
        Ok(grids.iter().enumerate().map(solution).collect())
    }

    fn solution<P: PackedPath>(&self, grid: &Grid, mut words: &mut [Ranked<P>]) -> Solution {
        let word_count = words.len();
        let total_score = words.iter().map(Ranked::score).sum();
        if let Some(top) = self.query.top {
            if top < word_count {
                (words, _, _) = words.select_nth_unstable_by_key(top, |word| word.order);
            }
            words.sort_unstable_by_key(|word| word.order);
        }
        let listing = match self.packing {
            // This arm is a special case of the next one, and quicker because its width is a
            // constant.
            Packing::Cells(4) => self.list(grid, words, |mut path| move || path.take(4)),
            Packing::Cells(bits) => self.list(grid, words, |mut path| move || path.take(bits)),
            Packing::ChainCode => {
                self.list(grid, words, |path| chain_code::cells(path, grid.size().cols()))
            }
        };
        Solution {
            word_count,
            total_score,
            listing: Some(Box::new(listing)),
            ..Solution::default()
        }
    }

    /// `cells` gives the cells of a path one by one, and any numbers at all after its end.
    fn list<P: Copy, Cells: FnMut() -> usize>(
        &self,
        grid: &Grid,
        words: &[Ranked<P>],
        cells: impl Fn(P) -> Cells,
    ) -> Listing {
        if let Some(letters) = ascii_letters(grid) {
            return list_bytewise(&letters, words, cells);
        }
        let mut listing = Listing::default();
        for word in words {
            let path_start = listing.positions.len();
            let text_start = listing.text.len();
            self.spell(grid, word, cells(word.path), &mut listing);
            let path = path_start..listing.positions.len();
            let text = text_start..listing.text.len();
            listing.words.push(word.stored(path, text));
        }
        listing
    }

    /// Appends a word's text and positions. Its path does not tell what a blank stood for, but its
    /// rank does.
    fn spell<P>(
        &self,
        grid: &Grid,
        word: &Ranked<P>,
        cells: impl FnMut() -> usize,
        listing: &mut Listing,
    ) {
        let table = self.dictionary.table();
        let mut entry = table.entry(ROOT);
        let mut rank = rank_of(word.key());
        let mut length = 0;
        for cell in std::iter::repeat_with(cells).take(word.length()) {
            let Some(tile) = grid.tiles().get(cell).filter(|_| length < word.length()) else {
                return;
            };
            for &letter in tile.letters() {
                let letter = if tile.has_choices() {
                    table.letter_towards(entry, rank).unwrap_or(letter)
                } else {
                    letter
                };
                entry = table.entry(entry.index_of(letter));
                rank = rank.wrapping_sub(entry.rank_offset);
                listing.text.push(grid.language().character(letter));
            }
            listing.positions.push(grid.size().position(cell));
            length += tile.len();
        }
    }
}

/// Sorts the words only by grid, where few of them are to be listed.
fn by_grid<P: Copy>(words: &[Ranked<P>]) -> Vec<Ranked<P>> {
    let mut ends = [0; GRIDS];
    for word in words {
        ends[grid_of(word.key())] += 1;
    }
    let mut total = 0;
    for end in &mut ends {
        total += std::mem::replace(end, total);
    }
    let mut sorted = words.to_vec();
    for word in words {
        let end = &mut ends[grid_of(word.key())];
        sorted[*end] = *word;
        *end += 1;
    }
    sorted
}

fn by_grid_and_score<P: Copy>(words: &[Ranked<P>]) -> Vec<Ranked<P>> {
    // The shorter the key, the fewer the passes of the sort.
    let bits_for = |most: u64| u64::BITS - most.leading_zeros();
    let rank_bits = bits_for(words.iter().fold(0, |all, word| all | rank_of(word.key())).into());
    let highest = words.iter().fold(0, |all, word| all | word.score());
    let own_bits = bits_for(highest) + rank_bits;
    let key = |word: &Ranked<P>| {
        let grid = grid_of(word.key()) as u64;
        grid << own_bits | (highest - word.score()) << rank_bits | u64::from(rank_of(word.key()))
    };
    let mut rows = Vec::from_iter(words.iter().map(key).zip(0..));
    sort_rows(&mut rows, GRIDS.ilog2() + own_bits);
    rows.into_iter().map(|(_, row)| words[row as usize]).collect()
}

/// Sorts by the first of each pair. It is apart, so that one copy serves every kind of path.
#[inline(never)]
fn sort_rows(rows: &mut [(u64, u32)], bits: u32) {
    radix_sort::sort(rows, &mut rows.to_vec(), bits, |&(key, _)| key);
}

/// A cell's position and its letter.
#[derive(Clone, Copy)]
#[repr(align(8))]
struct CellLetter(Position, u8);

/// Each cell's position and letter, if every tile is one ASCII letter. The list is padded to a
/// power of two.
fn ascii_letters(grid: &Grid) -> Option<Vec<CellLetter>> {
    let mut letters =
        vec![CellLetter(Position::default(), b'.'); grid.tiles().len().next_power_of_two()];
    for (cell, tile) in grid.tiles().iter().enumerate().filter(|(_, tile)| !tile.is_hole()) {
        let byte = grid.language().ascii_character(tile.only_letter()?)?;
        letters[cell] = CellLetter(grid.size().position(cell), byte);
    }
    Some(letters)
}

/// With a byte for each cell, a word's text lies just where its path does.
#[inline(never)]
fn list_bytewise<P: Copy, Cells: FnMut() -> usize>(
    letters: &[CellLetter],
    words: &[Ranked<P>],
    cells: impl Fn(P) -> Cells,
) -> Listing {
    let count: usize = words.iter().map(Ranked::length).sum();
    let mut text = vec![0; count + STRIDE];
    let mut positions = vec![Position::default(); count + STRIDE];
    let last = letters.len().checked_sub(1).expect("a grid has a cell");
    let mut end = 0;
    let mut stored = Vec::with_capacity(words.len());
    let bytes = &mut text[..];
    let spots = &mut positions[..];
    for word in words {
        let start = end;
        let mut next_cell = cells(word.path);
        end += word.length();
        let mut at = start;
        while at < end {
            for (position, byte) in spots[at..][..STRIDE].iter_mut().zip(&mut bytes[at..][..STRIDE])
            {
                CellLetter(*position, *byte) = letters[next_cell() & last];
            }
            at += STRIDE;
        }
        stored.push(word.stored(start..end, start..end));
    }
    text.truncate(count);
    positions.truncate(count);
    let text = String::from_utf8(text).expect("the letters are ASCII");
    Listing { words: stored, text, positions, other_paths: Vec::new() }
}
