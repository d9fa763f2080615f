//! Finds what is still wrong with the grid of a puzzle.

use std::ops::RangeInclusive;

use super::banned::is_exempt;
use super::maker::Solvers;
use super::theme::ThemeWord;
use crate::error::Result;
use crate::model::grid::{Grid, Position};
use crate::search::{Detail, Query};

/// How many missing words a banned word or an idle cell weighs as much as.
const FAULT_WEIGHT: usize = 2;

/// What a puzzle's grid must have.
#[derive(Debug)]
pub(super) struct Judge {
    /// Which words count.
    pub query: Query,
    pub word_counts: RangeInclusive<usize>,
    pub fewest_common_words: usize,
    /// Whether every cell must be in a common word.
    pub needs_every_cell: bool,
}

#[derive(Default)]
pub(super) struct Faults {
    /// The path of each banned word.
    pub banned: Vec<Vec<usize>>,
    /// The cells that are in no common word.
    pub idle_cells: Vec<usize>,
    /// The words too few or too many.
    pub words_off: usize,
}

impl Faults {
    /// It is 0 for a grid with nothing wrong.
    pub fn cost(&self) -> usize {
        FAULT_WEIGHT * (self.banned.len() + self.idle_cells.len()) + self.words_off
    }

    /// What no grid could be found with.
    pub fn unmet(&self) -> &'static str {
        if self.words_off > 0 {
            "as many words as were asked for"
        } else if !self.idle_cells.is_empty() {
            "every cell in a common word"
        } else {
            "no offensive or avoided word"
        }
    }
}

impl Judge {
    pub fn faults(
        &self,
        grid: &Grid,
        theme: &[&ThemeWord],
        solvers: &mut Solvers,
    ) -> Result<Faults> {
        let mut faults = Faults { banned: self.banned(grid, theme, solvers)?, ..Faults::default() };
        if self.word_counts != (0..=usize::MAX) {
            let query = Query { detail: Detail::Totals, ..self.query.clone() };
            let count = solvers.words.solve(grid, &query)?.word_count();
            faults.words_off =
                count.abs_diff(count.clamp(*self.word_counts.start(), *self.word_counts.end()));
        }
        if self.needs_every_cell || self.fewest_common_words > 0 {
            let common =
                solvers.words.solve(grid, &Query { common: true, ..self.query.clone() })?;
            faults.words_off += self.fewest_common_words.saturating_sub(common.word_count());
            if self.needs_every_cell {
                let mut is_idle = vec![true; grid.size().cells()];
                for cell in common.words().flat_map(|word| cells(grid, word.path())) {
                    is_idle[cell] = false;
                }
                faults.idle_cells = (0..is_idle.len()).filter(|&cell| is_idle[cell]).collect();
            }
        }
        Ok(faults)
    }

    /// A path of each banned word on the grid, however short the word is.
    fn banned(
        &self,
        grid: &Grid,
        theme: &[&ThemeWord],
        solvers: &mut Solvers,
    ) -> Result<Vec<Vec<usize>>> {
        let Some(solver) = &mut solvers.banned else { return Ok(Vec::new()) };
        let query = Query { min_length: Some(1), max_length: None, ..self.query.clone() };
        let found = solver.solve(grid, &query)?;
        let banned = found.words().filter(|word| !is_exempt(word.text(), theme));
        Ok(banned.map(|word| cells(grid, word.path()).collect()).collect())
    }
}

fn cells(grid: &Grid, path: &[Position]) -> impl Iterator<Item = usize> {
    let cols = grid.size().cols();
    path.iter().map(move |at| at.row() * cols + at.col())
}
