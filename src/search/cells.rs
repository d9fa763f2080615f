//! A grid's cells, as the searches number them.

use smallvec::SmallVec;

use crate::model::grid::Grid;

/// The number of a cell. The largest grid has 2^14.
pub(super) type CellId = u16;

/// The cells that a path can start on.
pub(super) fn tiled_cells(grid: &Grid) -> impl Iterator<Item = CellId> + Clone {
    (0..).zip(grid.tiles()).filter(|(_, tile)| !tile.is_hole()).map(|(cell, _)| cell)
}

/// The cells that a path can go to from each cell, clockwise from the north.
pub(super) fn neighbour_lists(grid: &Grid) -> Vec<SmallVec<[CellId; 8]>> {
    let around = |cell| grid.neighbours(cell).map(|next| next as CellId).collect();
    (0..grid.size().cells()).map(around).collect()
}

/// The same cells in ascending order, so that paths come in the order that breaks their ties.
pub(super) fn ascending_neighbour_lists(grid: &Grid) -> Vec<SmallVec<[CellId; 8]>> {
    let mut lists = neighbour_lists(grid);
    lists.iter_mut().for_each(|cells| cells.sort_unstable());
    lists
}

/// Whether `path` has `cell`. Paths are short, so it is quicker not to stop early as `contains` does.
#[inline(always)]
pub(super) fn passes(path: &[CellId], cell: CellId) -> bool {
    let mut is_found = false;
    for &visited in path {
        is_found |= visited == cell;
    }
    is_found
}
