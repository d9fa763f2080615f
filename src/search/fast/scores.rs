//! A path's score depends only on its length and the set of cells that it uses, so a few small
//! tables give it without the path.

use super::group::{GRIDS, PLANE_CELLS};
use crate::grid::Grid;
use crate::rules::Rules;
use crate::tile::Tile;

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
        factors[counts as usize] =
            2_u32.pow(counts % (1 << COUNT_BITS)).wrapping_mul(3_u32.pow(counts >> COUNT_BITS));
        counts += 1;
    }
    factors
};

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
            ((points as u32) << COUNT_BITS | u32::from(factor == 3)) << COUNT_BITS
                | u32::from(factor == 2)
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

/// Gives each row of `table` the combination of the items whose bits its number has.
#[inline(always)]
pub(super) fn fill_with_subsets<T: Copy + Default>(
    table: &mut [T; 256],
    items: [T; 8],
    combine: impl Fn(T, T) -> T,
) {
    let subsets = |items: &[T]| -> [T; 16] {
        let item =
            |subset: usize, at: usize| if subset >> at & 1 == 1 { items[at] } else { T::default() };
        std::array::from_fn(|subset| {
            (0..4).fold(T::default(), |all, at| combine(all, item(subset, at)))
        })
    };
    let low = subsets(&items[..4]);
    for (row, high) in table.as_chunks_mut::<16>().0.iter_mut().zip(subsets(&items[4..])) {
        *row = low.map(|low| combine(low, high));
    }
}
