//! A grid's mirror images and rotations, which all have the same words.

use crate::model::grid::{Grid, Size};
use crate::model::language::Letters;
use crate::model::tile::Kind;

pub(super) type Tiles = Vec<(Letters, Kind)>;

/// For each image that keeps the shape, the cell that each of its cells shows.
pub(super) fn images(size: Size) -> impl Iterator<Item = Vec<usize>> {
    let rows = size.rows();
    let cols = size.cols();
    let symmetries = if rows == cols { 8 } else { 4 };
    (0..symmetries).map(move |symmetry: u8| {
        let shown = |cell: usize| {
            let row = if symmetry & 1 == 0 { cell / cols } else { rows - 1 - cell / cols };
            let col = if symmetry & 2 == 0 { cell % cols } else { cols - 1 - cell % cols };
            if symmetry & 4 == 0 { row * cols + col } else { col * cols + row }
        };
        (0..size.cells()).map(shown).collect()
    })
}

/// The grid, mirrored or turned so that it keeps its shape and its tiles sort first.
pub(super) fn upright(grid: &Grid) -> Grid {
    let image = |shown: Vec<usize>| {
        let mut image = grid.clone();
        for (tile, cell) in image.tiles_mut().iter_mut().zip(shown) {
            *tile = grid.tiles()[cell];
        }
        image
    };
    images(grid.size()).map(image).min_by_key(tiles).unwrap_or_else(|| grid.clone())
}

/// A grid's tiles, in a form that sorts.
pub(super) fn tiles(grid: &Grid) -> Tiles {
    grid.tiles().iter().map(|tile| (tile.written().into(), tile.kind)).collect()
}
