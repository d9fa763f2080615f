//! The search that takes any grid and any query: a depth-first walk of the table.

use hashbrown::HashMap;

use super::accepted;
use crate::dictionary::Dictionary;
use crate::dictionary::table::{Entry, ROOT, Table, set_bits};
use crate::error::Result;
use crate::model::grid::Grid;
use crate::model::language::Letter;
use crate::model::solution::Solution;
use crate::model::tile::Tile;
use crate::search::cells::{CellId, tiled_cells};
use crate::search::clock::Clock;
use crate::search::found_words::FoundWords;
use crate::search::query::{Detail, Query};

/// `clock` is that of a quicker search which gave up on the grid.
pub(super) fn solve(
    dictionary: &Dictionary,
    grid: &Grid,
    query: &Query,
    clock: Option<Clock>,
) -> Result<Solution> {
    let finds = FoundWords::on_clock(dictionary, grid, query, clock)?;
    let table = dictionary.table();
    let size = grid.size();
    // A cell fills up its own list: it is used whenever the list is read, so it is never taken.
    let neighbours = |cell: usize| {
        let mut around = grid.neighbours(cell);
        let mut cells: [CellId; 8] =
            std::array::from_fn(|_| around.next().unwrap_or(cell) as CellId);
        cells.sort_unstable();
        cells
    };
    let mut descent = DepthFirstSearch {
        table,
        tiles: grid.tiles(),
        neighbours: (0..size.cells()).map(neighbours).collect(),
        offers: grid.tiles().iter().map(Tile::first_letters).collect(),
        path: Vec::new(),
        word: Vec::new(),
        best_scores: (query.detail != Detail::AllPaths).then(HashMap::new),
        finds,
    };
    for cell in tiled_cells(grid) {
        descent.step(table.entry(ROOT), 0, cell)?;
    }
    accepted::add_to(&mut descent.finds, dictionary, grid)?;
    let tables = size_of_val(&descent.neighbours[..]) + size_of_val(&descent.offers[..]);
    let scores = descent.best_scores.as_ref().map_or(0, HashMap::allocation_size);
    descent.finds.count_memory(tables + scores, size_of::<CellId>() + size_of::<Letter>());
    descent.finds.finish()
}

struct DepthFirstSearch<'a> {
    table: Table<'a>,
    tiles: &'a [Tile],
    /// Each cell's neighbours in ascending order, so that a word's paths come in the order that
    /// breaks their ties.
    neighbours: Vec<[CellId; 8]>,
    /// For each cell, the letters that its tile can start with, or none while it is used.
    offers: Vec<u64>,
    path: Vec<CellId>,
    word: Vec<Letter>,
    /// By rank. Most paths do no better than an earlier one, and this tells so cheaply.
    best_scores: Option<HashMap<u32, u64>>,
    finds: FoundWords<'a>,
}

impl DepthFirstSearch<'_> {
    /// Extends the path, whose entry is `from`, over the tile on `cell` in each way a word allows.
    fn step(&mut self, from: Entry, rank: u32, cell: CellId) -> Result<()> {
        let tile = &self.tiles[usize::from(cell)];
        if self.word.len() + tile.len() > self.finds.max_length() {
            return Ok(());
        }
        if tile.has_choices() {
            for letter in set_bits(from.letters & tile.first_letters()) {
                self.spell(from, rank, cell, &[letter as Letter])?;
            }
            return Ok(());
        }
        self.spell(from, rank, cell, tile.letters())
    }

    #[inline(always)]
    fn spell(
        &mut self,
        mut entry: Entry,
        mut rank: u32,
        cell: CellId,
        letters: &[Letter],
    ) -> Result<()> {
        for &letter in letters {
            let Some(next) = self.table.follow(entry, &[letter]) else { return Ok(()) };
            entry = next;
            rank = rank.wrapping_add(next.rank_offset);
        }
        for &letter in letters.iter() {
            self.word.push(letter);
        }
        self.path.push(cell);
        let offer = std::mem::take(&mut self.offers[usize::from(cell)]);

        self.finds.count_path(self.path.len(), self.path.len())?;
        if entry.ends_word {
            self.record(rank)?;
        }
        // Testing all the neighbours first leaves one branch to mispredict in place of eight.
        let around = self.neighbours[usize::from(cell)];
        let is_open =
            |&next: &CellId| u64::from(self.offers[usize::from(next)] & entry.letters != 0);
        let open = around.iter().rev().fold(0, |open, next| open << 1 | is_open(next));
        for at in set_bits(open) {
            self.step(entry, rank, around[at])?;
        }

        self.offers[usize::from(cell)] = offer;
        self.path.pop();
        self.word.truncate(self.word.len() - letters.len());
        Ok(())
    }

    fn record(&mut self, rank: u32) -> Result<()> {
        let Some(score) = self.finds.score_if_it_counts(self.word.len(), &self.path)? else {
            return Ok(());
        };
        if let Some(best_scores) = &mut self.best_scores {
            if best_scores.get(&rank).is_some_and(|&best| best >= score) {
                return Ok(());
            }
            best_scores.insert(rank, score);
        }
        self.finds.keep(&self.word, &self.path, score)?;
        Ok(())
    }
}
