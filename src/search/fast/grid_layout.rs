//! What the sweep needs to know of the grids that it searches.

use std::ops::Range;

use super::choices::Choices;
use super::lanes::Lanes;
use super::packing::{ENTRY, ONE_LETTER, OPEN_CELLS, letters_in};
use super::paths::{PathVector, Slice, WordPaths};
use crate::dictionary::table::{DEAD_END, RawEntry, fields, set_bits};
use crate::model::tile::{Kind, Tile};
use crate::search::query::Query;

/// Grids, laid out as tables that vectors of paths can look things up in. There are two layouts:
/// [`Planes`](super::planes) for small grids, and a [`Window`](super::window) for any.
///
/// `at` is the row, in the slice that has just moved, of a vector's first path.
pub(super) trait GridLayout<L: Lanes, const PLANES: usize, const PARTS: usize> {
    /// The most letters in a word whose path it can hold.
    const LONGEST: usize;

    fn choices(&self) -> &Choices;

    /// The cells of all its grids, holes included.
    fn start_count(&self) -> usize;

    /// Fills the first rows with an empty path for each of these cells, with only that cell open.
    fn place_starts(&mut self, starts: Range<usize>, moved: &mut Slice);

    /// Moves each path over `step`, and stores it in `moved`.
    fn advance(
        &self,
        lanes: L,
        entries: &[RawEntry],
        paths: PathVector<L::Vector, PLANES, PARTS>,
        step: Step<L::Vector, PLANES>,
        moved: &mut Slice,
        at: usize,
    );

    /// Does what must wait until all `count` paths have moved.
    #[inline(always)]
    fn land(&mut self, _: L, _entries: &[RawEntry], _moved: &mut Slice, _count: usize) {}

    /// The cells of a plane whose first letter is in `mask`, as open bits.
    fn cells_with(
        &self,
        lanes: L,
        plane: usize,
        key: L::Vector,
        mask: L::Vector,
        at: usize,
    ) -> L::Vector;

    /// The cells of a plane that offer one set of [choices](Self::choices), as open bits.
    fn cells_offering(
        &self,
        lanes: L,
        plane: usize,
        key: L::Vector,
        choice: usize,
        at: usize,
    ) -> L::Vector;

    /// A column and a bit of it that tell whether a path has used the query's `through` cell.
    fn through<'a>(&self, moved: &'a Slice) -> Option<(&'a [u32], u32)>;

    /// Gives each word path its [packed score](super::best_paths::packed_score), or 0 if it does not count. Returns
    /// `None` if a score is too high for that. No word has more than `longest` letters.
    fn score(
        &self,
        lanes: L,
        query: &Query,
        words: &WordPaths,
        count: usize,
        longest: usize,
        packed_scores: &mut [u32],
    ) -> Option<()>;

    /// A word's path with its first cell in the highest bits, so that paths sort as integers.
    fn path(words: &WordPaths, row: usize) -> u128;
}

/// The open cell that each path goes to next.
#[derive(Clone, Copy)]
pub(super) struct Step<V, const PLANES: usize> {
    /// The cell's bit, in the plane that has it.
    pub bits: [V; PLANES],
    /// The number of the cell's bit, counting through the planes.
    pub number: V,
}

/// Whether a path that moves onto this tile must then go through [`finish_tiles`].
#[inline]
pub(super) fn needs_finishing(tile: &Tile) -> bool {
    tile.len() > 1 || matches!(tile.kind, Kind::Prefix | Kind::Suffix)
}

/// Finishes the chosen lanes of the vector at row `at`. Each has moved onto the tile at its place.
#[cold]
pub(super) fn finish_tiles(
    moved: &mut Slice,
    at: usize,
    chosen: u32,
    tiles: &[Tile],
    places: &[u32],
    entries: &[RawEntry],
) {
    for lane in set_bits(chosen.into()) {
        if let Some(tile) = tiles.get(places[lane] as usize) {
            finish_tile(moved, at + lane, tile, entries);
        }
    }
}

/// Takes a path that has moved onto a tile's first letter through the others, and holds a prefix
/// or a suffix to its end of the word.
fn finish_tile(moved: &mut Slice, row: usize, tile: &Tile, entries: &[RawEntry]) {
    let key = &mut moved.keys[row];
    let cursor = &mut moved.cursors[row];
    if tile.kind == Kind::Prefix && letters_in(*cursor) > 1 {
        *cursor = *cursor & !ENTRY | DEAD_END;
    }
    for &letter in tile.letters().iter().skip(1) {
        let [mask, base, rank_offset] =
            entries.get((*cursor & ENTRY) as usize).map_or([0; 3], fields);
        *key = key.wrapping_add(rank_offset);
        let index =
            if mask >> letter & 1 == 1 { base.wrapping_add(letter.into()) } else { DEAD_END };
        *cursor = cursor.wrapping_add(ONE_LETTER) & !ENTRY | index & ENTRY;
    }
    if tile.kind == Kind::Suffix {
        for cells in moved.cells.iter_mut() {
            cells[row] &= !OPEN_CELLS;
        }
    }
}
