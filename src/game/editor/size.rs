//! The size of a grid that is being typed, which grows with its tiles unless it was set.

use super::{Arrival, Editor};
use crate::error::{Cause, Error, Result};
use crate::model::grid::Size;

impl Editor {
    pub(super) fn grow(&mut self) -> Result<()> {
        let size = self.grid.size();
        if !self.can_grow || size.rows() != size.cols() || self.empty_cells() > 0 {
            return Err(Error::input(
                Cause::GridIsFull,
                "that was the last cell; move to the one that you want to change",
            ));
        }
        self.reshape(Size::new(size.rows() + 1, size.cols() + 1)?);
        self.outgrown.push(size);
        Ok(())
    }

    fn reshape(&mut self, size: Size) {
        self.grid.reshape(size);
        self.is_filled.resize(size.cells(), false);
        self.unsure.retain(|&cell| cell < size.cells());
        self.loaded_bonuses.clear();
        self.cursor = self.cursor.min(size.cells());
        self.arrival = Arrival::Typed;
    }

    /// Makes the grid a square with so many more, or fewer, rows. Its tiles keep their order.
    pub fn resize(&mut self, change: isize) -> Result<()> {
        let side = self.grid.size().rows().saturating_add_signed(change).max(2);
        let size = Size::new(side, side)?;
        self.check_size_is_free()?;
        if self.has_tiles_beyond(size) {
            return Err(Error::input(
                Cause::NoRoom,
                format!("a {size} grid has no room for these tiles; erase some"),
            ));
        }
        self.outgrown.clear();
        self.reshape(size);
        Ok(())
    }

    /// Gives the grid this size, which typing then never outgrows. Its tiles keep their order, and
    /// those that have no room are dropped.
    pub fn resize_to(&mut self, size: Size) -> Result<()> {
        self.check_size_is_free()?;
        self.can_grow = false;
        self.outgrown.clear();
        self.reshape(size);
        Ok(())
    }

    fn check_size_is_free(&self) -> Result<()> {
        if self.has_fixed_size {
            let size = self.grid.size();
            return Err(Error::input(size.unmet(), format!("the size was set to {size}")));
        }
        Ok(())
    }

    fn has_tiles_beyond(&self, size: Size) -> bool {
        self.is_filled.iter().skip(size.cells()).any(|&is_filled| is_filled)
    }

    /// Goes back to the size that typing last outgrew, if the tiles fit it again.
    pub(super) fn shrink(&mut self) {
        if let Some(&size) = self.outgrown.last().filter(|&&size| !self.has_tiles_beyond(size)) {
            self.outgrown.pop();
            self.reshape(size);
        }
    }
}
