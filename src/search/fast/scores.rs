//! A path's score depends only on its length and the set of cells that it uses, so a few small
//! tables give it without the path.
//!
//! The tables are samples of the formula in [`Terms`](crate::Terms). It is linear in the points on
//! the tiles, and a word bonus acts as that many times the points, so two samples for each length
//! fix it. The tiles' points and bonuses come from tables over sets of cells.

use super::packing::{GRIDS, LONGEST, PLANE_CELLS};
use super::subsets::fill_with_subsets;
use crate::grid::Grid;
use crate::rules::{Rules, Sums};
use crate::tile::{Bonus, Tile};

/// A grid goes through the sweep only if no word on it could score more than these bits hold.
pub(super) const SCORE_BITS: u32 = 16;

/// The cells that one table covers.
const TABLE_CELLS: usize = 8;

/// Three sums over a set of cells share an integer, so that one addition adds them all. The
/// points lie above the counts of triple and double words.
const COUNT_BITS: u32 = 4;
const COUNTS: usize = 1 << (2 * COUNT_BITS);

/// The product of the word bonuses, for each value of their two counts.
static WORD_FACTORS: [u32; COUNTS] = {
    let mut factors = [0; COUNTS];
    let mut counts = 0;
    while counts < COUNTS as u32 {
        let doubles = Bonus::DoubleWord.word_factor().pow(counts % (1 << COUNT_BITS));
        let triples = Bonus::TripleWord.word_factor().pow(counts >> COUNT_BITS);
        factors[counts as usize] = (doubles * triples) as u32;
        counts += 1;
    }
    factors
};

/// The formula, for each length of word.
pub(super) struct LengthScores {
    /// The score with no points on the tiles.
    pub fixed: [u32; LONGEST + 1],
    /// What each point on the tiles adds to that.
    pub per_point: [u32; LONGEST + 1],
}

impl LengthScores {
    /// Each sample is put through `pack`. Words shorter than `shortest` get zeros.
    #[inline(always)]
    pub fn new(rules: &Rules, shortest: usize, pack: impl Fn(u32) -> u32) -> Self {
        let mut scores = Self { fixed: [0; LONGEST + 1], per_point: [0; LONGEST + 1] };
        for length in shortest..LONGEST + 1 {
            let sample =
                |points| pack(rules.terms(length, Sums { points, ..Sums::NONE }).evaluate() as u32);
            scores.fixed[length] = sample(0);
            scores.per_point[length] = sample(1).wrapping_sub(sample(0));
        }
        scores
    }
}

/// The sums over each subset of eight cells.
type Table = [u32; 1 << TABLE_CELLS];

#[derive(Default)]
pub(super) struct Scores {
    /// For each plane and each grid, a table for each half of the plane.
    planes: Vec<[[Table; PLANE_CELLS / TABLE_CELLS]; GRIDS]>,
}

impl Scores {
    /// Fills one grid's tables, unless its sums or scores could outgrow their bits.
    pub fn load(&mut self, slot: usize, grid: &Grid, rules: &Rules) -> bool {
        if !rules.uses_letter_values() {
            return rules.ceiling(0, 1) >> SCORE_BITS == 0;
        }
        let (mut all_points, mut all_factors) = (0, 1_u64);
        let mut sums_of = |tile: &Tile| {
            let (points, factor) = (tile.points(grid.language()), tile.word_factor());
            all_points += points;
            all_factors = all_factors.saturating_mul(factor);
            let count = |bonus| u32::from(tile.bonus == Some(bonus));
            ((points as u32) << COUNT_BITS | count(Bonus::TripleWord)) << COUNT_BITS
                | count(Bonus::DoubleWord)
        };
        self.planes.resize(grid.tiles().len().div_ceil(PLANE_CELLS), bytemuck::Zeroable::zeroed());
        let tables = self.planes.iter_mut().flat_map(|plane| &mut plane[slot]);
        for (table, tiles) in tables.zip(grid.tiles().chunks(TABLE_CELLS)) {
            let sums: [u32; TABLE_CELLS] =
                std::array::from_fn(|cell| tiles.get(cell).map_or(0, &mut sums_of));
            fill_with_subsets(table, sums, u32::wrapping_add);
        }
        // A product this small has too few factors to overflow either count.
        [all_points.into(), all_factors.into(), rules.ceiling(all_points, all_factors)]
            .iter()
            .all(|bound| bound >> SCORE_BITS == 0)
    }

    /// Gives, from a grid and the cells used, the points on those cells times their word bonuses.
    #[inline(always)]
    pub fn tile_scorer<const PLANES: usize>(&self) -> impl Fn(usize, [u16; PLANES]) -> u32 {
        let planes = &self.planes[..PLANES];
        move |grid, used| {
            let mut sums = 0_u32;
            for (tables, cells) in planes.iter().zip(used) {
                for (table, subset) in tables[grid].iter().zip(cells.to_le_bytes()) {
                    sums = sums.wrapping_add(table[usize::from(subset)]);
                }
            }
            (sums / COUNTS as u32).wrapping_mul(WORD_FACTORS[sums as usize % COUNTS])
        }
    }
}
