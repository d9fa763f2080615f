//! Lays a theme on an empty grid. The words may share cells.
//!
//! Words are placed one at a time. When one does not fit, a few others are taken off to make room,
//! and from then on each word takes as few new cells as it can.

use crate::error::Result;
use crate::generate::hide::WordPlacement;
use crate::model::grid::{Grid, Notation, Size};
use crate::model::tile::Tile;
use crate::random::Random;

/// How many paths a word tries, if each makes a banned word.
const PATHS_PER_WORD: usize = 6;
/// The most words that are taken off at once.
const MOST_EVICTED: usize = 3;

pub(super) struct Packing<'a> {
    words: &'a [Vec<Tile>],
    size: Size,
    notation: &'a Notation,
    /// The cells of each word. They are empty while it is off the grid.
    pub paths: Vec<Vec<usize>>,
    is_tight: bool,
    /// The most words that have been on the grid at once.
    pub most_placed: usize,
}

impl<'a> Packing<'a> {
    pub fn new(words: &'a [Vec<Tile>], size: Size, notation: &'a Notation) -> Self {
        Self {
            words,
            size,
            notation,
            paths: vec![Vec::new(); words.len()],
            is_tight: false,
            most_placed: 0,
        }
    }

    pub fn is_complete(&self) -> bool {
        self.paths.iter().all(|path| !path.is_empty())
    }

    /// The tile on each cell that a word uses.
    pub fn fixed(&self) -> Vec<Option<Tile>> {
        let mut fixed = vec![None; self.size.cells()];
        for (path, word) in self.paths.iter().zip(self.words) {
            for (&cell, &tile) in path.iter().zip(word) {
                fixed[cell] = Some(tile);
            }
        }
        fixed
    }

    /// Places the longest word that is off the grid, or else makes room for it. `is_clean` gets a
    /// grid with holes where no word lies.
    pub fn step(
        &mut self,
        random: &mut Random,
        mut is_clean: impl FnMut(&Grid) -> Result<bool>,
    ) -> Result<()> {
        let (placed, waiting): (Vec<usize>, Vec<usize>) =
            (0..self.words.len()).partition(|&word| !self.paths[word].is_empty());
        let Some(&word) = waiting.iter().max_by_key(|&&word| self.words[word].len()) else {
            return Ok(());
        };
        let before = self.fixed();
        for _ in 0..PATHS_PER_WORD {
            let mut fixed = before.clone();
            let Some(path) = self.find_path(word, &mut fixed, random) else { break };
            let tiles = fixed.iter().map(|tile| tile.unwrap_or(Tile::HOLE));
            if is_clean(&Grid::new(self.size, tiles.collect(), self.notation))? {
                self.paths[word] = path;
                self.most_placed = self.most_placed.max(placed.len() + 1);
                return Ok(());
            }
        }
        self.is_tight = true;
        if !placed.is_empty() {
            for _ in 0..=random.below(MOST_EVICTED) {
                self.paths[random.choose(&placed)].clear();
            }
        }
        Ok(())
    }

    fn find_path(
        &self,
        word: usize,
        fixed: &mut [Option<Tile>],
        random: &mut Random,
    ) -> Option<Vec<usize>> {
        let tiles = &self.words[word];
        // One more new cell now and then lets a word leave a path that makes a banned word.
        let fewest = if self.is_tight { random.below(2) } else { tiles.len() };
        (fewest..=tiles.len()).find_map(|most_new_cells| {
            let placement =
                WordPlacement::new(self.size, self.notation.has_diagonals, fixed, random);
            placement.taking_at_most(most_new_cells).place(tiles)
        })
    }
}
