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
//! cells   │ used, a bit for each  │ open, a bit for each  │   one for each plane
//!         └───────────────────────┴───────────────────────┘
//!                           11      8 7       4 3        0
//!         ┌────────────────┬─────────┬─────────┬──────────┐
//! path    │ …              │ cell    │ cell    │ last cell│   in 0, 2 or 4 parts
//!         └────────────────┴─────────┴─────────┴──────────┘
//! ```
//!
//! - **Key.** A word's rank is the number of words before it in the dictionary. Each step adds a
//!   piece of it, so two paths that end on a word have the same key exactly if they spell the same
//!   word on the same grid. No text is compared.
//! - **Cursor.** Between steps it holds the base of the path's entry. Adding a letter and
//!   [`ONE_LETTER`] gives both the next entry and the new length.
//! - **Cells.** A grid's cells are split into *planes* of 16, so a 4x4 has one plane and an 8x8 has
//!   four. A cell is *open* if the path can go there next and has not yet been sent there.
//! - **Path.** The cells in order, as one long integer of 32-bit parts. A cell takes 4 bits with
//!   one plane, and up to 6 with more. Totals need no path, and so carry none.
//!
//! The sweep is compiled once for each number of `PLANES` and `PATH_PARTS`, so that it moves no
//! more integers than a grid needs.

use crate::dictionary::RANK_BITS;

/// The grids that are searched at once. Together they keep the vectors full, where the last few
/// paths of a single grid would not.
pub(super) const GRIDS: usize = 8;

pub(super) const PLANE_CELLS: usize = 16;
pub(super) const MOST_PLANES: usize = 4;
pub(super) const MOST_CELLS: usize = MOST_PLANES * PLANE_CELLS;
pub(super) const OPEN_CELLS: u32 = 0xffff;

pub(super) const ENTRY_BITS: u32 = 25;
pub(super) const ENTRY: u32 = (1 << ENTRY_BITS) - 1;
pub(super) const ONE_LETTER: u32 = 1 << ENTRY_BITS;
/// The longest word that the sweep scores. A longer one sends its grid to the general search.
pub(super) const LONGEST: usize = 31;

/// The values of `PATH_PARTS`. A short path holds all 16 cells of one plane. A long one holds 21
/// cells of any grid, and a word with more sends its grid to the general search.
pub(super) const NO_PATH: usize = 0;
pub(super) const SHORT_PATH: usize = 2;
pub(super) const LONG_PATH: usize = 4;

/// The first letter on each cell of one plane, in each grid.
pub(super) type PlaneLetters = [[u8; PLANE_CELLS]; GRIDS];

/// Set beside the first letter of a tile that has more.
pub(super) const MORE_LETTERS: u8 = 0x80;

/// The bits of a cell's number in a packed path.
pub(super) const fn cell_bits(planes: usize) -> u32 {
    (planes * PLANE_CELLS - 1).ilog2() + 1
}

#[inline(always)]
pub(super) fn grid_of(key: u32) -> usize {
    (key >> RANK_BITS) as usize % GRIDS
}
