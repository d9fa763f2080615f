//! Sends each grid to the sweep if it can go there, and to the general search if not.

use super::group::{GRIDS, Group, MOST_CELLS, PLANE_CELLS};
use super::lanes::Lanes;
use super::sweep::Sweep;
use super::tally::Tally;
use super::{general, paths};
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::grid::Grid;
use crate::search::clock::Cancel;
use crate::search::query::{Detail, Query};
use crate::search::solver::{Sealed, Solver};
use crate::solution::Solution;

pub(super) struct Fast<L: Lanes> {
    dictionary: Dictionary,
    lanes: L,
    group: Group,
    sweep: Sweep<L>,
    tally: Tally,
}

impl<L: Lanes> Fast<L> {
    pub fn new(dictionary: &Dictionary, lanes: L) -> Self {
        Self {
            dictionary: dictionary.clone(),
            lanes,
            group: Group::new(),
            sweep: Sweep::new(),
            tally: Tally::new(),
        }
    }

    /// Solves as many of the first grids as go together, and at least one.
    fn solve_some(&mut self, grids: &[Grid], query: &Query, solutions: &mut Vec<Result<Solution>>) {
        let may_sweep = sweep_answers(query);
        let joins = |grid: &&Grid| {
            grid.size() == grids[0].size()
                && grid.size().cells() <= MOST_CELLS
                && grid.language().check_spells_like(self.dictionary.language()).is_ok()
        };
        let most = if query.measure_effort { 1 } else { GRIDS };
        let mut count = grids.iter().take(most).take_while(joins).count();
        while may_sweep && count > 0 {
            count = self.group.load(&grids[..count], &query.rules);
            if count > 0 && self.sweep_group(&grids[..count], query, solutions).is_some() {
                return;
            }
            // Fewer grids may fit in the sweep's buffers.
            count /= 2;
        }
        solutions.push(general::solve(&self.dictionary, &grids[0], query));
    }

    /// Picks the copy of the sweep that has just enough room for the grids' cells and paths.
    fn sweep_group(
        &mut self,
        grids: &[Grid],
        query: &Query,
        solutions: &mut Vec<Result<Solution>>,
    ) -> Option<()> {
        let run = match (grids[0].size().cells().div_ceil(PLANE_CELLS), query.detail) {
            (1, Detail::Totals) => Self::run::<1, 0>,
            (2, Detail::Totals) => Self::run::<2, 0>,
            (3, Detail::Totals) => Self::run::<3, 0>,
            (_, Detail::Totals) => Self::run::<4, 0>,
            (1, _) => Self::run::<1, 2>,
            (2, _) => Self::run::<2, 4>,
            (3, _) => Self::run::<3, 4>,
            (_, _) => Self::run::<4, 4>,
        };
        run(self, grids, query, solutions)
    }

    fn run<const PLANES: usize, const PATH: usize>(
        &mut self,
        grids: &[Grid],
        query: &Query,
        solutions: &mut Vec<Result<Solution>>,
    ) -> Option<()> {
        let Self { dictionary, lanes, group, sweep, tally } = self;
        let entries = dictionary
            .table()
            .narrow_entries()
            .filter(|entries| entries.len() <= paths::INDEX as usize)?;
        let mut effort = query.measure_effort.then(Box::default);
        lanes.with_features(
            #[inline(always)]
            || {
                let hits = sweep.run::<PLANES, PATH>(
                    *lanes,
                    entries,
                    group,
                    grids,
                    effort.as_deref_mut(),
                )?;
                tally.settle(*lanes, hits, group, grids, query, solutions)
            },
        )?;
        if let Some(Ok(solution)) = solutions.last_mut() {
            solution.effort = effort;
        }
        Some(())
    }
}

fn sweep_answers(query: &Query) -> bool {
    query.detail != Detail::AllPaths
        && query.max_length.is_none()
        && query.through.is_none()
        && !query.cancel.as_ref().is_some_and(Cancel::is_cancelled)
}

impl<L: Lanes> Sealed for Fast<L> {}

impl<L: Lanes> Solver for Fast<L> {
    fn dictionary(&self) -> &Dictionary {
        &self.dictionary
    }

    fn solve(&mut self, grid: &Grid, query: &Query) -> Result<Solution> {
        self.solve_many(std::slice::from_ref(grid), query).swap_remove(0)
    }

    fn solve_many(&mut self, grids: &[Grid], query: &Query) -> Vec<Result<Solution>> {
        let mut solutions = Vec::with_capacity(grids.len());
        while solutions.len() < grids.len() {
            self.solve_some(&grids[solutions.len()..], query, &mut solutions);
        }
        solutions
    }
}
