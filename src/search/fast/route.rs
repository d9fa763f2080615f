//! Which of the quick searches a grid goes to. The choice does not depend on the kernel.

use super::packing::{ENTRY, MOST_CELLS};
use super::planes;
use crate::dictionary::Dictionary;
use crate::dictionary::table::RawEntry;
use crate::model::grid::Grid;
use crate::search::query::{Detail, Query};

/// With this many blanks, one grid fills the vectors, and its best-path table is quicker without the others.
const BLANKS_TO_GO_ALONE: usize = 2;
/// With this many, and one in every few tiles, so many paths share each pattern that walking the
/// patterns beats the sweep.
const BLANKS_FOR_PATTERNS: usize = 6;
const TILES_PER_BLANK_FOR_PATTERNS: usize = 4;
/// A grid is repetitive if two of its tiles, taken at random, start alike one time in so many. On an
/// Italian grid that is about one in eight.
const TILES_PER_MATCH: usize = 5;
/// A thousand rounds take about 2 ms. An Italian grid needs less than one round for each cell.
const ROUNDS_IF_REPETITIVE: usize = 1 << 12;
const ROUNDS_PER_CELL_IF_REPETITIVE: usize = 64;

#[derive(Clone, Copy)]
pub(super) enum Route {
    Patterns,
    Planes,
    Window,
}

/// The searches to try in turn on a grid that goes alone. With none, it takes the general search.
pub(super) fn routes(grid: &Grid, query: &Query, dictionary: &Dictionary) -> &'static [Route] {
    if !is_quick(grid, query, dictionary) {
        &[]
    } else if query.measure_effort {
        // Only the planes visit just the paths that the textbook searches count.
        &[Route::Planes]
    } else if suits_patterns(grid) {
        &[Route::Patterns, Route::Planes, Route::Window]
    } else {
        &[Route::Planes, Route::Window]
    }
}

/// How many of the first grids can share one sweep of the planes.
pub(super) fn sharing_a_sweep(grids: &[Grid], query: &Query, dictionary: &Dictionary) -> usize {
    if query.measure_effort {
        return 0;
    }
    let size = grids[0].size();
    let joins = |grid: &&Grid| {
        grid.size() == size
            && blanks(grid) < BLANKS_TO_GO_ALONE
            && is_quick(grid, query, dictionary)
    };
    grids.iter().take(planes::grids_per_sweep(size)).take_while(joins).count()
}

/// Whether any but the general search can try a grid. That one also reports every bad query.
fn is_quick(grid: &Grid, query: &Query, dictionary: &Dictionary) -> bool {
    query.detail != Detail::AllPaths
        && entries(dictionary).is_some()
        && grid.language().check_spells_like(dictionary.language()).is_ok()
        && query.through.is_none_or(|position| grid.size().cell(position).is_ok())
}

/// The dictionary's table, if the quick searches can take it.
pub(super) fn entries(dictionary: &Dictionary) -> Option<&[RawEntry]> {
    dictionary.table().narrow_entries().filter(|entries| entries.len() <= ENTRY as usize)
}

fn blanks(grid: &Grid) -> usize {
    grid.tiles().iter().filter(|tile| tile.is_blank()).count()
}

fn suits_patterns(grid: &Grid) -> bool {
    let tiles = grid.tiles().iter().filter(|tile| !tile.is_hole()).count();
    grid.size().cells() <= MOST_CELLS
        && blanks(grid) >= BLANKS_FOR_PATTERNS.max(tiles / TILES_PER_BLANK_FOR_PATTERNS)
}

/// The most rounds of a sweep of one grid. A repetitive one that needs more has many paths to each word.
pub(super) fn most_rounds(grid: &Grid, query: &Query) -> usize {
    if suits_sequences(grid, query) {
        ROUNDS_IF_REPETITIVE + ROUNDS_PER_CELL_IF_REPETITIVE * grid.size().cells()
    } else {
        usize::MAX
    }
}

/// Whether a grid that no quick search solves should go to the search by sequences.
pub(super) fn suits_sequences(grid: &Grid, query: &Query) -> bool {
    let mut counts = [0_u16; u64::BITS as usize];
    let mut tiles = 0;
    // It ends as the sum of the counts' squares.
    let mut matches = 0;
    for tile in grid.tiles().iter().filter(|tile| !tile.is_hole()) {
        let count = &mut counts[usize::from(tile.written()[0]) % u64::BITS as usize];
        matches += 2 * usize::from(*count) + 1;
        *count += 1;
        tiles += 1;
    }
    matches * TILES_PER_MATCH >= tiles * tiles
        && query.detail != Detail::AllPaths
        && !query.measure_effort
        && !grid.tiles().iter().any(|tile| tile.has_choices())
}
