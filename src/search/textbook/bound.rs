//! A score that no word which starts with a given path can pass.
//!
//! For each number of letters that could still end a word, it supposes the best of everything: that
//! many of the best unused tiles, and as many of the best unused word bonuses, wherever they lie.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::cell_graph::CellGraph;
use super::endings::Endings;
use super::path::Path;
use crate::model::grid::Grid;

use crate::model::rules::{Rules, Sums, Values};
use crate::model::tile::{Kind, Tile};
use crate::search::cells::{CellId, tiled_cells};
use crate::search::query::Query;

/// A figure of each tile, with its cell, from the highest down.
struct Ranking(Vec<(u64, CellId)>);

impl Ranking {
    fn by(grid: &Grid, figure: impl Fn(&Tile) -> u64) -> Self {
        let mut tiles = Vec::new();
        for cell in tiled_cells(grid) {
            tiles.push((figure(&grid.tiles()[usize::from(cell)]), cell));
        }
        tiles.sort_by_key(|&(figure, _)| Reverse(figure));
        Self(tiles)
    }

    fn unused(&self, map: &CellGraph, path: &Path) -> impl Iterator<Item = u64> {
        self.0.iter().filter(|&&(_, cell)| !map.passes(path, cell)).map(|&(figure, _)| figure)
    }
}

pub(super) struct Bound {
    rules: Rules,
    lengths: RangeInclusive<usize>,
    points: Ranking,
    surpluses: Ranking,
    word_factors: Ranking,
}

impl Bound {
    pub fn new(grid: &Grid, query: &Query) -> Self {
        let values = query.rules.values(grid.language());
        Self {
            rules: query.rules.clone(),
            lengths: query.lengths(),
            points: Ranking::by(grid, |tile| values.points(tile)),
            surpluses: Ranking::by(grid, |tile| surplus(tile, values)),
            word_factors: Ranking::by(grid, Tile::word_factor),
        }
    }

    /// `so_far` are the sums of the path's own tiles.
    pub fn of(&self, map: &CellGraph, path: &Path, so_far: Sums, endings: Endings) -> u64 {
        let mut points = self.points.unused(map, path);
        let mut surpluses = self.surpluses.unused(map, path);
        let mut word_factors = self.word_factors.unused(map, path);
        // The tiles to come are worth no more than either of these.
        let mut by_tiles = 0_u64;
        let mut by_letters = endings.dearest;
        let mut word_bonus = so_far.word_bonus;

        let mut highest = 0;
        let mut lengths_to_come = endings.lengths;
        for length in path.length()..=*self.lengths.end() {
            if lengths_to_come & 1 == 1 && self.lengths.contains(&length) {
                let points = so_far.points + by_tiles.min(by_letters);
                let terms = self.rules.terms(length, Sums { points, word_bonus });
                highest = highest.max(terms.evaluate());
            }
            lengths_to_come >>= 1;
            if lengths_to_come == 0 {
                break;
            }
            // One more letter takes at most one more tile.
            by_tiles += points.next().unwrap_or(0);
            by_letters = by_letters.saturating_add(surpluses.next().unwrap_or(0));
            word_bonus = word_bonus.saturating_mul(word_factors.next().unwrap_or(1).into());
        }
        highest.try_into().unwrap_or(u64::MAX)
    }
}

/// The most that a tile's points can be over the value of the letters that it spells.
fn surplus(tile: &Tile, values: Values) -> u64 {
    let letters = tile.written().iter().map(|&letter| values.of_letter(letter));
    let spelled = match tile.kind {
        _ if tile.is_blank() => 0,
        Kind::Either => letters.min().unwrap_or(0),
        _ => letters.sum(),
    };
    values.points(tile).saturating_sub(spelled)
}
