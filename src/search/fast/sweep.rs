//! The sweep: a search of up to eight grids at once, in loops that have almost no branches.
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
//!         take out of path.entry what `max_length` and `through` forbid
//!
//!     for path in moved:                                          # fit
//!         path.fitting = the cells whose letter path.entry allows
//!
//!     for path in moved:                                          # visit
//!         if path.entry ends a word: add path to word_paths
//!         path.open = its unused neighbours that are in path.fitting
//!         if path.open is not empty: push path
//!
//!     for path in moved, if it has an unused blank beside it:     # fork
//!         for each letter that path.entry allows:
//!             push path, with that letter chosen and only the blanks open
//!
//!     when word_paths is full: score them, and keep the best of each word
//! ```
//!
//! An either/or tile forks as a blank does, over fewer letters. The [`GridLayout`] knows the cells and
//! their scores, and the [`BestPathTable`] keeps the words. If only the totals of several grids
//! are wanted, the quicker [`ScoredPaths`] does.
//!
//! # Why it is quick
//!
//! - **No `if` about a path is a branch.** Each loop takes a vector of paths at a time. It moves
//!   the lanes that pass the test to the front ([`Lanes::pack`]), stores the whole vector, and
//!   advances the end of the list by the number that passed. The one exception is rare: a path on a
//!   tile such as `[QU]`.
//! - **A path takes one step in a round**, however many are open, so every lane has the same work.
//! - **No step is wasted.** [`GridLayout::cells_with`] tests all the cells against an entry's letters at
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

use std::hint::select_unpredictable;
use std::ops::Range;

use bytemuck::{Zeroable, zeroed_box};

use super::abort::Abort;
use super::best_paths::{BestPathTable, LONGEST, PackedPath};
use super::grid_layout::{GridLayout, Step};
use super::lanes::{Fetched, Lanes, SLICE, WIDEST};
use super::packing::{
    ENTRY, GRIDS, MOST_PLANES, ONE_LETTER, OPEN_CELLS, PLANE_CELLS, grid_of, letters_in,
};
use super::paths::{Columns, PathVector, Slice, WORD_PATHS, WordPaths};
use super::scored_paths::ScoredPaths;
use crate::dictionary::table::{DEAD_END, ENDS_WORD, NO_LETTER, ROOT, RawEntry};
use crate::model::effort::Effort;
use crate::search::clock::Clock;
use crate::search::query::Query;

/// The rows of the stack of waiting paths. A search that needs more goes to a slower route.
const MOST_WAITING: usize = 1 << 15;
/// About a millisecond of work. Most sweeps end sooner, and never read the clock.
const ROUNDS_PER_READING: usize = 512;

/// The system hands out its pages only as they are touched, which it would not do for a type with
/// a vector's alignment.
type Stack = Columns<{ MOST_WAITING + WIDEST }>;

/// What one pass hands to the next.
#[derive(Zeroable)]
#[repr(align(64))]
struct Buffers {
    moved: Slice,
    fetched: Fetched,
    /// For each plane, the cells whose letter can come next on each path that has moved.
    fitting: [[u32; SLICE + WIDEST]; MOST_PLANES],
    /// Paths that can go on to a cell with choices, and the letters that each has yet to try.
    forks: Slice,
    fork_letters: [u32; SLICE + WIDEST],
}

/// Like the stack, it is large, and one small grid touches little of it.
#[derive(Zeroable)]
struct Words {
    paths: WordPaths,
    packed_scores: [u32; WORD_PATHS + WIDEST],
}

pub(super) struct Sweep {
    stack: Box<Stack>,
    buffers: Box<Buffers>,
    words: Box<Words>,
}

/// What a sweep is to do, on whichever grid layout.
pub(super) struct Task<'a> {
    pub entries: &'a [RawEntry],
    pub query: &'a Query,
    pub clock: &'a Clock<'a>,
    pub most_rounds: usize,
    /// It takes the words in place of the best-path table.
    pub scored_paths: Option<&'a mut ScoredPaths>,
    /// Only [planes](super::planes) can measure this, or tell the next.
    pub effort: Option<&'a mut Effort>,
    /// For each grid, a bit for each cell that is on a path of a word.
    pub used_cells: Option<&'a mut [u64; GRIDS]>,
}

impl Sweep {
    /// The size of its buffers, which is the same for any grid.
    pub const BYTES: usize = size_of::<Stack>() + size_of::<Buffers>() + size_of::<Words>();

    pub fn new() -> Self {
        Self { stack: zeroed_box(), buffers: zeroed_box(), words: zeroed_box() }
    }

    /// Enters every word of the grid layout's grids in `best_paths`.
    pub fn run<L: Lanes, const PLANES: usize, const PARTS: usize>(
        &mut self,
        lanes: L,
        grid_layout: &mut impl GridLayout<L, PLANES, PARTS>,
        best_paths: &mut BestPathTable<impl PackedPath>,
        task: Task,
    ) -> Result<(), Abort> {
        let stack = &mut *self.stack;
        let buffers = &mut *self.buffers;
        let words = &mut *self.words;
        lanes.with_features(
            #[inline(always)]
            || {
                Rounds {
                    lanes,
                    grid_layout,
                    task,
                    stack,
                    buffers,
                    words,
                    waiting: 0,
                    word_paths: 0,
                }
                .run(best_paths)
            },
        )
    }
}

struct Rounds<'a, 't, L, T, const PLANES: usize, const PARTS: usize> {
    lanes: L,
    grid_layout: &'a mut T,
    task: Task<'t>,
    stack: &'a mut Stack,
    buffers: &'a mut Buffers,
    words: &'a mut Words,
    /// The rows in use on the stack, and among the word paths.
    waiting: usize,
    word_paths: usize,
}

impl<L: Lanes, T: GridLayout<L, PLANES, PARTS>, const PLANES: usize, const PARTS: usize>
    Rounds<'_, '_, L, T, PLANES, PARTS>
{
    #[inline(always)]
    fn run(mut self, best_paths: &mut BestPathTable<impl PackedPath>) -> Result<(), Abort> {
        let mut starts = 0..self.grid_layout.start_count();
        for round in 1..=self.task.most_rounds {
            let count = match self.waiting {
                ..SLICE if !starts.is_empty() => self.start(&mut starts),
                _ => self.step(),
            };
            let Buffers { moved, fetched, .. } = &mut *self.buffers;
            let cursors = &moved.cursors[..count.next_multiple_of(L::WIDTH)];
            self.lanes.fetch(self.task.entries, cursors, fetched);
            self.narrow(count);
            self.check_room(count)?;
            self.fit(count);
            self.visit(count);
            for choice in 0..self.grid_layout.choices().letters().len() {
                self.fork(count, choice)?;
            }

            let is_done = self.waiting == 0 && starts.is_empty();
            if is_done || self.word_paths + SLICE >= WORD_PATHS {
                self.enter_words(best_paths)?;
            }
            if is_done {
                return Ok(());
            } else if round % ROUNDS_PER_READING == 0 {
                self.task.clock.check()?;
            }
        }
        Err(Abort::Outgrown)
    }

    #[inline(always)]
    fn check_room(&self, more: usize) -> Result<(), Abort> {
        if self.waiting + more < MOST_WAITING { Ok(()) } else { Err(Abort::Outgrown) }
    }

    #[inline(always)]
    fn push(&mut self, paths: PathVector<L::Vector, PLANES, PARTS>, chosen: u32) {
        self.stack.store(self.lanes, self.waiting, paths.pack(self.lanes, chosen));
        self.waiting += L::count(chosen);
    }

    /// In place of a step, fills the slice with empty paths, and returns their number.
    #[inline(always)]
    fn start(&mut self, starts: &mut Range<usize>) -> usize {
        let count = starts.len().min(SLICE);
        self.buffers.moved.cursors[..count].fill(ROOT);
        self.grid_layout.place_starts(starts.start..starts.start + count, &mut self.buffers.moved);
        starts.start += count;
        count
    }

    /// Takes a slice of paths off the stack, moves each to its lowest open cell, and returns their
    /// number.
    #[inline(always)]
    fn step(&mut self) -> usize {
        let lanes = self.lanes;
        let entries = self.task.entries;
        let waiting = self.waiting;
        // The last vector reaches past the top, where no path may have an open cell.
        for cells in &mut self.stack.cells[..PLANES] {
            lanes.store(&mut cells[waiting..], lanes.splat(0));
        }
        let count = waiting.min(SLICE);
        let bottom = waiting - count;
        self.waiting = bottom;
        for at in (0..count).step_by(L::WIDTH) {
            let mut paths = self.stack.load(lanes, bottom + at);
            let step = self.lowest_open(&paths.cells);
            self.grid_layout.advance(lanes, entries, paths, step, &mut self.buffers.moved, at);
            for plane in 0..PLANES {
                paths.cells[plane] = lanes.and_not(paths.cells[plane], step.bits[plane]);
            }
            self.push(paths, paths.with_open_cell(lanes));
        }
        self.grid_layout.land(lanes, entries, &mut self.buffers.moved, count);
        if let Some(effort) = &mut self.task.effort {
            measure(&self.buffers.moved, PLANES, count, waiting, self.task.query, effort);
        }
        count
    }

    #[inline(always)]
    fn lowest_open(&self, cells: &[L::Vector; PLANES]) -> Step<L::Vector, PLANES> {
        let lanes = self.lanes;
        let zero = lanes.splat(0);
        let mut bits = [zero; PLANES];
        let mut bit = zero;
        let mut cells_before = zero;
        for plane in 0..PLANES {
            let open = lanes.and(cells[plane], lanes.splat(OPEN_CELLS));
            bits[plane] = lanes.where_zero(bit, lanes.lowest_bit(open));
            bit = lanes.or(bit, bits[plane]);
            if plane + 1 < PLANES {
                cells_before =
                    lanes.add(cells_before, lanes.where_zero(bit, lanes.splat(PLANE_CELLS as u32)));
            }
        }
        Step { bits, number: lanes.add(cells_before, lanes.bit_number(bit)) }
    }

    /// Takes out of the fetched masks what the query does not allow.
    #[inline(always)]
    fn narrow(&mut self, count: usize) {
        let Buffers { moved, fetched, .. } = &mut *self.buffers;
        // The last vector reaches past the slice, where no path may end a word or go on.
        self.lanes.store(&mut fetched.masks[count..], self.lanes.splat(0));
        let masks = &mut fetched.masks[..count];
        if self.task.query.max_length.is_some() {
            let longest = *self.task.query.lengths().end() as u32;
            for (mask, &cursor) in masks.iter_mut().zip(&moved.cursors) {
                let length = letters_in(cursor) as u32;
                let ends = if length <= longest { ENDS_WORD } else { 0 };
                *mask &= if length < longest { u32::MAX } else { ends };
            }
        }
        if let Some((column, bit)) = self.grid_layout.through(moved) {
            for (mask, &used) in masks.iter_mut().zip(column) {
                *mask &= if used & bit == 0 { !ENDS_WORD } else { u32::MAX };
            }
        }
    }

    /// The masks of a vector of the paths that have just moved.
    #[inline(always)]
    fn masks(&self, at: usize) -> L::Vector {
        let masks = self.lanes.load(&self.buffers.fetched.masks[Slice::row(at)..]);
        // A forged entry must not lead onto a hole, or off the grid.
        self.lanes.and_not(masks, self.lanes.splat(1 << NO_LETTER))
    }

    /// A vector of those paths, brought up to their entries, and their masks.
    #[inline(always)]
    fn arrived(&self, at: usize) -> (PathVector<L::Vector, PLANES, PARTS>, L::Vector) {
        let lanes = self.lanes;
        let at = Slice::row(at);
        let Fetched { bases, rank_offsets, .. } = &self.buffers.fetched;
        let mut paths = self.buffers.moved.load(lanes, at);
        paths.key = lanes.add(paths.key, lanes.load(&rank_offsets[at..]));
        paths.cursor =
            lanes.or(lanes.and_not(paths.cursor, lanes.splat(ENTRY)), lanes.load(&bases[at..]));
        (paths, self.masks(at))
    }

    /// Finds the cells whose letter each path's entry allows.
    #[inline(always)]
    fn fit(&mut self, count: usize) {
        let lanes = self.lanes;
        for at in (0..count).step_by(L::WIDTH) {
            let at = Slice::row(at);
            let mask = self.masks(at);
            let key = lanes.load(&self.buffers.moved.keys[at..]);
            for plane in 0..PLANES {
                let cells = self.grid_layout.cells_with(lanes, plane, key, mask, at);
                lanes.store(&mut self.buffers.fitting[plane][at..], cells);
            }
        }
    }

    /// Sets aside the paths that spell a long enough word, and stacks those that can go on.
    #[inline(always)]
    fn visit(&mut self, count: usize) {
        let lanes = self.lanes;
        // Subtracting a long enough cursor from this borrows, and so sets the bit that ends a word.
        let shortest = (*self.task.query.lengths().start()).min(LONGEST + 1) as u32;
        let too_short = lanes.splat(shortest * ONE_LETTER - 1);
        for at in (0..count).step_by(L::WIDTH) {
            let (mut paths, mask) = self.arrived(at);
            let words =
                lanes.any_of(lanes.and(mask, lanes.sub(too_short, paths.cursor)), ENDS_WORD);
            self.words.paths.store(lanes, self.word_paths, paths.pack(lanes, words));
            self.word_paths += L::count(words);

            for plane in 0..PLANES {
                let cells = lanes.load(&self.buffers.fitting[plane][Slice::row(at)..]);
                paths.keep_open(lanes, plane, cells);
            }
            self.push(paths, paths.with_open_cell(lanes));
        }
    }

    /// Stacks each path that is next to a cell with these choices, once for each letter that can
    /// follow. The letter is added to its cursor here, and the step to the cell comes later.
    #[inline(always)]
    fn fork(&mut self, count: usize, choice: usize) -> Result<(), Abort> {
        let lanes = self.lanes;
        let offered = lanes.splat(self.grid_layout.choices().letters()[choice]);
        let mut forks = 0;
        for at in (0..count).step_by(L::WIDTH) {
            let (mut paths, mask) = self.arrived(at);
            for plane in 0..PLANES {
                let cells = self.grid_layout.cells_offering(
                    lanes,
                    plane,
                    paths.key,
                    choice,
                    Slice::row(at),
                );
                paths.keep_open(lanes, plane, cells);
            }
            self.keep_forks(
                &mut forks,
                paths,
                lanes.and(mask, offered),
                paths.with_open_cell(lanes),
            );
        }
        while forks > 0 {
            self.check_room(forks)?;
            lanes.store(&mut self.buffers.fork_letters[forks..], lanes.splat(0));
            for at in (0..std::mem::take(&mut forks)).step_by(L::WIDTH) {
                let paths = self.buffers.forks.load(lanes, at);
                let letters = lanes.load(&self.buffers.fork_letters[Slice::row(at)..]);
                let letter = lanes.lowest_bit(letters);
                let cursor = lanes.add(paths.cursor, lanes.bit_number(letter));
                // The rows past the last fork are at the end, so there is nothing to pack.
                self.stack.store(lanes, self.waiting, PathVector { cursor, ..paths });
                self.waiting += L::count(lanes.any_of(letters, u32::MAX));
                self.keep_forks(&mut forks, paths, lanes.and_not(letters, letter), u32::MAX);
            }
        }
        Ok(())
    }

    /// Appends to the `count` forks those of the chosen paths that have a letter to try.
    #[inline(always)]
    fn keep_forks(
        &mut self,
        count: &mut usize,
        paths: PathVector<L::Vector, PLANES, PARTS>,
        letters: L::Vector,
        chosen: u32,
    ) {
        let lanes = self.lanes;
        let chosen = chosen & lanes.any_of(letters, u32::MAX);
        self.buffers.forks.store(lanes, *count, paths.pack(lanes, chosen));
        lanes.store(
            &mut self.buffers.fork_letters[Slice::row(*count)..],
            lanes.pack(chosen, letters),
        );
        *count += L::count(chosen);
    }

    /// Scores the word paths, and moves them to the best-path table.
    #[inline(always)]
    fn enter_words(
        &mut self,
        best_paths: &mut BestPathTable<impl PackedPath>,
    ) -> Result<(), Abort> {
        let Words { paths: word_paths, packed_scores } = &mut *self.words;
        let count = std::mem::take(&mut self.word_paths);
        let mut longest = 0;
        for &cursor in &word_paths.cursors[..count] {
            longest = cursor.max(longest);
        }
        if letters_in(longest) > T::LONGEST {
            return Err(Abort::Outgrown);
        }
        self.grid_layout
            .score(
                self.lanes,
                self.task.query,
                word_paths,
                count,
                letters_in(longest),
                packed_scores,
            )
            .ok_or(Abort::Outgrown)?;
        if let Some(used_cells) = &mut self.task.used_cells {
            mark_used(word_paths, PLANES, &packed_scores[..count], used_cells);
        }
        if let Some(scored_paths) = &mut self.task.scored_paths {
            return scored_paths
                .add(&word_paths.keys[..count], packed_scores)
                .ok_or(Abort::Outgrown);
        }
        best_paths.add(
            &word_paths.keys[..count],
            packed_scores,
            #[inline(always)]
            |row| T::path(word_paths, WordPaths::row(row)),
        )
    }
}

/// Counts the paths that have just moved, but for those that their tile stopped halfway.
fn measure(
    moved: &Slice,
    planes: usize,
    count: usize,
    waiting: usize,
    query: &Query,
    effort: &mut Effort,
) {
    for (row, &cursor) in moved.cursors[..count].iter().enumerate() {
        if cursor & ENTRY != DEAD_END && letters_in(cursor) <= *query.lengths().end() {
            let depth: u32 =
                moved.cells[..planes].iter().map(|cells| (cells[row] >> 16).count_ones()).sum();
            effort.count(depth as usize, waiting);
        }
    }
}

/// Adds the cells of each word path that counts to those of its grid.
fn mark_used(
    words: &WordPaths,
    planes: usize,
    packed_scores: &[u32],
    used_cells: &mut [u64; GRIDS],
) {
    for (plane, cells) in words.cells[..planes].iter().enumerate() {
        for ((&key, &cells), &packed_score) in words.keys.iter().zip(cells).zip(packed_scores) {
            let used = select_unpredictable(packed_score > 0, cells >> 16, 0);
            used_cells[grid_of(key)] |= u64::from(used) << (plane * PLANE_CELLS);
        }
    }
}
