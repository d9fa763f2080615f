//! A recipe that has been checked, and how far a draft is from it.

use std::ops::RangeInclusive;

use super::source::{Draft, Source};
use crate::error::Result;
use crate::model::grid::{Grid, Notation, Size};
use crate::model::solution::Solution;
use crate::model::tile::Tile;
use crate::search::{Detail, Query, Solver};

/// A grid with more cells has too many paths to list, so its cells must be in short words.
const LARGE_GRID_CELLS: usize = 1024;
const SHORT_WORD_EXTRA_LETTERS: usize = 3;

/// What a recipe demands of a grid, with its defaults filled in.
#[derive(Debug)]
pub(super) struct Constraints {
    pub query: Query,
    pub notation: Notation,
    pub source: Source,
    pub size: Size,
    /// The tiles of each word to hide.
    pub hidden: Vec<Vec<Tile>>,
    pub word_counts: RangeInclusive<usize>,
    /// The fewest common words.
    pub common_words: usize,
    pub needs_every_cell: bool,
}

/// How far a draft is from the recipe.
#[derive(Default)]
pub(super) struct Shortfall {
    pub word_count: usize,
    pub common_count: usize,
    /// The words too few or too many.
    pub words_off: usize,
    /// Free cells that are in no word. They are looked for only once the count is right.
    pub idle_cells: Vec<usize>,
}

impl Shortfall {
    pub fn distance(&self) -> (usize, usize) {
        (self.words_off, self.idle_cells.len())
    }

    pub fn is_none(&self) -> bool {
        self.distance() == (0, 0)
    }
}

impl Constraints {
    /// Judges each draft. The default solver is quicker with several at once.
    pub fn judge(&self, drafts: &[Draft], solver: &mut dyn Solver) -> Vec<Result<Shortfall>> {
        if !self.needs_every_cell && self.word_counts == (0..=usize::MAX) {
            return drafts.iter().map(|_| Ok(Shortfall::default())).collect();
        }
        let grids: Vec<Grid> = drafts.iter().map(|draft| draft.grid.clone()).collect();
        let mut query = Query { detail: Detail::Totals, top: None, ..self.query.clone() };
        query.wants_used_cells = self.needs_every_cell;
        let solutions = solver.solve_many(&grids, &query);
        let mut common_solutions = Vec::new();
        if self.common_words > 0 {
            query.common = true;
            common_solutions = solver.solve_many(&grids, &query);
        }

        let mut common_solutions = common_solutions.into_iter();
        let judge = |(draft, solution): (&Draft, Result<Solution>)| {
            let common = common_solutions.next().transpose();
            self.shortfall(draft, &solution?, common?.unwrap_or_default().word_count(), solver)
        };
        drafts.iter().zip(solutions).map(judge).collect()
    }

    fn shortfall(
        &self,
        draft: &Draft,
        solution: &Solution,
        common_count: usize,
        solver: &mut dyn Solver,
    ) -> Result<Shortfall> {
        let word_count = solution.word_count();
        let nearest_allowed = word_count.clamp(*self.word_counts.start(), *self.word_counts.end());
        let words_off =
            word_count.abs_diff(nearest_allowed) + self.common_words.saturating_sub(common_count);
        let mut idle_cells = Vec::new();
        if self.needs_every_cell && words_off == 0 {
            idle_cells = match solution.used_cells {
                Some(used) => {
                    draft.free.iter().copied().filter(|cell| used >> cell & 1 == 0).collect()
                }
                None => self.list_idle_cells(draft, solver)?,
            };
        }
        Ok(Shortfall { word_count, common_count, words_off, idle_cells })
    }

    /// The slow way, for a search that did not tell which cells it used.
    fn list_idle_cells(&self, draft: &Draft, solver: &mut dyn Solver) -> Result<Vec<usize>> {
        let mut query = Query { top: None, ..self.query.clone() };
        if self.size.cells() > LARGE_GRID_CELLS {
            let (shortest, longest) = query.lengths().into_inner();
            query.max_length = Some(shortest.saturating_add(SHORT_WORD_EXTRA_LETTERS).min(longest));
        }
        let mut idle_cells = draft.free.clone();
        // The best paths are quick to get, and may cover every cell.
        for detail in [Detail::Words, Detail::AllPaths] {
            if !idle_cells.is_empty() {
                query.detail = detail;
                let mut is_used = vec![false; self.size.cells()];
                let solution = solver.solve(&draft.grid, &query)?;
                for &position in
                    solution.words().flat_map(|word| word.paths()).flat_map(|(_, path)| path)
                {
                    is_used[self.size.cell(position)?] = true;
                }
                idle_cells.retain(|&cell| !is_used[cell]);
            }
        }
        Ok(idle_cells)
    }
}
