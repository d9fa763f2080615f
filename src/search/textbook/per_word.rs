//! One search of the grid for each word of the dictionary.
//!
//! A path goes on only to a cell that holds the word's next letters. The search does not stop at
//! the first path, since a later one may score more.

use smallvec::SmallVec;

use crate::dictionary::WordSet;
use crate::error::Result;
use crate::grid::Grid;
use crate::language::Letter;
use crate::search::cells::{CellId, neighbour_lists, tiled_cells};
use crate::search::finds::Finds;

pub(super) fn search(grid: &Grid, words: &WordSet, finds: &mut Finds) -> Result<()> {
    let (starts, neighbours) = (Vec::from_iter(tiled_cells(grid)), neighbour_lists(grid));
    let mut tracer = Tracer { grid, neighbours: &neighbours, path: Vec::new(), finds };
    words.try_for_each(|word| tracer.look_for(word, &starts))
}

/// The same search, for a few words that are in no set.
pub(in crate::search) fn search_for(
    words: &[&[Letter]],
    grid: &Grid,
    finds: &mut Finds,
) -> Result<()> {
    let (starts, neighbours) = (Vec::from_iter(tiled_cells(grid)), neighbour_lists(grid));
    let mut tracer = Tracer { grid, neighbours: &neighbours, path: Vec::new(), finds };
    words.iter().try_for_each(|word| tracer.look_for(word, &starts))
}

struct Tracer<'a, 'f> {
    grid: &'a Grid,
    neighbours: &'a [SmallVec<[CellId; 8]>],
    path: Vec<CellId>,
    finds: &'a mut Finds<'f>,
}

impl Tracer<'_, '_> {
    fn look_for(&mut self, word: &[Letter], starts: &[CellId]) -> Result<()> {
        self.finds.check_clock()?;
        if word.len() > self.finds.max_length() {
            return Ok(());
        }
        self.trace(word, word, starts)
    }

    /// Tries to spell `rest`, the end of `word`, by going on to one of `cells`.
    fn trace(&mut self, word: &[Letter], rest: &[Letter], cells: &[CellId]) -> Result<()> {
        if rest.is_empty() {
            return self.finds.add(word, &self.path);
        }
        for &cell in cells {
            let tile = &self.grid.tiles()[usize::from(cell)];
            if tile.starts(rest) && !self.path.contains(&cell) {
                self.path.push(cell);
                self.finds.count_path(self.path.len(), self.path.len())?;
                self.trace(word, &rest[tile.len()..], &self.neighbours[usize::from(cell)])?;
                self.path.pop();
            }
        }
        Ok(())
    }
}
