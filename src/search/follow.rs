//! Follows one given word over a grid, with no dictionary.

use smallvec::SmallVec;

use super::cells::{CellId, ascending_neighbour_lists, tiled_cells};
use super::clock::Clock;
use super::query::Query;
use crate::error::Result;
use crate::model::grid::{Grid, Position};
use crate::model::language::Letter;
use crate::model::rules::{Rules, Sums, Values};

/// The longest start of `word` that the grid spells: its letters, and its best path.
///
/// After `max_steps` steps it makes do with what it has. That path still cannot be made longer, but
/// another may be longer or score more.
pub(crate) fn longest_start(
    word: &[Letter],
    grid: &Grid,
    query: &Query,
    max_steps: u64,
) -> Result<(usize, Vec<Position>)> {
    let grid = &*grid.with_steps_of(&query.rules);
    let neighbours = ascending_neighbour_lists(grid);
    let word = &word[..suppliable_start(word, grid)];
    let reaches = reaches(word, grid, &neighbours);
    let furthest = reaches.first().and_then(|from_cell| from_cell.iter().copied().max());
    let word = &word[..furthest.unwrap_or(0).into()];
    let mut follower = Follower {
        word,
        grid,
        rules: &query.rules,
        neighbours: &neighbours,
        best_rests: best_rests(word, grid, query.rules.values(grid.language())),
        reaches,
        least_reach: word.len().max(1),
        clock: query.start_clock()?,
        steps_left: max_steps,
        path: Vec::new(),
        best: (0, 0),
        best_path: Vec::new(),
    };
    let starts = Vec::from_iter(tiled_cells(grid));
    follower.go_on(0, Sums::NONE, &starts)?;
    if follower.best.0 < word.len() {
        // Only a walk that uses a cell twice gets that far, so the shorter paths matter too.
        follower.least_reach = 1;
        follower.steps_left = max_steps;
        follower.best = (0, 0);
        follower.go_on(0, Sums::NONE, &starts)?;
    }
    let path = follower.best_path.iter().map(|&cell| grid.size().position(cell.into()));
    Ok((follower.best.0, path.collect()))
}

/// The longest start of `word` for which the grid has enough of each letter, wherever they lie.
fn suppliable_start(word: &[Letter], grid: &Grid) -> usize {
    let mut supply = [0_usize; u64::BITS as usize];
    let mut blanks = 0;
    for tile in grid.tiles() {
        if tile.is_blank() {
            blanks += 1;
        } else {
            tile.written().iter().for_each(|&letter| supply[usize::from(letter)] += 1);
        }
    }
    let is_supplied = |&&letter: &&Letter| {
        let own = &mut supply[usize::from(letter)];
        let stock = if *own > 0 { own } else { &mut blanks };
        stock.checked_sub(1).map(|left| *stock = left).is_some()
    };
    word.iter().take_while(is_supplied).count()
}

/// For each number of letters spelled and each cell to go to next, the most letters that a walk
/// could come to if it might use a cell twice. It is 0 where the cell's tile does not fit.
fn reaches(word: &[Letter], grid: &Grid, neighbours: &[SmallVec<[CellId; 8]>]) -> Vec<Vec<u8>> {
    let mut reaches = vec![vec![0; neighbours.len()]; word.len() + 1];
    for at in (0..word.len()).rev() {
        for (cell, tile) in
            grid.tiles().iter().enumerate().filter(|(_, tile)| tile.starts(&word[at..]))
        {
            let after = at + tile.len();
            let further = neighbours[cell].iter().map(|&next| reaches[after][usize::from(next)]);
            reaches[at][cell] = further.fold(after as u8, u8::max);
        }
    }
    reaches
}

/// For each number of letters spelled, sums that no way of spelling the rest can beat. Without
/// them, a word on a grid of blanks would have millions of equal paths to try.
fn best_rests(word: &[Letter], grid: &Grid, values: Values) -> Vec<Sums> {
    let mut rests = vec![Sums::NONE; word.len() + 1];
    for at in (0..word.len()).rev() {
        for tile in grid.tiles().iter().filter(|tile| tile.starts(&word[at..])) {
            rests[at] = rests[at].most(Sums::of(tile, values).and(rests[at + tile.len()]));
        }
    }
    rests
}

struct Follower<'a> {
    word: &'a [Letter],
    grid: &'a Grid,
    rules: &'a Rules,
    neighbours: &'a [SmallVec<[CellId; 8]>],
    best_rests: Vec<Sums>,
    reaches: Vec<Vec<u8>>,
    /// A path goes only to the cells from which it might come to so many letters.
    least_reach: usize,
    clock: Clock<'a>,
    steps_left: u64,
    path: Vec<CellId>,
    /// The letters and the score of `best_path`.
    best: (usize, u128),
    best_path: Vec<CellId>,
}

impl Follower<'_> {
    /// Extends the path, which has spelled `length` letters, to each of `cells` that fits.
    fn go_on(&mut self, length: usize, sums: Sums, cells: &[CellId]) -> Result<()> {
        self.clock.tick()?;
        self.steps_left = self.steps_left.saturating_sub(1);
        let merit = |length, sums| (length, self.rules.terms(length, sums).evaluate());
        if length > 0 && merit(length, sums) > self.best {
            self.best = merit(length, sums);
            self.best_path.clone_from(&self.path);
        }
        let hope = merit(self.word.len(), sums.and(self.best_rests[length]));
        for &cell in cells {
            let tile = &self.grid.tiles()[usize::from(cell)];
            let reach = usize::from(self.reaches[length][usize::from(cell)]);
            if hope > self.best && reach >= self.least_reach && !self.path.contains(&cell) {
                self.path.push(cell);
                let sums = sums.and(Sums::of(tile, self.rules.values(self.grid.language())));
                self.go_on(length + tile.len(), sums, &self.neighbours[usize::from(cell)])?;
                self.path.pop();
                if self.steps_left == 0 {
                    break;
                }
            }
        }
        Ok(())
    }
}
