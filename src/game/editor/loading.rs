//! Puts a whole grid in the editor, and takes its state out to go on with later.

use super::{Arrival, Editor};
use crate::error::Result;
use crate::model::grid::{Doubt, Grid, Position};
use crate::model::language::Language;
use crate::model::rules::Rules;
use crate::model::tile::Tile;

/// All that an [`Editor`] needs to go on later with a grid that is partly typed.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    /// With a hole for each empty cell.
    pub grid: Grid,
    /// The cells that have had nothing typed on them.
    pub empty: Vec<Position>,
    /// The cells of a picture that may have been misread.
    pub unsure: Vec<Position>,
}

impl Editor {
    /// Replaces everything with a grid in any form that a [file](crate::GridParser::read) can have.
    pub fn paste(&mut self, text: &str) -> Result<Vec<Doubt>> {
        let (grid, doubts) = self.parser.read(text.as_bytes())?;
        self.load_with_doubts(grid, &doubts);
        Ok(doubts)
    }

    /// Replaces everything with a whole grid.
    pub fn load(&mut self, grid: Grid) {
        self.is_filled = vec![true; grid.size().cells()];
        self.cursor = self.is_filled.len();
        self.arrival = Arrival::Typed;
        self.open_tile = None;
        self.open_value = None;
        self.grid = grid;
        self.outgrown = Vec::new();
        self.unsure = Vec::new();
        self.typed_qu = None;
        self.typed_over = 0;
        let has_bonus = |&cell: &usize| self.grid.tiles()[cell].bonus.is_some();
        self.loaded_bonuses = (0..self.is_filled.len()).filter(has_bonus).collect();
    }

    /// Like [`load`](Self::load), but marks the cells of a [`Doubt::Unsure`], and goes to the first.
    pub fn load_with_doubts(&mut self, grid: Grid, doubts: &[Doubt]) {
        self.load(grid);
        for doubt in doubts {
            if let Doubt::Unsure(cells) = doubt {
                self.unsure
                    .extend(cells.iter().filter_map(|&(at, _)| self.grid.size().cell(at).ok()));
            }
        }
        self.move_to_unsure();
    }

    /// Takes a later reading of the same board, on the cells that it is sure of and that the user has
    /// not mended. `earlier` is the board as it was read before, and is brought up to date.
    /// Returns how many cells changed.
    pub fn take_reading(&mut self, earlier: &mut Grid, later: &Grid, unsure: &[Position]) -> usize {
        let size = self.grid.size();
        if earlier.size() != size || later.size() != size {
            return 0;
        }
        let mut changed = 0;
        for cell in (0..size.cells()).filter(|&cell| !unsure.contains(&size.position(cell))) {
            if self.grid.tiles()[cell] == earlier.tiles()[cell] {
                let tile = later.tiles()[cell];
                changed += usize::from(self.grid.tiles()[cell] != tile);
                self.grid.tiles_mut()[cell] = tile;
                earlier.tiles_mut()[cell] = tile;
                self.settle(cell);
            }
        }
        changed
    }

    /// The editor's state, for [`restore`](Self::restore).
    pub fn snapshot(&self) -> Snapshot {
        let cells = self.grid.cells().map(|cell| cell.position());
        let empty = cells.filter(|&at| self.is_empty_at(at)).collect();
        Snapshot { grid: self.grid.clone(), empty, unsure: self.unsure() }
    }

    /// Replaces everything, and goes to the first cell that is empty, or else unsure. A cell outside
    /// the grid is ignored.
    pub fn restore(&mut self, Snapshot { grid, empty, unsure }: Snapshot) {
        let size = grid.size();
        self.load(grid);
        self.unsure = unsure.into_iter().filter_map(|at| size.cell(at).ok()).collect();
        for cell in empty.into_iter().filter_map(|at| size.cell(at).ok()) {
            self.erase(cell);
        }
        match self.first_empty_cell() {
            Some(first) => self.cursor = first,
            None => self.move_to_unsure(),
        }
    }

    /// Goes on in another language or under other rules. A tile that does not fit those is an error,
    /// and its cell is left empty. The other tiles stay.
    pub fn switch_to(&mut self, language: &Language, rules: &Rules) -> Result<()> {
        let mut snapshot = self.snapshot();
        let size = snapshot.grid.size();
        *self = Self::new(self.has_fixed_size.then_some(size), language, rules);
        if snapshot.empty.len() == size.cells() {
            return Ok(());
        }
        let outcome = self.parser.adopt(&snapshot.grid).map(drop);
        if outcome.is_err() {
            self.empty_unfit_cells(&mut snapshot);
        }
        snapshot.grid = self.parser.adopt(&snapshot.grid)?;
        self.restore(snapshot);
        outcome
    }

    /// Empties each cell whose tile cannot be written in the editor's language.
    fn empty_unfit_cells(&self, Snapshot { grid, empty, .. }: &mut Snapshot) {
        let size = grid.size();
        let mut alone = grid.clone();
        for (cell, tile) in grid.tiles_mut().iter_mut().enumerate() {
            alone.tiles_mut().fill(Tile::HOLE);
            alone.tiles_mut()[cell] = *tile;
            if !tile.is_hole() && self.parser.adopt(&alone).is_err() {
                *tile = Tile::HOLE;
                empty.push(size.position(cell));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_language_empties_only_the_cells_whose_letters_it_lacks() {
        let rules = Rules::default();
        let mut editor = Editor::new(None, &Language::builtin("en").unwrap(), &rules);
        editor.paste("[qu] a:TW ?/k . [de-]/e=7 [u/m] t").unwrap();
        let whole = editor.grid().to_string();
        editor.switch_to(&Language::builtin("it").unwrap(), &rules).unwrap();
        assert_eq!(editor.grid().to_string(), whole);

        let file = "code = 'xx'\nalphabet = 'ADEMQTU'\n[values]\nADEMQTU = 1\n";
        assert!(editor.switch_to(&Language::from_toml(file).unwrap(), &rules).is_err());
        assert_eq!(editor.grid().to_string(), whole.replace('K', "."));
        assert_eq!(editor.snapshot().empty, [Position::new(1, 0)]);
    }
}
