//! The default solver.
//!
//! A depth-first walk spends most of its time on branches that the CPU cannot predict. So grids of
//! up to 64 cells go through the [`sweep`], which moves whole vectors of paths a step at a
//! time, for several grids at once. Whatever the sweep does not take goes to a
//! [plain walk](general).

mod general;
mod group;
mod kernel;
mod lanes;
mod listing;
mod paths;
mod scores;
mod sweep;
mod tally;

pub use kernel::Kernel;

use super::sealed::Sealed;
use crate::dictionary::Dictionary;
use crate::dictionary::table::RawEntry;
use crate::error::Result;
use crate::grid::Grid;
use crate::search::Solver;
use crate::search::query::{Detail, Query};
use crate::solution::Solution;
use group::{GRIDS, Group, MOST_CELLS, PLANE_CELLS};
use lanes::Lanes;
use sweep::Sweep;
use tally::Tally;

struct Fast<'d, L: Lanes> {
    dictionary: &'d Dictionary,
    lanes: L,
    group: Group,
    sweep: Sweep<L>,
    tally: Tally,
}

impl<'d, L: Lanes> Fast<'d, L> {
    fn new(dictionary: &'d Dictionary, lanes: L) -> Self {
        Self { dictionary, lanes, group: Group::new(), sweep: Sweep::new(), tally: Tally::new() }
    }

    /// Solves as many of the first grids as go together, and at least one.
    fn solve_some(&mut self, grids: &[Grid], query: &Query, solutions: &mut Vec<Result<Solution>>) {
        let entries = self
            .dictionary
            .table()
            .narrow_entries()
            .filter(|entries| entries.len() <= paths::INDEX as usize && sweep_answers(query));
        let joins = |grid: &&Grid| {
            grid.size() == grids[0].size()
                && grid.size().cells() <= MOST_CELLS
                && grid.language().check_spells_like(self.dictionary.language()).is_ok()
        };
        let most = if query.measure_effort { 1 } else { GRIDS };
        let mut count = grids.iter().take(most).take_while(joins).count();
        while let Some(entries) = entries
            && count > 0
        {
            count = self.group.load(&grids[..count], &query.rules);
            if count > 0 && self.sweep_group(entries, &grids[..count], query, solutions).is_some() {
                return;
            }
            // Fewer grids may fit in the sweep's buffers.
            count /= 2;
        }
        solutions.push(general::solve(self.dictionary, &grids[0], query));
    }

    /// Picks the copy of the sweep that has just enough room for the grids' cells and paths.
    fn sweep_group(
        &mut self,
        entries: &[RawEntry],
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
        run(self, entries, grids, query, solutions)
    }

    fn run<const PLANES: usize, const PATH: usize>(
        &mut self,
        entries: &[RawEntry],
        grids: &[Grid],
        query: &Query,
        solutions: &mut Vec<Result<Solution>>,
    ) -> Option<()> {
        let Self { lanes, group, sweep, tally, .. } = self;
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
    query.detail != Detail::AllPaths && query.max_length.is_none() && query.through.is_none()
}

impl<L: Lanes> Sealed for Fast<'_, L> {}

impl<L: Lanes> Solver for Fast<'_, L> {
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
