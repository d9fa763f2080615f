//! The sweep: a search of eight grids at once, in loops that have almost no branches.
//!
//! It visits the same paths as `dfs-trie`. But a depth-first search asks of each neighbour "does a
//! word go on that way?", and the CPU cannot guess the answer. Each wrong guess costs as much as
//! several steps. The sweep keeps many paths waiting, and does the same thing to all of them:
//!
//! ```text
//! stack = an empty path for each cell whose letter starts a word, with only that cell open
//! while the stack is not empty:
//!     slice = take up to 256 paths off the stack
//!
//!     for path in slice:                                          # step
//!         cell = the lowest of path.open
//!         add (path + cell) to moved
//!         remove cell from path.open
//!         if path.open is not empty: push path
//!
//!     for path in moved:                                          # fetch
//!         path.entry = table[path.entry.base + the letter on its last cell]
//!
//!     for path in moved:                                          # visit
//!         if path.entry ends a word: add path to word_paths
//!         path.open = its unused neighbours whose letter path.entry allows
//!         if path.open is not empty: push path
//! ```
//!
//! [`tally`](super::tally) then scores the word paths, and keeps the best of each word.
//!
//! # Why it is quick
//!
//! - **No `if` above is a branch.** Each loop takes a vector of paths at a time. It moves the lanes
//!   that pass the test to the front ([`Lanes::pack`]), stores the whole vector, and advances the
//!   end of the list by the number that passed. The only branch that depends on a path is a rare
//!   one, for tiles such as `[QU]`.
//! - **A path takes one step in a round**, however many are open, so every lane has the same work.
//! - **No step is wasted.** [`Lanes::cells_with`] tests all 16 cells against an entry's letters at
//!   once, so a path only moves where some word goes on.
//! - **Fetching has a loop of its own.** Its loads do not depend on each other, so their cache
//!   misses overlap.
//! - **A path is a few integers**, which [`packing`](super::packing) draws. It holds no text.
//!
//! # An example
//!
//! The words are ERA and RE. A path is written as its letters and cells, with its open cells in
//! braces. An empty path is `·`.
//!
//! ```text
//! grid   E R    cells   0 1
//!        A E            2 3
//!
//! round  moves to                      words found      stack afterwards
//! 0                                                     ·{0}  ·{1}  ·{3}
//! 1      E(0)  R(1)  E(3)                               E(0){1}  R(1){0,3}  E(3){1}
//! 2      ER(0,1)  RE(1,0)  ER(3,1)     RE               R(1){3}  ER(0,1){2}  ER(3,1){2}
//! 3      RE(1,3)  ERA(0,1,2)  ERA(3,1,2)
//!                                      RE, ERA, ERA
//! ```
//!
//! In round 1, E(0) has the neighbours 1, 2 and 3, but only R can follow an E, so only cell 1 is
//! open. In round 2, R(1) moves to cell 0 and goes back on the stack with cell 3 still open. The
//! four word paths have two keys between them, so the grid has two words.

use bytemuck::{Zeroable, zeroed_box};

use super::group::Group;
use super::lanes::{Fetched, Lanes, SLICE, WIDEST};
use super::packing::{
    ENTRY, MORE_LETTERS, MOST_PLANES, ONE_LETTER, OPEN_CELLS, PLANE_CELLS, cell_bits, grid_of,
};
use super::paths::{Columns, MOST_WORD_PATHS, PathVector, WordPaths};
use crate::dictionary::RANK_BITS;
use crate::dictionary::table::{DEAD_END, ENDS_WORD, NO_LETTER, ROOT, RawEntry, fields, set_bits};
use crate::effort::Effort;
use crate::grid::Grid;

const MOST_WAITING: usize = 8192;
/// About a millisecond of work, and more than real grids take to fill the list of word paths.
/// The sweep never reads the clock: it gives up here instead.
const MOST_ROUNDS: usize = 768;

/// The long buffers. The system hands out their pages only as they are touched, which it would
/// not do for a type with a vector's alignment.
#[derive(Zeroable)]
struct Buffers {
    stack: Columns<{ MOST_WAITING + WIDEST }>,
    word_paths: Columns<{ MOST_WORD_PATHS + WIDEST }>,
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

    /// The size of its buffers, which is the same for any grid.
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.buffers) + size_of_val(&*self.slice) + size_of_val(&*self.matchers)
    }

    /// Searches the grids of `group`, or returns `None` if they outgrow the buffers.
    #[inline(always)]
    pub fn run<const PLANES: usize, const PATH_PARTS: usize>(
        &mut self,
        lanes: L,
        entries: &[RawEntry],
        group: &Group,
        grids: &[Grid],
        mut effort: Option<&mut Effort>,
    ) -> Option<WordPaths<'_, PLANES, PATH_PARTS>> {
        for plane in 0..PLANES {
            lanes.prepare(&mut self.matchers[plane], &group.plane_letters(plane), grids.len());
        }
        let (matchers, buffers, Slice { moved, fetched }) =
            (&*self.matchers, &mut *self.buffers, &mut *self.slice);
        let mut round = Round::<L, PLANES, PATH_PARTS> {
            lanes,
            entries,
            group,
            grids,
            matchers,
            buffers,
            moved,
            fetched,
            waiting: 0,
            word_paths: 0,
        };
        round.seed();
        for _ in 0..MOST_ROUNDS {
            let (waiting, count) = (round.waiting, round.waiting.min(SLICE));
            if count == 0 {
                let word_paths = round.word_paths;
                return WordPaths::new(&self.buffers.word_paths, word_paths);
            } else if waiting + count > MOST_WAITING || round.word_paths + count >= MOST_WORD_PATHS
            {
                break;
            }
            round.step(count);
            if let Some(effort) = &mut effort {
                round.measure(count, waiting, effort);
            }
            lanes.fetch(
                entries,
                &round.moved.cursors[..count.next_multiple_of(L::WIDTH)],
                round.fetched,
            );
            round.visit(count);
        }
        None
    }
}

struct Round<'a, L: Lanes, const PLANES: usize, const PATH_PARTS: usize> {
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
    word_paths: usize,
}

impl<L: Lanes, const PLANES: usize, const PATH_PARTS: usize> Round<'_, L, PLANES, PATH_PARTS> {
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
                    let (key, cursor) = (lanes.splat(grid << RANK_BITS), lanes.splat(base & ENTRY));
                    let mut paths =
                        PathVector { key, cursor, cells: [zero; PLANES], path: [zero; PATH_PARTS] };
                    paths.cells[plane] = lanes.and(starts, lanes.load(&ONE_CELL[first..]));
                    self.push(paths, paths.with_open_cell(lanes));
                }
            }
        }
    }

    #[inline(always)]
    fn push(&mut self, paths: PathVector<L::Vector, PLANES, PATH_PARTS>, chosen: u32) {
        self.buffers.stack.store(
            self.lanes,
            self.waiting % MOST_WAITING,
            paths.pack(self.lanes, chosen),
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
            let mut paths: PathVector<_, PLANES, PATH_PARTS> =
                self.buffers.stack.load(lanes, (bottom + at) % MOST_WAITING);
            let (chosen, cell) = self.lowest_open(&paths.cells);
            let grid = lanes.shift_right(paths.key, RANK_BITS);
            let letter = self.group.letter::<L, PLANES>(lanes, grid, cell);

            let mut moved = paths;
            let first_letter = lanes.and(letter, lanes.splat(u32::from(!MORE_LETTERS)));
            moved.cursor = lanes.add(paths.cursor, lanes.or(first_letter, lanes.splat(ONE_LETTER)));
            for (plane, chosen) in chosen.into_iter().enumerate() {
                let used = lanes.or(lanes.shift_right(paths.cells[plane], 16), chosen);
                let around =
                    lanes.look_up(&self.group.neighbours[plane][..PLANES * PLANE_CELLS], cell);
                moved.cells[plane] =
                    lanes.or(lanes.shift_left(used, 16), lanes.and_not(around, used));
                paths.cells[plane] = lanes.and_not(paths.cells[plane], chosen);
            }
            let mut carried = cell;
            for part in 0..PATH_PARTS {
                moved.path[part] =
                    lanes.or(lanes.shift_left(paths.path[part], cell_bits(PLANES)), carried);
                carried = lanes.shift_right(paths.path[part], 32 - cell_bits(PLANES));
            }
            self.moved.store(lanes, at % SLICE, moved);
            self.push(paths, paths.with_open_cell(lanes));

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
            let mut paths: PathVector<_, PLANES, PATH_PARTS> = self.moved.load(lanes, at % SLICE);
            let Fetched { masks, bases, rank_offsets } = &self.fetched;
            let (mask, base, rank_offset) = (
                lanes.load(&masks[at % SLICE..]),
                lanes.load(&bases[at % SLICE..]),
                lanes.load(&rank_offsets[at % SLICE..]),
            );
            let grid = lanes.shift_right(paths.key, RANK_BITS);
            paths.key = lanes.add(paths.key, rank_offset);

            let words = lanes.any_of(mask, ENDS_WORD);
            self.buffers.word_paths.store(
                lanes,
                self.word_paths % MOST_WORD_PATHS,
                paths.pack(lanes, words),
            );
            self.word_paths += L::count(words);

            paths.cursor = lanes.or(lanes.and_not(paths.cursor, lanes.splat(ENTRY)), base);
            for plane in 0..PLANES {
                let allowed = lanes.cells_with(&self.matchers[plane], grid, mask);
                paths.cells[plane] =
                    lanes.and(paths.cells[plane], lanes.or(allowed, lanes.splat(!OPEN_CELLS)));
            }
            self.push(paths, paths.with_open_cell(lanes));
            at += L::WIDTH;
        }
    }

    fn measure(&self, count: usize, waiting: usize, effort: &mut Effort) {
        let moved = &self.moved;
        for row in (0..count).filter(|&row| moved.cursors[row] & ENTRY != DEAD_END) {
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
    let (key, cursor) = (&mut moved.keys[row], &mut moved.cursors[row]);
    let tile = grids.get(grid_of(*key)).and_then(|grid| grid.tiles().get(cell as usize));
    for &letter in tile.into_iter().flat_map(|tile| tile.letters().iter().skip(1)) {
        let [mask, base, rank_offset] =
            entries.get((*cursor & ENTRY) as usize).map_or([0; 3], fields);
        *key = key.wrapping_add(rank_offset);
        let index =
            if mask >> letter & 1 == 1 { base.wrapping_add(letter.into()) } else { DEAD_END };
        *cursor = cursor.wrapping_add(ONE_LETTER) & !ENTRY | index & ENTRY;
    }
}
