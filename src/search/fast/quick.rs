//! The searches that run on a kernel, with the memory that they reuse.

use super::halt::Halt;
use super::lanes::Lanes;
use super::ledger::{Ledger, PackedPath};
use super::listing::{Lister, Packing};
use super::packing::{MOST_CELLS, PLANE_CELLS};
use super::patterns;
use super::planes::{LONG_PATH, NO_PATH, Planes, SHORT_PATH, cell_bits};
use super::route::entries;
use super::sweep::{Sweep, Task};
use super::tiling::Tiling;
use super::window::Window;
use crate::dictionary::Dictionary;
use crate::effort::Effort;
use crate::grid::Grid;
use crate::search::clock::Clock;
use crate::search::query::{Detail, Query};
use crate::solution::Solution;

pub(super) type Attempt = Result<Vec<Solution>, Halt>;

/// They see only the dictionary's table, and give up on a grid that outgrows them.
pub(super) trait QuickSearches: Send {
    /// Solves as many of the grids as fit on the planes.
    fn sweep_planes(
        &mut self,
        grids: &[Grid],
        query: &Query,
        clock: &Clock,
        most_rounds: usize,
    ) -> Attempt;
    fn sweep_window(&mut self, grid: &Grid, query: &Query, clock: &Clock) -> Attempt;
    fn walk_patterns(&mut self, grid: &Grid, query: &Query, clock: &mut Clock) -> Attempt;
}

pub(super) struct OnKernel<L: Lanes> {
    dictionary: Dictionary,
    lanes: L,
    planes: Planes<L>,
    sweep: Sweep,
    totals: Ledger<()>,
    short_paths: Ledger<u64>,
    long_paths: Ledger<u128>,
}

impl<L: Lanes> OnKernel<L> {
    pub fn new(dictionary: &Dictionary, lanes: L) -> Self {
        Self {
            dictionary: dictionary.clone(),
            lanes,
            planes: Planes::new(),
            sweep: Sweep::new(),
            totals: Ledger::default(),
            short_paths: Ledger::default(),
            long_paths: Ledger::default(),
        }
    }
}

impl<L: Lanes> QuickSearches for OnKernel<L> {
    fn sweep_planes(
        &mut self,
        grids: &[Grid],
        query: &Query,
        clock: &Clock,
        most_rounds: usize,
    ) -> Attempt {
        let Self { dictionary, lanes, planes, sweep, totals, short_paths, long_paths } = self;
        let cells = grids[0].size().cells();
        let count = if cells <= MOST_CELLS { planes.load(*lanes, grids, query) } else { 0 };
        if count == 0 {
            return Err(Halt::Outgrown);
        }
        let mut effort = query.measure_effort.then(Box::<Effort>::default);
        let task = Task {
            entries: entries(dictionary).ok_or(Halt::Outgrown)?,
            query,
            clock,
            most_rounds,
            effort: effort.as_deref_mut(),
        };
        let plane_count = cells.div_ceil(PLANE_CELLS);
        let packing = Packing::Cells(cell_bits(plane_count));
        let job = Job { lanes: *lanes, sweep, dictionary, grids: &grids[..count], packing, task };
        // Each is a copy of the sweep with just enough room for the grids' cells and paths.
        let mut solutions = match (plane_count, query.detail) {
            (1, Detail::Totals) => job.run::<1, NO_PATH>(planes, totals),
            (2, Detail::Totals) => job.run::<2, NO_PATH>(planes, totals),
            (3, Detail::Totals) => job.run::<3, NO_PATH>(planes, totals),
            (_, Detail::Totals) => job.run::<4, NO_PATH>(planes, totals),
            (1, _) => job.run::<1, SHORT_PATH>(planes, short_paths),
            (2, _) => job.run::<2, LONG_PATH>(planes, long_paths),
            (3, _) => job.run::<3, LONG_PATH>(planes, long_paths),
            (_, _) => job.run::<4, LONG_PATH>(planes, long_paths),
        }?;
        if let Some(effort) = &mut effort {
            let ledgers = totals.bytes() + short_paths.bytes() + long_paths.bytes();
            effort.peak_bytes = Sweep::BYTES + planes.bytes() + ledgers;
        }
        solutions[0].effort = effort;
        Ok(solutions)
    }

    fn sweep_window(&mut self, grid: &Grid, query: &Query, clock: &Clock) -> Attempt {
        let Self { dictionary, lanes, sweep, totals, long_paths, .. } = self;
        let mut window = Window::new(grid, query).ok_or(Halt::Outgrown)?;
        let task = Task {
            entries: entries(dictionary).ok_or(Halt::Outgrown)?,
            query,
            clock,
            most_rounds: usize::MAX,
            effort: None,
        };
        let grids = std::slice::from_ref(grid);
        let job = Job { lanes: *lanes, sweep, dictionary, grids, packing: Packing::Trail, task };
        match query.detail {
            Detail::Totals => job.run(&mut window, totals),
            _ => job.run(&mut window, long_paths),
        }
    }

    fn walk_patterns(&mut self, grid: &Grid, query: &Query, clock: &mut Clock) -> Attempt {
        let ledger = &mut self.long_paths;
        let outcome = patterns::search(
            entries(&self.dictionary).ok_or(Halt::Outgrown)?,
            grid,
            query,
            clock,
            ledger,
        );
        let lister = Lister {
            table: self.dictionary.table(),
            packing: Packing::Cells(patterns::CELL_BITS),
            query,
        };
        lister.solutions(outcome, ledger, std::slice::from_ref(grid))
    }
}

/// A sweep with all but its tiling and its ledger.
struct Job<'a, L> {
    lanes: L,
    sweep: &'a mut Sweep,
    dictionary: &'a Dictionary,
    grids: &'a [Grid],
    packing: Packing,
    task: Task<'a>,
}

impl<L: Lanes> Job<'_, L> {
    fn run<const PLANES: usize, const PARTS: usize>(
        self,
        tiling: &mut impl Tiling<L, PLANES, PARTS>,
        ledger: &mut Ledger<impl PackedPath>,
    ) -> Attempt {
        let lister = Lister {
            table: self.dictionary.table(),
            packing: self.packing,
            query: self.task.query,
        };
        let outcome = self.sweep.run(self.lanes, tiling, ledger, self.task);
        lister.solutions(outcome, ledger, self.grids)
    }
}
