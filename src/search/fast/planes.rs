//! The grid layout for grids of up to 64 cells: a few grids of one size, with a bit for each cell.
//!
//! A grid's cells are split into *planes* of 16, so a 4x4 has one plane and an 8x8 has four. A path
//! has one `cells` for each plane, and its cells in order as one long integer of 32-bit parts:
//!
//! ```text
//!          31                   16 15                    0
//!         ┌───────────────────────┬───────────────────────┐
//! cells   │ used, a bit for each  │ open, a bit for each  │
//!         └───────────────────────┴───────────────────────┘
//!                           11      8 7       4 3        0
//!         ┌────────────────┬─────────┬─────────┬──────────┐
//! parts   │ …              │ cell    │ cell    │ last cell│
//!         └────────────────┴─────────┴─────────┴──────────┘
//! ```
//!
//! A cell takes 4 bits with one plane, and up to 6 with more. Totals need no path, and so carry no
//! parts. The sweep is compiled once for each number of `PLANES` and `PARTS`, so that it moves no
//! more integers than a grid needs.

use std::ops::Range;

use bytemuck::{Zeroable, zeroed_box};

use super::best_paths;
use super::choices::{Choices, MOST_CHOICES};
use super::formula::{Formula, TileSums};
use super::grid_layout::{GridLayout, Step, finish_tiles, needs_finishing};
use super::lanes::{Eight, Lanes, SLICE, ShortTable, WIDEST};
use super::packing::{
    ENTRY_BITS, GRIDS, MORE_LETTERS, MOST_CELLS, MOST_PLANES, ONE_LETTER, PLANE_CELLS, PlaneLetters,
};
use super::paths::{PathVector, Slice, WordPaths, append};
use super::weights::Weights;
use crate::dictionary::RANK_BITS;
use crate::dictionary::table::{NO_LETTER, RawEntry};
use crate::model::grid::{Grid, Size};
use crate::model::rules::Rules;
use crate::model::tile::Tile;
use crate::search::query::Query;

/// The values of `PARTS`. A short path holds all 16 cells of one plane, and a long one 21 cells of
/// any grid.
pub(super) const NO_PATH: usize = 0;
pub(super) const SHORT_PATH: usize = 2;
pub(super) const LONG_PATH: usize = 4;

/// The cells of all the grids, each rounded up to a power of two. More would slow every look-up.
const ALL_CELLS: usize = GRIDS * PLANE_CELLS;

/// How many grids of this size it takes: eight of 4x4, four of 5x5, two of 6x6 or 8x8, or none.
pub(super) fn grids_per_sweep(size: Size) -> usize {
    if size.cells() <= MOST_CELLS { ALL_CELLS / stride(size.cells()) } else { 0 }
}

const fn stride(cells: usize) -> usize {
    cells.div_ceil(PLANE_CELLS).next_power_of_two() * PLANE_CELLS
}

/// The bits of a cell's number in a packed path.
pub(super) const fn cell_bits(planes: usize) -> u32 {
    (planes * PLANE_CELLS - 1).ilog2() + 1
}

pub(super) struct Planes<L: Lanes> {
    /// The size that the table of neighbours was made for, and whether it has diagonals.
    shape: Option<(Size, bool)>,
    /// The rules that the formula was made for, and the length of their shortest word.
    scoring: Option<(Rules, usize)>,
    grid_count: usize,
    through: Option<usize>,
    choices: Choices,
    tables: Box<Tables>,
    matchers: Box<[L::Matcher; MOST_PLANES]>,
    /// Grid after grid. Only the tiles that need finishing are kept up to date.
    tiles: [Tile; ALL_CELLS],
}

#[derive(Zeroable)]
struct Tables {
    /// For each plane and each cell, the cell's neighbours in that plane.
    neighbours: [ShortTable; MOST_PLANES],
    /// For each plane, the letters that open its cells. A cell with choices has none.
    opening: [PlaneLetters; MOST_PLANES],
    /// Grid after grid, the byte that a step adds to the cursor, in *quads* of four with the first
    /// lowest. A cell with choices adds 0, since its letter is there already.
    adding: [u32; ALL_CELLS / 4],
    /// For each set of choices, each plane and each grid, the cells that offer it.
    offering: [[Eight; MOST_PLANES]; MOST_CHOICES],
    weights: Weights,
    formula: Formula,
}

impl<L: Lanes> Planes<L> {
    pub fn new() -> Self {
        Self {
            shape: None,
            scoring: None,
            grid_count: 0,
            through: None,
            choices: Choices::default(),
            tables: zeroed_box(),
            matchers: zeroed_box(),
            tiles: [Tile::HOLE; ALL_CELLS],
        }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Tables>() + size_of_val(&*self.matchers) + size_of::<Self>()
    }

    /// Loads grids of one size, up to the first that does not fit, and returns their number.
    pub fn load(&mut self, lanes: L, grids: &[Grid], query: &Query) -> usize {
        let size = grids[0].size();
        let has_diagonals = query.rules.has_diagonals();
        if self.shape.replace((size, has_diagonals)) != Some((size, has_diagonals)) {
            self.load_neighbours(size, has_diagonals);
        }
        self.tables.offering[..self.choices.letters().len()].fill(Zeroable::zeroed());
        self.choices.clear();
        self.through = query.through.and_then(|position| size.cell(position).ok());
        let shortest = *query.lengths().start();
        if !self
            .scoring
            .as_ref()
            .is_some_and(|(rules, known)| rules.is(&query.rules) && *known == shortest)
        {
            self.scoring = Some((query.rules.clone(), shortest));
            self.tables.formula = Formula::new(query);
        }
        self.grid_count = 0;
        for grid in grids.iter().take(grids_per_sweep(size)) {
            let slot = self.grid_count;
            if self.load_letters(slot, grid).is_none() {
                break;
            }
            let mut all_tiles = TileSums::default();
            if query.rules.uses_letter_values() {
                let Some(tally) = self.tables.weights.load(slot, grid, &query.rules) else { break };
                all_tiles = tally;
            }
            if !all_tiles.fits(&query.rules) {
                break;
            }
            self.grid_count += 1;
        }

        let planes = self.matchers.iter_mut().zip(&self.tables.opening);
        lanes.with_features(
            #[inline(always)]
            || {
                for (matcher, letters) in planes.take(size.cells().div_ceil(PLANE_CELLS)) {
                    lanes.prepare(matcher, letters, self.grid_count);
                }
            },
        );
        self.grid_count
    }

    fn load_neighbours(&mut self, size: Size, has_diagonals: bool) {
        for cell in 0..size.cells() {
            let mut planes = [0; MOST_PLANES];
            for next in size.neighbours(cell, has_diagonals) {
                planes[next / PLANE_CELLS] |= 1 << (next % PLANE_CELLS);
            }
            for (table, around) in self.tables.neighbours.iter_mut().zip(planes) {
                table.set(cell, around);
            }
        }
    }

    fn load_letters(&mut self, slot: usize, grid: &Grid) -> Option<()> {
        for (plane, tiles) in grid.tiles().chunks(PLANE_CELLS).enumerate() {
            let mut opening = [NO_LETTER; PLANE_CELLS];
            let mut adding = [0; PLANE_CELLS];
            let first = slot * stride(grid.size().cells()) + plane * PLANE_CELLS;
            for (cell, tile) in tiles.iter().enumerate() {
                if let Some(letter) = tile.only_letter() {
                    opening[cell] = letter;
                    adding[cell] = letter;
                } else if tile.has_choices() {
                    self.tables.offering[self.choices.add(tile)?][plane][slot] |= 1 << cell;
                } else if needs_finishing(tile) {
                    let letter = tile.letters()[0];
                    opening[cell] = letter;
                    adding[cell] = letter | MORE_LETTERS;
                    self.tiles[first + cell] = *tile;
                }
            }
            self.tables.opening[plane][slot] = opening;
            self.tables.adding.as_chunks_mut::<4>().0[first / PLANE_CELLS] =
                bytemuck::cast::<_, [u32; 4]>(adding).map(u32::from_le);
        }
        Some(())
    }
}

impl<L: Lanes, const PLANES: usize, const PARTS: usize> GridLayout<L, PLANES, PARTS> for Planes<L> {
    const LONGEST: usize = match PARTS {
        LONG_PATH => (u128::BITS / cell_bits(PLANES)) as usize,
        _ => best_paths::LONGEST,
    };

    fn choices(&self) -> &Choices {
        &self.choices
    }

    fn start_count(&self) -> usize {
        self.grid_count * PLANES * PLANE_CELLS
    }

    #[inline(always)]
    fn place_starts(&mut self, starts: Range<usize>, moved: &mut Slice) {
        for (row, start) in (0..SLICE).zip(starts) {
            let grid = start / (PLANES * PLANE_CELLS);
            let cell = start % (PLANES * PLANE_CELLS);
            moved.keys[row] = (grid as u32) << RANK_BITS;
            for plane in 0..PLANES {
                moved.cells[plane][row] =
                    u32::from(cell / PLANE_CELLS == plane) << (cell % PLANE_CELLS);
            }
        }
    }

    #[inline(always)]
    fn advance(
        &self,
        lanes: L,
        entries: &[RawEntry],
        mut paths: PathVector<L::Vector, PLANES, PARTS>,
        Step { bits, number: cell }: Step<L::Vector, PLANES>,
        moved: &mut Slice,
        at: usize,
    ) {
        let grid = lanes.shift_right(paths.key, RANK_BITS);
        let place = lanes.add(lanes.shift_left(grid, stride(PLANES * PLANE_CELLS).ilog2()), cell);
        let letter = lanes.look_up_byte(&self.tables.adding, place);
        let first_letter = lanes.and(letter, lanes.splat(u32::from(!MORE_LETTERS)));
        paths.cursor = lanes.add(paths.cursor, lanes.or(first_letter, lanes.splat(ONE_LETTER)));
        for (plane, bit) in bits.into_iter().enumerate() {
            let used = lanes.or(lanes.shift_right(paths.cells[plane], 16), bit);
            let around =
                lanes.look_up_short(&self.tables.neighbours[plane], PLANES * PLANE_CELLS, cell);
            paths.cells[plane] = lanes.or(lanes.shift_left(used, 16), lanes.and_not(around, used));
        }
        append(lanes, &mut paths.parts, cell, cell_bits(PLANES));
        moved.store(lanes, at, paths);

        let unfinished = lanes.any_of(letter, MORE_LETTERS.into());
        if unfinished != 0 {
            let mut places = [0; WIDEST];
            lanes.store(&mut places, place);
            finish_tiles(moved, at, unfinished, &self.tiles, &places, entries);
        }
    }

    #[inline(always)]
    fn cells_with(
        &self,
        lanes: L,
        plane: usize,
        key: L::Vector,
        mask: L::Vector,
        _: usize,
    ) -> L::Vector {
        lanes.cells_with(&self.matchers[plane], lanes.shift_right(key, RANK_BITS), mask)
    }

    #[inline(always)]
    fn cells_offering(
        &self,
        lanes: L,
        plane: usize,
        key: L::Vector,
        choice: usize,
        _: usize,
    ) -> L::Vector {
        lanes.look_up_eight(&self.tables.offering[choice][plane], lanes.shift_right(key, RANK_BITS))
    }

    fn through<'a>(&self, moved: &'a Slice) -> Option<(&'a [u32], u32)> {
        let cell = self.through?;
        Some((&moved.cells[cell / PLANE_CELLS], 1 << (16 + cell % PLANE_CELLS)))
    }

    #[inline(always)]
    fn score(
        &self,
        lanes: L,
        query: &Query,
        words: &WordPaths,
        count: usize,
        longest: usize,
        packed_scores: &mut [u32],
    ) -> Option<()> {
        let Tables { weights, formula, .. } = &*self.tables;
        let uses_tiles = query.rules.uses_letter_values();
        for at in (0..count).step_by(L::WIDTH) {
            let paths: PathVector<_, PLANES, NO_PATH> = words.load(lanes, at);
            let length = lanes.shift_right(paths.cursor, ENTRY_BITS);
            let mut tally = None;
            if uses_tiles {
                tally = Some(weights.tally(
                    lanes,
                    lanes.shift_right(paths.key, RANK_BITS),
                    &paths.cells,
                ));
            }
            lanes.store(
                &mut packed_scores[at..],
                formula.packed_scores(lanes, length, longest, tally),
            );
        }
        Some(())
    }

    #[inline(always)]
    fn path(words: &WordPaths, row: usize) -> u128 {
        let mut depth = 0;
        for cells in &words.cells[..PLANES] {
            depth += (cells[row] >> 16).count_ones();
        }
        let path = words.joined(0..PARTS, row);
        let unused = (32 * PARTS as u32).wrapping_sub(depth * cell_bits(PLANES));
        // A short path stays in one register.
        if PARTS <= SHORT_PATH {
            u128::from((path as u64).wrapping_shl(unused)) << 64
        } else {
            path.wrapping_shl(unused)
        }
    }
}
