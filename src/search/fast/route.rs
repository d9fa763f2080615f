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
