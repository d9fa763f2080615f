//! The search for grids with many blanks.
//!
//! On a 3x3 of blanks, each of 10,305 paths spells every word of its length, and a search that
//! visits each pair has a billion to visit. But those paths show only nine *patterns*: `?`, `??`,
//! and so on. A path's score does not depend on the letters that its blanks stand for, so the best
//! path of a pattern is the best for every word that fits it. This search walks the patterns, and
//! keeps the paths and the prefixes of each in two lists that it never multiplies:
//!
//! ```text
//! walk(paths, prefixes):
//!     for each of the prefixes that is a word: enter it, with the best of the paths
//!     for each different tile on the grid:
//!         longer_prefixes = each prefix, with each letter of the tile that can follow it
//!         longer_paths = each path, with each free neighbour that holds the tile
//!         if neither is empty: walk(longer_paths, longer_prefixes)
//! ```
//!
//! Paths that have used the same cells and have the same ones open have the same future, so only
//! the first of them is kept.

use std::cmp::Reverse;
use std::ops::Range;

use super::abort::Abort;
use super::best_paths::{BestPathTable, HIGHEST_SCORE, LONGEST, PackedPath, packed_score};
use super::packing::MOST_CELLS;
use crate::dictionary::table::{ENDS_WORD, NARROW_MASK, ROOT, RawEntry, fields, set_bits};
use crate::memory::out_of_memory;
use crate::model::grid::Grid;
use crate::model::rules::Sums;
use crate::model::tile::Tile;
use crate::search::clock::Clock;
use crate::search::query::Query;

pub(super) const CELL_BITS: u32 = MOST_CELLS.ilog2();
const MOST_DEPTH: u32 = u128::BITS / CELL_BITS;

/// These hold the lists to 32 and 48 MB. A 4x4 has half as many paths.
const MOST_PATHS: usize = 1 << 20;
const MOST_PREFIXES: usize = 1 << 22;
const WORDS_AT_ONCE: usize = 1024;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Path {
    used: u64,
    /// The unused cells that it can go to.
    open: u64,
    /// The pattern's cells, with the first in the highest bits.
    cells: u128,
}

#[derive(Clone, Copy)]
struct Prefix {
    mask: u32,
    base: u32,
    rank: u32,
}

/// A pattern, as its parts of the two lists.
struct PatternRanges {
    paths: Range<usize>,
    prefixes: Range<usize>,
    depth: u32,
    length: usize,
}

/// Enters every word of a grid of up to 64 cells in `best_paths`.
pub(super) fn search(
    entries: &[RawEntry],
    grid: &Grid,
    query: &Query,
    clock: &mut Clock,
    best_paths: &mut BestPathTable<impl PackedPath>,
) -> Result<(), Abort> {
    let mut tiles: Vec<(Tile, u64)> = Vec::new();
    for (cell, &(mut tile)) in grid.tiles().iter().enumerate().filter(|(_, tile)| !tile.is_hole()) {
        tile.bonus = None;
        match tiles.iter_mut().find(|(other, _)| *other == tile) {
            Some((_, cells)) => *cells |= 1 << cell,
            None => tiles.push((tile, 1 << cell)),
        }
    }
    let around = |cell| grid.neighbours(cell).fold(0, |cells, next| cells | 1 << next);
    let through = query.through.map(|position| grid.size().cell(position)).transpose()?;
    let mut walk = PatternWalk {
        entries,
        grid,
        query,
        clock,
        best_paths,
        tiles: &tiles,
        neighbours: (0..grid.size().cells()).map(around).collect(),
        required: through.map_or(0, |cell| 1 << cell),
        paths: vec![Path { used: 0, open: u64::MAX, cells: 0 }],
        prefixes: vec![prefix_at(entries, ROOT, 0)],
        ranks: Vec::new(),
        packed_scores: Vec::new(),
    };
    walk.walk(&PatternRanges { paths: 0..1, prefixes: 0..1, depth: 0, length: 0 })
}

#[inline]
fn prefix_at(entries: &[RawEntry], index: u32, rank: u32) -> Prefix {
    let [mask, base, rank_offset] = entries.get(index as usize).map_or([0; 3], fields);
    Prefix { mask, base, rank: rank.wrapping_add(rank_offset) }
}

struct PatternWalk<'a, 'c, P> {
    entries: &'a [RawEntry],
    grid: &'a Grid,
    query: &'a Query,
    clock: &'a mut Clock<'c>,
    best_paths: &'a mut BestPathTable<P>,
    /// Each different tile, bonuses aside, and the cells that hold it.
    tiles: &'a [(Tile, u64)],
    neighbours: Vec<u64>,
    /// The cell that words must pass through, if there is one.
    required: u64,
    /// The lists of the pattern in hand come last, after those of each shorter one.
    paths: Vec<Path>,
    prefixes: Vec<Prefix>,
    ranks: Vec<u32>,
    packed_scores: Vec<u32>,
}

impl<P: PackedPath> PatternWalk<'_, '_, P> {
    fn walk(&mut self, pattern: &PatternRanges) -> Result<(), Abort> {
        self.clock.tick_for(pattern.paths.len() + pattern.prefixes.len())?;
        let open = self.paths[pattern.paths.clone()].iter().fold(0, |all, path| all | path.open);
        let mask = self.prefixes[pattern.prefixes.clone()].iter().fold(0, |all, at| all | at.mask);
        if mask & ENDS_WORD != 0 && self.query.lengths().contains(&pattern.length) {
            self.enter_words(pattern)?;
        }
        for (tile, cells) in self.tiles {
            let length = pattern.length + tile.len();
            if open & cells == 0
                || u64::from(mask & NARROW_MASK) & tile.first_letters() == 0
                || length > *self.query.lengths().end()
            {
                continue;
            } else if pattern.depth == MOST_DEPTH || length > LONGEST {
                return Err(Abort::Outgrown);
            }
            let prefixes = self.extend_prefixes(pattern, tile)?;
            if !prefixes.is_empty() {
                let paths = self.extend_paths(pattern, *cells)?;
                self.walk(&PatternRanges { paths, prefixes, depth: pattern.depth + 1, length })?;
            }
            self.paths.truncate(pattern.paths.end);
            self.prefixes.truncate(pattern.prefixes.end);
        }
        Ok(())
    }

    fn extend_prefixes(
        &mut self,
        pattern: &PatternRanges,
        tile: &Tile,
    ) -> Result<Range<usize>, Abort> {
        let step = |from: Prefix, letter: u32| {
            prefix_at(self.entries, from.base.wrapping_add(letter), from.rank)
        };
        let first_letters = tile.first_letters() as u32 & NARROW_MASK;
        let rest = &tile.letters()[1..];
        for at in pattern.prefixes.clone() {
            let from = self.prefixes[at];
            self.prefixes
                .try_reserve(first_letters.count_ones() as usize)
                .map_err(|_| out_of_memory())?;
            'letters: for letter in set_bits((from.mask & first_letters).into()) {
                let mut prefix = step(from, letter as u32);
                for &next in rest {
                    if prefix.mask >> next & 1 == 0 {
                        continue 'letters;
                    }
                    prefix = step(prefix, next.into());
                }
                self.prefixes.push(prefix);
            }
            if self.prefixes.len() >= MOST_PREFIXES {
                return Err(Abort::Outgrown);
            }
        }
        Ok(pattern.prefixes.end..self.prefixes.len())
    }

    fn extend_paths(&mut self, pattern: &PatternRanges, cells: u64) -> Result<Range<usize>, Abort> {
        let shift = u128::BITS - CELL_BITS * (pattern.depth + 1);
        for at in pattern.paths.clone() {
            let from = self.paths[at];
            self.paths
                .try_reserve((from.open & cells).count_ones() as usize)
                .map_err(|_| out_of_memory())?;
            self.paths.extend(set_bits(from.open & cells).map(|cell| Path {
                used: from.used | 1 << cell,
                open: self.neighbours[cell] & !from.used,
                cells: from.cells | (cell as u128) << shift,
            }));
            if self.paths.len() >= MOST_PATHS {
                return Err(Abort::Outgrown);
            }
        }
        let longer = &mut self.paths[pattern.paths.end..];
        longer.sort_unstable();
        let mut kept = longer.len().min(1);
        for at in 1..longer.len() {
            if (longer[at].used, longer[at].open) != (longer[kept - 1].used, longer[kept - 1].open)
            {
                longer[kept] = longer[at];
                kept += 1;
            }
        }
        self.paths.truncate(pattern.paths.end + kept);
        Ok(pattern.paths.end..self.paths.len())
    }

    fn enter_words(&mut self, pattern: &PatternRanges) -> Result<(), Abort> {
        let values = self.query.rules.values(self.grid.language());
        let scored = |path: &Path| {
            let tiles = set_bits(path.used).map(|cell| &self.grid.tiles()[cell]);
            let sums = Sums::of_all(tiles, values);
            (self.query.rules.terms(pattern.length, sums).evaluate(), Reverse(path.cells))
        };
        let paths = self.paths[pattern.paths.clone()].iter();
        let best =
            paths.filter(|path| path.used & self.required == self.required).map(scored).max();
        let Some((score, Reverse(cells))) = best else { return Ok(()) };
        let score = u32::try_from(score)
            .ok()
            .filter(|&score| score <= HIGHEST_SCORE)
            .ok_or(Abort::Outgrown)?;
        for prefixes in self.prefixes[pattern.prefixes.clone()].chunks(WORDS_AT_ONCE) {
            let words = prefixes.iter().filter(|prefix| prefix.mask & ENDS_WORD != 0);
            self.ranks.clear();
            self.ranks.extend(words.map(|word| word.rank));
            self.packed_scores.clear();
            self.packed_scores.resize(self.ranks.len(), packed_score(score, pattern.length));
            self.best_paths.add(&self.ranks, &self.packed_scores, |_| cells)?;
        }
        Ok(())
    }
}
