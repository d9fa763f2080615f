//! The frontier search that every kernel shares.
//!
//! The frontier is a stack of paths that can still go on. A round takes a slice off the top and
//! makes three passes over it. None has a branch that depends on a path, apart from a rare one for
//! tiles such as `[QU]`.
//!
//! 1. [`Round::step`] moves each path to the lowest of its open cells. Paths with more open cells
//!    go back on the stack.
//! 2. [`Lanes::fetch`] loads the new paths' entries. The loads do not depend on each other, so
//!    their cache misses overlap.
//! 3. [`Round::visit`] sends words to the hits, and paths with an open cell to the stack.

use bytemuck::{Zeroable, zeroed_box};

use super::group::{Group, MORE_LETTERS, MOST_PLANES, PLANE_CELLS};
use super::lanes::{Fetched, Lanes, SLICE, WIDEST};
use super::paths::{
    Columns, Hits, INDEX, MOST_HITS, ONE_LETTER, OPEN_CELLS, Rows, cell_bits, grid_of,
};
use crate::dictionary::RANK_BITS;
use crate::dictionary::table::{DEAD_END, ENDS_WORD, NO_LETTER, ROOT, RawEntry, fields, set_bits};
use crate::grid::Grid;
use crate::solution::Effort;

const MOST_WAITING: usize = 8192;
/// About a millisecond of work, and more than real grids take to fill the hits. The sweep never
/// reads the clock: it gives up here instead.
const MOST_ROUNDS: usize = 768;

/// The long buffers. The system hands out their pages only as they are touched, which it would
/// not do for a type with a vector's alignment.
#[derive(Zeroable)]
struct Buffers {
    stack: Columns<{ MOST_WAITING + WIDEST }>,
    hits: Columns<{ MOST_HITS + WIDEST }>,
}

/// What one pass of a round hands to the next.
#[derive(Zeroable)]
#[repr(align(64))]
struct Slice {
    moved: Columns<{ SLICE + WIDEST }>,
    fetched: Fetched,
}

pub(super) struct Sweep<L: Lanes> {
    buffers: Box<Buffers>,
    slice: Box<Slice>,
    matchers: Box<[L::Matcher; MOST_PLANES]>,
}

impl<L: Lanes> Sweep<L> {
    pub fn new() -> Self {
        Self { buffers: zeroed_box(), slice: zeroed_box(), matchers: zeroed_box() }
    }

    /// Searches the grids of `group`, or returns `None` if they outgrow the buffers.
    #[inline(always)]
    pub fn run<const PLANES: usize, const PATH: usize>(
        &mut self,
        lanes: L,
        entries: &[RawEntry],
        group: &Group,
        grids: &[Grid],
        mut effort: Option<&mut Effort>,
    ) -> Option<Hits<'_, PLANES, PATH>> {
        for plane in 0..PLANES {
            lanes.prepare(&mut self.matchers[plane], &group.plane_letters(plane), grids.len());
        }
        let (matchers, buffers, Slice { moved, fetched }) =
            (&*self.matchers, &mut *self.buffers, &mut *self.slice);
        let mut round = Round::<L, PLANES, PATH> {
            lanes,
            entries,
            group,
            grids,
            matchers,
            buffers,
            moved,
            fetched,
            waiting: 0,
            hits: 0,
        };
        round.seed();
        for _ in 0..MOST_ROUNDS {
            let (waiting, count) = (round.waiting, round.waiting.min(SLICE));
            if count == 0 {
                let hits = round.hits;
                return Hits::new(&self.buffers.hits, hits);
            } else if waiting + count > MOST_WAITING || round.hits + count >= MOST_HITS {
                break;
            }
            round.step(count);
            if let Some(effort) = &mut effort {
                round.measure(count, waiting, effort);
            }
            lanes.fetch(
                entries,
                &round.moved.places[..count.next_multiple_of(L::WIDTH)],
                round.fetched,
            );
            round.visit(count);
        }
        None
    }
}

struct Round<'a, L: Lanes, const PLANES: usize, const PATH: usize> {
    lanes: L,
    entries: &'a [RawEntry],
    group: &'a Group,
    grids: &'a [Grid],
    matchers: &'a [L::Matcher; MOST_PLANES],
    buffers: &'a mut Buffers,
    moved: &'a mut Columns<{ SLICE + WIDEST }>,
    fetched: &'a mut Fetched,
    /// The rows in use on the stack.
    waiting: usize,
    hits: usize,
}

impl<L: Lanes, const PLANES: usize, const PATH: usize> Round<'_, L, PLANES, PATH> {
    /// Stacks an empty path for each cell that starts a word, with only that cell open.
    #[inline(always)]
    fn seed(&mut self) {
        const ONE_CELL: [u32; PLANE_CELLS] =
            [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768];
        let lanes = self.lanes;
        let [mask, base, _] = fields(&self.entries[ROOT as usize]);
        // A forged root must not start paths on holes or outside the grid.
        let mask = lanes.splat(mask & !(1 << NO_LETTER));
        let zero = lanes.splat(0);
        for grid in 0..self.grids.len() as u32 {
            for plane in 0..PLANES {
                let starts = lanes.cells_with(&self.matchers[plane], lanes.splat(grid), mask);
                for first in (0..PLANE_CELLS).step_by(L::WIDTH) {
                    let (key, place) = (lanes.splat(grid << RANK_BITS), lanes.splat(base & INDEX));
                    let mut rows = Rows { key, place, cells: [zero; PLANES], path: [zero; PATH] };
                    rows.cells[plane] = lanes.and(starts, lanes.load(&ONE_CELL[first..]));
                    self.push(rows, rows.with_open_cell(lanes));
                }
            }
        }
    }

    #[inline(always)]
    fn push(&mut self, rows: Rows<L::Vector, PLANES, PATH>, chosen: u32) {
        self.buffers.stack.store(
            self.lanes,
            self.waiting % MOST_WAITING,
            rows.pack(self.lanes, chosen),
        );
        self.waiting += L::count(chosen);
    }

    /// Takes `count` paths off the stack and moves each to its lowest open cell.
    #[inline(always)]
    fn step(&mut self, count: usize) {
        let lanes = self.lanes;
        // The last vector reaches past the top, where no path may have an open cell.
        for cells in &mut self.buffers.stack.cells[..PLANES] {
            lanes.store(&mut cells[self.waiting..], lanes.splat(0));
        }
        let bottom = self.waiting - count;
        self.waiting = bottom;
        let mut at = 0;
        while at < count {
            let mut rows: Rows<_, PLANES, PATH> =
                self.buffers.stack.load(lanes, (bottom + at) % MOST_WAITING);
            let (chosen, cell) = self.lowest_open(&rows.cells);
            let grid = lanes.shift_right(rows.key, RANK_BITS);
            let letter = self.group.letter::<L, PLANES>(lanes, grid, cell);

            let mut moved = rows;
            let first_letter = lanes.and(letter, lanes.splat(u32::from(!MORE_LETTERS)));
            moved.place = lanes.add(rows.place, lanes.or(first_letter, lanes.splat(ONE_LETTER)));
            for (plane, chosen) in chosen.into_iter().enumerate() {
                let used = lanes.or(lanes.shift_right(rows.cells[plane], 16), chosen);
                let around =
                    lanes.look_up(&self.group.neighbours[plane][..PLANES * PLANE_CELLS], cell);
                moved.cells[plane] =
                    lanes.or(lanes.shift_left(used, 16), lanes.and_not(around, used));
                rows.cells[plane] = lanes.and_not(rows.cells[plane], chosen);
            }
            let mut carried = cell;
            for word in 0..PATH {
                moved.path[word] =
                    lanes.or(lanes.shift_left(rows.path[word], cell_bits(PLANES)), carried);
                carried = lanes.shift_right(rows.path[word], 32 - cell_bits(PLANES));
            }
            self.moved.store(lanes, at % SLICE, moved);
            self.push(rows, rows.with_open_cell(lanes));

            let on_long_tile = lanes.any_of(letter, MORE_LETTERS.into());
            if on_long_tile != 0 {
                let mut cells = [0; WIDEST];
                lanes.store(&mut cells, cell);
                for lane in set_bits(on_long_tile.into()) {
                    finish_tile(self.moved, at + lane, cells[lane], self.entries, self.grids);
                }
            }
            at += L::WIDTH;
        }
    }

    /// The lowest open cell: as a bit in its plane, and as a number.
    #[inline(always)]
    fn lowest_open(&self, cells: &[L::Vector; PLANES]) -> ([L::Vector; PLANES], L::Vector) {
        let lanes = self.lanes;
        let zero = lanes.splat(0);
        let (mut chosen, mut bit, mut cells_before) = ([zero; PLANES], zero, zero);
        for plane in 0..PLANES {
            let open = lanes.and(cells[plane], lanes.splat(OPEN_CELLS));
            chosen[plane] = lanes.where_zero(bit, lanes.and(open, lanes.sub(zero, open)));
            bit = lanes.or(bit, chosen[plane]);
            if plane + 1 < PLANES {
                cells_before =
                    lanes.add(cells_before, lanes.where_zero(bit, lanes.splat(PLANE_CELLS as u32)));
            }
        }
        (chosen, lanes.add(cells_before, lanes.bit_number(bit)))
    }

    /// Loads the entries of the `count` paths that have just moved, and sorts the paths by them.
    #[inline(always)]
    fn visit(&mut self, count: usize) {
        let lanes = self.lanes;
        // The last vector reaches past the slice, where no path may end a word or go on.
        lanes.store(&mut self.fetched.masks[count..], lanes.splat(0));
        let mut at = 0;
        while at < count {
            let mut rows: Rows<_, PLANES, PATH> = self.moved.load(lanes, at % SLICE);
            let Fetched { masks, bases, rank_offsets } = &self.fetched;
            let (mask, base, rank_offset) = (
                lanes.load(&masks[at % SLICE..]),
                lanes.load(&bases[at % SLICE..]),
                lanes.load(&rank_offsets[at % SLICE..]),
            );
            let grid = lanes.shift_right(rows.key, RANK_BITS);
            rows.key = lanes.add(rows.key, rank_offset);

            let words = lanes.any_of(mask, ENDS_WORD);
            self.buffers.hits.store(lanes, self.hits % MOST_HITS, rows.pack(lanes, words));
            self.hits += L::count(words);

            rows.place = lanes.or(lanes.and_not(rows.place, lanes.splat(INDEX)), base);
            for plane in 0..PLANES {
                let allowed = lanes.cells_with(&self.matchers[plane], grid, mask);
                rows.cells[plane] =
                    lanes.and(rows.cells[plane], lanes.or(allowed, lanes.splat(!OPEN_CELLS)));
            }
            self.push(rows, rows.with_open_cell(lanes));
            at += L::WIDTH;
        }
    }

    fn measure(&self, count: usize, waiting: usize, effort: &mut Effort) {
        let moved = &self.moved;
        for row in (0..count).filter(|&row| moved.places[row] & INDEX != DEAD_END) {
            let depth: u32 =
                moved.cells[..PLANES].iter().map(|cells| (cells[row] >> 16).count_ones()).sum();
            effort.count(depth as usize, waiting);
        }
    }
}

/// Takes a path that has moved onto a tile's first letter through the others.
#[cold]
fn finish_tile<const N: usize>(
    moved: &mut Columns<N>,
    row: usize,
    cell: u32,
    entries: &[RawEntry],
    grids: &[Grid],
) {
    let (key, place) = (&mut moved.keys[row], &mut moved.places[row]);
    let tile = grids.get(grid_of(*key)).and_then(|grid| grid.tiles().get(cell as usize));
    for &letter in tile.into_iter().flat_map(|tile| tile.letters().iter().skip(1)) {
        let [mask, base, rank_offset] =
            entries.get((*place & INDEX) as usize).map_or([0; 3], fields);
        *key = key.wrapping_add(rank_offset);
        let index =
            if mask >> letter & 1 == 1 { base.wrapping_add(letter.into()) } else { DEAD_END };
        *place = place.wrapping_add(ONE_LETTER) & !INDEX | index & INDEX;
    }
}
