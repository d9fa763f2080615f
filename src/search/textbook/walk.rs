//! The search problem, as the traversals see it: start paths, extend them, visit them.

use smallvec::SmallVec;

use super::guide::Guide;
use super::observer::{Observer, Refusal};
use crate::error::{Error, ErrorKind, Limit, Result};
use crate::grid::Grid;
use crate::language::Letters;
use crate::search::cells::{CellId, neighbour_lists, passes, tiled_cells};
use crate::search::finds::Finds;

/// A queue doubles as it grows, so this keeps one under 256 MB.
const MOST_FRONTIER_BYTES: usize = 96 << 20;

pub(super) struct Path<G: Guide> {
    cells: SmallVec<[CellId; 16]>,
    letters: Letters,
    state: G::State,
}

impl<G: Guide> Path<G> {
    pub fn depth(&self) -> usize {
        self.cells.len()
    }
}

pub(super) struct Walk<'a, 'f, G, O> {
    grid: &'a Grid,
    neighbours: Vec<SmallVec<[CellId; 8]>>,
    guide: G,
    observer: O,
    finds: &'a mut Finds<'f>,
}

impl<'a, 'f, G: Guide, O: Observer> Walk<'a, 'f, G, O> {
    pub fn new(grid: &'a Grid, guide: G, observer: O, finds: &'a mut Finds<'f>) -> Self {
        let neighbours = neighbour_lists(grid);
        finds.count_memory(size_of_val(&neighbours[..]), size_of::<Path<G>>());
        Self { grid, neighbours, guide, observer, finds }
    }

    pub fn cells(&self) -> impl Iterator<Item = CellId> + use<'a, G, O> {
        tiled_cells(self.grid)
    }

    /// Calls `each` with the path that starts on `cell`. A blank may start several.
    pub fn start(&self, cell: CellId, each: impl FnMut(Path<G>)) {
        let empty =
            Path { cells: SmallVec::new(), letters: Letters::new(), state: self.guide.start() };
        self.step(&empty, cell, each);
    }

    /// Calls `each` with the paths that are one cell longer, clockwise from the north.
    pub fn extend(&self, path: &Path<G>, mut each: impl FnMut(Path<G>)) {
        let last = path.cells[path.depth() - 1];
        let around = &self.neighbours[usize::from(last)];
        // Whether a cell is free cannot be predicted, so the free ones are gathered with no branch.
        let mut free = [0; 8];
        let mut count = 0;
        for &cell in around {
            free[count] = cell;
            count += usize::from(!passes(&path.cells, cell));
        }
        for &cell in &free[..count] {
            self.step(path, cell, &mut each);
        }
    }

    fn step(&self, path: &Path<G>, cell: CellId, mut each: impl FnMut(Path<G>)) {
        let tile = &self.grid.tiles()[usize::from(cell)];
        if path.letters.len() + tile.len() > self.finds.max_length() {
            return self.observer.refuse(&path.cells, &path.letters, cell, Refusal::TooLong);
        }
        let mut is_refused = true;
        self.guide.step(&path.state, tile, |state, added| {
            let mut longer = Path {
                cells: SmallVec::from_slice(&path.cells),
                letters: Letters::from_slice(&path.letters),
                state,
            };
            longer.cells.push(cell);
            for &letter in added {
                longer.letters.push(letter);
            }
            self.observer.wait(&longer.cells, &longer.letters);
            is_refused = false;
            each(longer);
        });
        if is_refused {
            self.observer.refuse(&path.cells, &path.letters, cell, Refusal::NoWord);
        }
    }

    /// Counts a path, and records it if it is a word. `waiting` paths are still in the frontier.
    pub fn visit(&mut self, path: &Path<G>, waiting: usize) -> Result<()> {
        self.pass_over(path, waiting)?;
        self.guide.words(&path.state, &path.letters, |word| {
            self.finds.check_clock()?;
            // With no trie, an either/or tile has stood for any letter until now.
            let cells = path.cells.iter().map(|&cell| cell.into());
            if word != &path.letters[..] && !self.grid.spells(cells, word) {
                return Ok(());
            }
            if let Some(score) = self.finds.add(word, &path.cells)? {
                self.observer.word(&path.cells, word, score);
            }
            Ok(())
        })
    }

    /// Counts a path that has been recorded before.
    #[inline]
    pub fn pass_over(&mut self, path: &Path<G>, waiting: usize) -> Result<()> {
        if waiting * size_of_val(path) > MOST_FRONTIER_BYTES {
            return Err(frontier_too_large(waiting));
        }
        self.observer.visit(&path.cells, &path.letters, waiting, None)?;
        self.finds.count_path(path.depth(), waiting + 1)
    }

    /// Marks the start of a round of iterative deepening.
    pub fn deepen(&self, limit: usize) {
        self.observer.deepen(limit);
    }
}

#[cold]
fn frontier_too_large(waiting: usize) -> Error {
    Error::new(
        ErrorKind::TooLarge,
        Limit::SearchBytes.of(crate::limits::SEARCH_BYTES),
        format!(
            "the frontier has grown to {waiting} paths and would pass the limit of 256 MB; \
             search depth-first, or lower the maximum length"
        ),
    )
}
