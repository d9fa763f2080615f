//! The search for grids of few different tiles, where billions of paths spell the same few words.
//!
//! Paths over the same *sequence* of tiles spell the same word for the same score. Only the first of
//! them can be that word's best path. So this search walks the sequences, and looks for one path of
//! each:
//!
//! ```text
//! walk(sequence, ends):
//!     if the sequence spells a word: enter it with its first path, if it has one
//!     for each different tile that a word goes on with, and that the grid has one more of:
//!         longer_ends = the cells with that tile, next to one of the ends
//!         if there are any: walk(sequence + tile, longer_ends)
//! ```
//!
//! The *ends* are where a walk that may use a cell twice can be after the sequence. They are cheap to
//! keep, and no path leaves them. So they rule out most words, and steer the search for the rest.

use smallvec::SmallVec;

use super::accepted;
use crate::dictionary::Dictionary;
use crate::dictionary::table::{Entry, ROOT, Table};
use crate::error::Result;
use crate::model::grid::Grid;
use crate::model::language::Letter;
use crate::model::solution::Solution;
use crate::search::cells::{CellId, ascending_neighbour_lists, tiled_cells};
use crate::search::clock::Clock;
use crate::search::found_words::FoundWords;
use crate::search::query::Query;

/// No tile may have choices. `clock` is that of a quicker search which gave up on the grid.
pub(super) fn solve(
    dictionary: &Dictionary,
    grid: &Grid,
    query: &Query,
    clock: Option<Clock>,
) -> Result<Solution> {
    let finds = FoundWords::on_clock(dictionary, grid, query, clock)?;
    let neighbours = ascending_neighbour_lists(grid);

    // A path through the cell that the query names differs from one through its twins.
    let through = query.through.and_then(|position| grid.size().cell(position).ok());
    let identity = |cell: CellId| (grid.tiles()[usize::from(cell)], through == Some(cell.into()));
    let mut kinds: Vec<Vec<CellId>> = Vec::new();
    for cell in tiled_cells(grid) {
        match kinds.iter_mut().find(|cells| identity(cells[0]) == identity(cell)) {
            Some(cells) => cells.push(cell),
            None => kinds.push(vec![cell]),
        }
    }

    let mut search = Sequences {
        table: dictionary.table(),
        grid,
        neighbours: &neighbours,
        unused: kinds.iter().map(Vec::len).collect(),
        kinds: &kinds,
        word: Vec::new(),
        ends: Vec::new(),
        finds,
    };
    search.walk(search.table.entry(ROOT))?;
    accepted::add_to(&mut search.finds, dictionary, grid)?;
    search.finds.finish()
}

struct Sequences<'a> {
    table: Table<'a>,
    grid: &'a Grid,
    neighbours: &'a [SmallVec<[CellId; 8]>],
    /// The cells of each different tile, in ascending order.
    kinds: &'a [Vec<CellId>],
    /// How many of each the sequence has not used.
    unused: Vec<usize>,
    word: Vec<Letter>,
    /// The ends after each tile of the sequence, in ascending order.
    ends: Vec<Vec<CellId>>,
    finds: FoundWords<'a>,
}

impl Sequences<'_> {
    fn walk(&mut self, entry: Entry) -> Result<()> {
        if entry.ends_word && !self.word.is_empty() {
            self.enter_word()?;
        }
        let mut is_next = vec![self.ends.is_empty(); self.neighbours.len()];
        for &end in self.ends.last().into_iter().flatten() {
            self.finds.check_clock()?;
            for &next in &self.neighbours[usize::from(end)] {
                is_next[usize::from(next)] = true;
            }
        }
        for (kind, cells) in self.kinds.iter().enumerate() {
            let letters = self.grid.tiles()[usize::from(cells[0])].letters();
            let has_room =
                self.unused[kind] > 0 && self.word.len() + letters.len() <= self.finds.max_length();
            let Some(next) = self.table.follow(entry, letters).filter(|_| has_room) else {
                continue;
            };
            let ends =
                Vec::from_iter(cells.iter().copied().filter(|&cell| is_next[usize::from(cell)]));
            if ends.is_empty() {
                continue;
            }
            self.unused[kind] -= 1;
            self.word.extend_from_slice(letters);
            self.ends.push(ends);
            self.walk(next)?;
            self.ends.pop();
            self.word.truncate(self.word.len() - letters.len());
            self.unused[kind] += 1;
        }
        Ok(())
    }

    fn enter_word(&mut self) -> Result<()> {
        // Going backwards, this keeps only the ends from which the rest of the word can follow.
        let mut allowed = self.ends.clone();
        for place in (1..allowed.len()).rev() {
            let [earlier, later] =
                allowed.get_disjoint_mut([place - 1, place]).expect("both are places");
            let leads_on = |cell: &CellId| {
                self.neighbours[usize::from(*cell)]
                    .iter()
                    .any(|next| later.binary_search(next).is_ok())
            };
            earlier.retain(leads_on);
        }
        let mut path = Vec::new();
        if self.extend(&mut path, &allowed[0], &allowed)? {
            self.finds.add(&self.word, &path)?;
        }
        Ok(())
    }

    /// Completes the path in the first way that it can, going on to one of `cells`.
    fn extend(
        &mut self,
        path: &mut Vec<CellId>,
        cells: &[CellId],
        allowed: &[Vec<CellId>],
    ) -> Result<bool> {
        let Some(allowed_here) = allowed.get(path.len()) else { return Ok(true) };
        self.finds.check_clock()?;
        for &cell in cells {
            if !path.contains(&cell) && allowed_here.binary_search(&cell).is_ok() {
                path.push(cell);
                if self.extend(path, &self.neighbours[usize::from(cell)], allowed)? {
                    return Ok(true);
                }
                path.pop();
            }
        }
        Ok(false)
    }
}
