//! The path under a finger or a mouse.

use crate::grid::{Grid, Position};

/// A path that grows as the pointer is dragged over the tiles, as in the real game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Swipe(Vec<Position>);

impl Swipe {
    /// Goes on to a cell if a path may. Going back to the cell before the last undoes a step.
    pub fn touch(&mut self, grid: &Grid, position: Position) {
        let Some(cell) = grid.cell(position).filter(|cell| !cell.is_hole()) else { return };
        let touches = |&last: &Position| cell.neighbours().any(|next| next.position() == last);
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

    /// Their letters, with `?` for a blank.
    pub fn text(&self, grid: &Grid) -> String {
        self.0.iter().filter_map(|&position| Some(grid.cell(position)?.text())).collect()
    }
}
