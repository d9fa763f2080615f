//! The sizes past which input is refused.

pub(crate) const GRID_CELLS: usize = 16_384;
pub(crate) const TILE_LETTERS: usize = 8;
pub(crate) const WORD_LETTERS: usize = 64;
pub(crate) const ALPHABET_LETTERS: usize = 60;
/// A grid, rules, language or dice file.
pub(crate) const TEXT_BYTES: usize = 1 << 20;
#[cfg(feature = "screenshot")]
pub(crate) const PICTURE_BYTES: u64 = 64 << 20;
#[cfg(feature = "screenshot")]
pub(crate) const PICTURE_PIXELS: u64 = 50_000_000;
/// A word list, after unpacking.
pub(crate) const LIST_BYTES: u64 = 1 << 30;
/// What of a list is in memory at once: a line, or all of a JSON list.
pub(crate) const LIST_PART_BYTES: u64 = 32 << 20;
/// What a search may take. Its buffers stop well below this, since they double as they grow.
pub(crate) const SEARCH_BYTES: u64 = 256_000_000;

/// The highest value that a tile can be given.
pub const TILE_VALUE: u16 = 9999;
