//! How the sweep packs a path into a few 32-bit integers, and the limits that follow.
//!
//! ```text
//!          31 30  28 27                                  0
//!         ┌──┬──────┬─────────────────────────────────────┐
//! key     │ 0│ grid │ rank so far                         │
//!         └──┴──────┴─────────────────────────────────────┘
//!          31         25 24                              0
//!         ┌─────────────┬─────────────────────────────────┐
//! cursor  │ letters     │ entry of the dictionary's table │
//!         └─────────────┴─────────────────────────────────┘
//!          31                   16 15                    0
//!         ┌───────────────────────┬───────────────────────┐
//! cells   │ the layout's own      │ open, a bit for each  │   one for each plane
//!         └───────────────────────┴───────────────────────┘
//! ```
//!
//! - **Key.** A word's rank is the number of words before it in the dictionary. Each step adds a
//!   piece of it, so two paths that end on a word have the same key exactly if they spell the same
//!   word on the same grid. No text is compared.
//! - **Cursor.** Between steps it holds the base of the path's entry. Adding a letter and
//!   [`ONE_LETTER`] gives both the next entry and the new length.
//! - **Cells.** A cell is *open* if the path can go there next and has not yet been sent there.
//!
//! A path may also have a few *parts*. What they hold, and which cell an open bit stands for, is up
//! to the grid layout: [`planes`](super::planes) and [`window`](super::window) each draw their own.

use crate::dictionary::RANK_BITS;

/// The grids that are searched at once. Together they keep the vectors full, where the last few
/// paths of a single grid would not.
pub(super) const GRIDS: usize = 8;

/// A plane has a bit for each of its cells, in half of a 32-bit lane.
pub(super) const PLANE_CELLS: usize = 16;
pub(super) const MOST_PLANES: usize = 4;
pub(super) const MOST_CELLS: usize = MOST_PLANES * PLANE_CELLS;
pub(super) const OPEN_CELLS: u32 = 0xffff;
pub(super) const MOST_PARTS: usize = 5;

/// The low bits of a cursor, which hold the index of the dictionary's entry.
pub(super) const ENTRY_BITS: u32 = 25;
pub(super) const ENTRY: u32 = (1 << ENTRY_BITS) - 1;
pub(super) const ONE_LETTER: u32 = 1 << ENTRY_BITS;

/// The first letter on each cell of one plane, in each grid.
pub(super) type PlaneLetters = [[u8; PLANE_CELLS]; GRIDS];

/// Set beside the first letter of a tile that [needs finishing](super::grid_layout::needs_finishing).
pub(super) const MORE_LETTERS: u8 = 0x80;

#[inline(always)]
pub(super) fn grid_of(key: u32) -> usize {
    (key >> RANK_BITS) as usize % GRIDS
}

#[inline(always)]
pub(super) fn rank_of(key: u32) -> u32 {
    key % (1 << RANK_BITS)
}

#[inline(always)]
pub(super) fn letters_in(cursor: u32) -> usize {
    (cursor >> ENTRY_BITS) as usize
}
