//! The search problem, as the traversals see it: start paths, extend them, visit them.

use smallvec::SmallVec;

use super::guide::Guide;
use crate::error::{Error, ErrorKind, Result};
use crate::grid::Grid;
use crate::language::Letters;
use crate::search::cells::{CellId, neighbour_lists, tiled_cells};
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

pub(super) struct Walk<'a, 'f, G> {
    grid: &'a Grid,
    neighbours: Vec<SmallVec<[CellId; 8]>>,
    guide: G,
    finds: &'a mut Finds<'f>,
}

impl<'a, 'f, G: Guide> Walk<'a, 'f, G> {
    pub fn new(grid: &'a Grid, guide: G, finds: &'a mut Finds<'f>) -> Self {
        Self { grid, neighbours: neighbour_lists(grid), guide, finds }
    }

    pub fn cells(&self) -> impl Iterator<Item = CellId> + use<'a, G> {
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
        for &cell in &self.neighbours[usize::from(last)] {
            if !path.cells.contains(&cell) {
                self.step(path, cell, &mut each);
            }
        }
    }

    fn step(&self, path: &Path<G>, cell: CellId, mut each: impl FnMut(Path<G>)) {
        let tile = &self.grid.tiles()[usize::from(cell)];
        if path.letters.len() + tile.len() > self.finds.max_length() {
            return;
        }
        self.guide.step(&path.state, tile, |state, added| {
            let mut longer = Path {
                cells: SmallVec::from_slice(&path.cells),
                letters: Letters::from_slice(&path.letters),
                state,
            };
            longer.cells.push(cell);
            added.iter().for_each(|&letter| longer.letters.push(letter));
            each(longer);
        });
    }

    /// Counts a path, and records it if it is a word. `waiting` paths are still in the frontier.
    pub fn visit(&mut self, path: &Path<G>, waiting: usize) -> Result<()> {
        self.pass_over(path, waiting)?;
        self.guide.words(&path.state, &path.letters, |word| {
            self.finds.check_clock()?;
            self.finds.add(word, &path.cells)
        })
    }

    /// Counts a path that has been recorded before.
    pub fn pass_over(&mut self, path: &Path<G>, waiting: usize) -> Result<()> {
        if waiting * size_of_val(path) > MOST_FRONTIER_BYTES {
            return Err(Error::new(
                ErrorKind::TooLarge,
                format!(
                    "the frontier has grown to {waiting} paths and would pass the limit of 256 MB; \
                     search depth-first, or lower the maximum length"
                ),
            ));
        }
        self.finds.count_path(path.depth(), waiting + 1)
    }
}
