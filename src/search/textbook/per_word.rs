//! One search of the grid for each word of the dictionary.
//!
//! A path goes on only to a cell that holds the word's next letters. The search does not stop at
//! the first path, since a later one may score more.

use smallvec::SmallVec;

use super::observer::{Nobody, Observer};
use crate::dictionary::WordSet;
use crate::error::Result;
use crate::grid::Grid;
use crate::language::Letter;
use crate::search::cells::{CellId, neighbour_lists, passes, tiled_cells};
use crate::search::finds::Finds;

pub(super) fn search(
    grid: &Grid,
    words: &WordSet,
    observer: impl Observer,
    finds: &mut Finds,
) -> Result<()> {
    let starts = Vec::from_iter(tiled_cells(grid));
    let neighbours = neighbour_lists(grid);
    finds.count_memory(size_of_val(&neighbours[..]), size_of::<CellId>());
    let mut speller = Speller { grid, neighbours: &neighbours, path: Vec::new(), observer, finds };
    words.try_for_each(|word| speller.look_for(word, &starts))
}

/// The same search, for a few words that are in no set.
pub(in crate::search) fn search_for(
    words: &[&[Letter]],
    grid: &Grid,
    finds: &mut Finds,
) -> Result<()> {
    let starts = Vec::from_iter(tiled_cells(grid));
    let neighbours = neighbour_lists(grid);
    let mut speller =
        Speller { grid, neighbours: &neighbours, path: Vec::new(), observer: Nobody, finds };
    for word in words.iter() {
        speller.look_for(word, &starts)?;
    }
    Ok(())
}

struct Speller<'a, 'f, O> {
    grid: &'a Grid,
    neighbours: &'a [SmallVec<[CellId; 8]>],
    path: Vec<CellId>,
    observer: O,
    finds: &'a mut Finds<'f>,
}

impl<O: Observer> Speller<'_, '_, O> {
    fn look_for(&mut self, word: &[Letter], starts: &[CellId]) -> Result<()> {
        self.finds.check_clock()?;
        if word.len() > self.finds.max_length() {
            return Ok(());
        }
        self.spell(word, word, starts)
    }

    /// Tries to spell `rest`, the end of `word`, by going on to one of `cells`.
    fn spell(&mut self, word: &[Letter], rest: &[Letter], cells: &[CellId]) -> Result<()> {
        if rest.is_empty() {
            if let Some(score) = self.finds.add(word, &self.path)? {
                self.observer.word(&self.path, word, score);
            }
            return Ok(());
        }
        for &cell in cells {
            let tile = &self.grid.tiles()[usize::from(cell)];
            if tile.starts(rest) && !passes(&self.path, cell) {
                let (spelled, rest) = word.split_at(word.len() - rest.len() + tile.len());
                self.path.push(cell);
                self.observer.visit(&self.path, spelled, self.path.len() - 1, Some(word))?;
                self.finds.count_path(self.path.len(), self.path.len())?;
                self.spell(word, rest, &self.neighbours[usize::from(cell)])?;
                self.path.pop();
            }
        }
        Ok(())
    }
}
