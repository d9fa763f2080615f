//! The path under a finger or a mouse.

use crate::model::grid::{Grid, Position};
use crate::model::tile::{Tile, character};

/// A path that grows as the pointer is dragged over the tiles, as in the real game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Swipe(Vec<Position>);

impl Swipe {
    /// Goes on to a cell if a path may. Going back to the cell before the last undoes a step.
    pub fn touch(&mut self, grid: &Grid, position: Position) {
        if grid.cell(position).is_none_or(|cell| cell.is_hole()) {
            return;
        }
        let touches = |&last: &Position| {
            grid.cell(last)
                .is_some_and(|last| last.neighbours().any(|next| next.position() == position))
        };
        if matches!(self.0[..], [.., before, _] if before == position) {
            self.0.pop();
        } else if !self.0.contains(&position) && self.0.last().is_none_or(touches) {
            self.0.push(position);
        }
    }

    /// The cells so far.
    pub fn path(&self) -> &[Position] {
        &self.0
    }

    /// The letters of the swiped tiles, with `?` for a blank or an either/or tile.
    pub fn text(&self, grid: &Grid) -> String {
        let tiles = self.0.iter().filter_map(|&position| Some(grid.cell(position)?.tile()));
        tiles.flat_map(Tile::letters).map(|&letter| character(letter, grid.language())).collect()
    }

    pub(super) fn spells(&self, grid: &Grid, word: &str) -> bool {
        let cells = self.0.iter().filter_map(|&position| grid.size().cell(position).ok());
        grid.language().letters(word).is_some_and(|letters| grid.spells(cells, &letters))
    }
}
