//! One search of the grid for each word of the dictionary.
//!
//! A path goes on only to a cell that holds the word's next letters. The search does not stop at
//! the first path, since a later one may score more.

use std::cell::RefCell;

use super::cell_graph::CellGraph;
use super::event::Event;
use super::recorder::Recorder;
use crate::dictionary::WordSet;
use crate::dictionary::table::set_bits;
use crate::error::Result;
use crate::model::grid::Grid;
use crate::model::language::Letter;
use crate::search::cells::{CellId, passes};
use crate::search::found_words::FoundWords;

pub(super) fn search(
    grid: &Grid,
    words: &WordSet,
    recorder: Option<&RefCell<Recorder>>,
    finds: &mut FoundWords,
) -> Result<()> {
    let map = CellGraph::new(grid);
    let starts = Starts::new(&map);
    finds.count_memory(map.bytes() + starts.bytes(), size_of::<CellId>());
    let mut speller = Speller { map: &map, path: Vec::new(), recorder, finds };
    words.try_for_each(|word| speller.look_for(word, starts.of(word)))
}

/// Searches word by word for a few words that are not in the dictionary's set.
pub(in crate::search) fn search_for(
    words: &[&[Letter]],
    grid: &Grid,
    finds: &mut FoundWords,
) -> Result<()> {
    let map = CellGraph::new(grid);
    let starts = Vec::from_iter(0..map.squares().len() as CellId);
    let mut speller = Speller { map: &map, path: Vec::new(), recorder: None, finds };
    for word in words {
        speller.look_for(word, &starts)?;
    }
    Ok(())
}

/// For each letter, the cells whose tile can start with it.
struct Starts(Vec<Vec<CellId>>);

impl Starts {
    fn new(map: &CellGraph) -> Self {
        let mut cells = vec![Vec::new(); u64::BITS as usize];
        for (square, cell) in map.squares().iter().zip(0..) {
            for letter in set_bits(square.first_letters) {
                cells[letter].push(cell);
            }
        }
        Self(cells)
    }

    fn of(&self, word: &[Letter]) -> &[CellId] {
        let cells = word.first().and_then(|&letter| self.0.get(usize::from(letter)));
        cells.map_or(&[], Vec::as_slice)
    }

    fn bytes(&self) -> usize {
        let cells: usize = self.0.iter().map(Vec::capacity).sum();
        size_of_val(&self.0[..]) + cells * size_of::<CellId>()
    }
}

struct Speller<'a, 'f, 'r> {
    map: &'a CellGraph,
    path: Vec<CellId>,
    recorder: Option<&'a RefCell<Recorder<'r>>>,
    finds: &'a mut FoundWords<'f>,
}

impl Speller<'_, '_, '_> {
    fn look_for(&mut self, word: &[Letter], starts: &[CellId]) -> Result<()> {
        self.finds.check_clock()?;
        if word.len() <= self.finds.max_length() {
            for &cell in starts {
                self.try_cell(word, 0, cell)?;
            }
        }
        Ok(())
    }

    /// Goes on to `cell`, if it is free and has the letters that come after the first `done`.
    fn try_cell(&mut self, word: &[Letter], done: usize, cell: CellId) -> Result<()> {
        let square = self.map.square(cell);
        if !square.tile.starts(&word[done..]) || passes(&self.path, cell) {
            return Ok(());
        }
        let done = done + square.tile.len();
        self.path.push(cell);
        if let Some(recorder) = self.recorder {
            let waiting = self.path.len() - 1;
            recorder.borrow_mut().visit(&self.path, &word[..done], waiting, Some(word))?;
        }
        self.finds.count_path(self.path.len(), self.path.len())?;
        if let Some(&next) = word.get(done) {
            let turns = self.map.turns_to(cell, 1 << (next % 64));
            for turn in set_bits(turns.into()) {
                self.try_cell(word, done, square.around[turn])?;
            }
        } else {
            self.record(word)?;
        }
        self.path.pop();
        Ok(())
    }

    fn record(&mut self, word: &[Letter]) -> Result<()> {
        if let Some(score) = self.finds.add(word, &self.path)?
            && let Some(recorder) = self.recorder
        {
            let mut recorder = recorder.borrow_mut();
            recorder.tell_of(&self.path, word, |path, text| Event::Word { path, text, score });
        }
        Ok(())
    }
}
