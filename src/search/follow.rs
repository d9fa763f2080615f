//! Follows one given word over a grid, with no dictionary.

use smallvec::SmallVec;

use super::cells::{CellId, neighbour_lists, tiled_cells};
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
    // Paths then come in the order that breaks their ties.
    let mut neighbours = neighbour_lists(grid);
    for cells in neighbours.iter_mut() {
        cells.sort();
    }
    let mut follower = Follower {
        word,
        grid,
        rules: &query.rules,
        neighbours: &neighbours,
        best_rests: best_rests(word, grid, query.rules.values(grid.language())),
        clock: query.start_clock()?,
        steps_left: max_steps,
        path: Vec::new(),
        best: (0, 0),
        best_path: Vec::new(),
    };
    follower.go_on(0, Sums::NONE, &Vec::from_iter(tiled_cells(grid)))?;
    let path = follower.best_path.iter().map(|&cell| grid.size().position(cell.into()));
    Ok((follower.best.0, path.collect()))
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
            if hope > self.best && tile.starts(&self.word[length..]) && !self.path.contains(&cell) {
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
