//! The searches that run on a kernel, with the memory that they reuse.

use super::halt::Halt;
use super::lanes::Lanes;
use super::ledger::{Ledger, PackedPath};
use super::listing::{Lister, Packing};
use super::packing::{GRIDS, MOST_CELLS, PLANE_CELLS};
use super::patterns;
use super::planes::{LONG_PATH, NO_PATH, Planes, SHORT_PATH, cell_bits};
use super::roll::Roll;
use super::route::entries;
use super::sweep::{Sweep, Task};
use super::tiling::Tiling;
use super::verdicts::Verdicts;
use super::window::Window;
use crate::dictionary::Dictionary;
use crate::effort::Effort;
use crate::grid::Grid;
use crate::search::clock::Clock;
use crate::search::query::{Detail, Query};
use crate::search::sieve::Sieve;
use crate::solution::Solution;

pub(super) type Attempt = Result<Vec<Solution>, Halt>;

/// A query, and the sieve that it makes with the dictionary.
#[derive(Clone, Copy)]
pub(super) struct Asked<'a> {
    pub query: &'a Query,
    pub sieve: Option<&'a Sieve<'a>>,
}

/// They see only the words of the dictionary's table, and give up on a grid that outgrows them.
pub(super) trait QuickSearches: Send {
    /// Solves as many of the grids as fit on the planes.
    fn sweep_planes(
        &mut self,
        grids: &[Grid],
        asked: Asked,
        clock: &Clock,
        most_rounds: usize,
    ) -> Attempt;
    fn sweep_window(&mut self, grid: &Grid, asked: Asked, clock: &Clock) -> Attempt;
    fn walk_patterns(&mut self, grid: &Grid, asked: Asked, clock: &mut Clock) -> Attempt;
    /// The same searches, of another dictionary.
    fn over(&self, dictionary: &Dictionary) -> Box<dyn QuickSearches>;
}

pub(super) struct OnKernel<L: Lanes> {
    dictionary: Dictionary,
    lanes: L,
    planes: Planes<L>,
    sweep: Sweep,
    totals: Ledger<()>,
    short_paths: Ledger<u64>,
    long_paths: Ledger<u128>,
    verdicts: Verdicts,
    /// It is made when it is first needed.
    roll: Option<Box<Roll>>,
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
            verdicts: Verdicts::default(),
            roll: None,
        }
    }
}

impl<L: Lanes + 'static> QuickSearches for OnKernel<L> {
    fn sweep_planes(
        &mut self,
        grids: &[Grid],
        asked: Asked,
        clock: &Clock,
        most_rounds: usize,
    ) -> Attempt {
        let Self {
            dictionary,
            lanes,
            planes,
            sweep,
            totals,
            short_paths,
            long_paths,
            verdicts,
            roll,
        } = self;
        let Asked { query, sieve } = asked;
        let cells = grids[0].size().cells();
        let count = if cells <= MOST_CELLS { planes.load(*lanes, grids, query) } else { 0 };
        if count == 0 {
            return Err(Halt::Outgrown);
        }
        let mut effort = query.measure_effort.then(Box::<Effort>::default);
        // A sieve strikes words out only after their cells have been marked.
        let mut used_cells = (query.wants_used_cells && sieve.is_none()).then_some([0; GRIDS]);
        let suits_roll = count > 1 && needs_only_lengths(asked);
        if suits_roll && roll.is_none() {
            *roll = Roll::new(dictionary.words_in_table());
        }
        let mut roll = roll.as_deref_mut().filter(|_| suits_roll);
        let task = Task {
            entries: entries(dictionary).ok_or(Halt::Outgrown)?,
            query,
            clock,
            most_rounds,
            effort: effort.as_deref_mut(),
            used_cells: used_cells.as_mut(),
            roll: roll.as_deref_mut(),
        };
        let plane_count = cells.div_ceil(PLANE_CELLS);
        let packing = Packing::Cells(cell_bits(plane_count));
        let lister = Lister { dictionary, packing, query, sieve, verdicts };
        let job = Job { lanes: *lanes, sweep, grids: &grids[..count], task, lister };
        // Each is a copy of the sweep with just enough room for the grids' cells and paths.
        let outcome = match (plane_count, query.detail) {
            (1, Detail::Totals) => job.run::<1, NO_PATH>(planes, totals),
            (2, Detail::Totals) => job.run::<2, NO_PATH>(planes, totals),
            (3, Detail::Totals) => job.run::<3, NO_PATH>(planes, totals),
            (_, Detail::Totals) => job.run::<4, NO_PATH>(planes, totals),
            (1, _) => job.run::<1, SHORT_PATH>(planes, short_paths),
            (2, _) => job.run::<2, LONG_PATH>(planes, long_paths),
            (3, _) => job.run::<3, LONG_PATH>(planes, long_paths),
            (_, _) => job.run::<4, LONG_PATH>(planes, long_paths),
        };
        if let Some(roll) = roll {
            let totals = roll.take_totals(planes.formula());
            return outcome.map(|_| totals.into_iter().take(count).collect());
        }
        let mut solutions = outcome?;
        if let Some(effort) = &mut effort {
            let ledgers = totals.bytes() + short_paths.bytes() + long_paths.bytes();
            effort.peak_bytes = Sweep::BYTES + planes.bytes() + ledgers;
        }
        solutions[0].effort = effort;
        for (solution, used) in solutions.iter_mut().zip(used_cells.into_iter().flatten()) {
            solution.used_cells = Some(used);
        }
        Ok(solutions)
    }

    fn sweep_window(&mut self, grid: &Grid, asked: Asked, clock: &Clock) -> Attempt {
        let Self { dictionary, lanes, sweep, totals, long_paths, verdicts, .. } = self;
        let Asked { query, sieve } = asked;
        let mut window = Window::new(grid, query).ok_or(Halt::Outgrown)?;
        let task = Task {
            entries: entries(dictionary).ok_or(Halt::Outgrown)?,
            query,
            clock,
            most_rounds: usize::MAX,
            effort: None,
            used_cells: None,
            roll: None,
        };
        let grids = std::slice::from_ref(grid);
        let lister = Lister { dictionary, packing: Packing::Trail, query, sieve, verdicts };
        let job = Job { lanes: *lanes, sweep, grids, task, lister };
        match query.detail {
            Detail::Totals => job.run(&mut window, totals),
            _ => job.run(&mut window, long_paths),
        }
    }

    fn walk_patterns(&mut self, grid: &Grid, asked: Asked, clock: &mut Clock) -> Attempt {
        let Self { dictionary, long_paths, verdicts, .. } = self;
        let Asked { query, sieve } = asked;
        let entries = entries(dictionary).ok_or(Halt::Outgrown)?;
        let outcome = patterns::search(entries, grid, query, clock, long_paths);
        let packing = Packing::Cells(patterns::CELL_BITS);
        let lister = Lister { dictionary, packing, query, sieve, verdicts };
        lister.solutions(outcome, long_paths, std::slice::from_ref(grid))
    }

    fn over(&self, dictionary: &Dictionary) -> Box<dyn QuickSearches> {
        Box::new(Self::new(dictionary, self.lanes))
    }
}

/// Whether the lengths of a grid's words tell all that is asked.
fn needs_only_lengths(Asked { query, sieve }: Asked) -> bool {
    query.detail == Detail::Totals
        && !query.rules.uses_letter_values()
        && !query.wants_used_cells
        && sieve.is_none()
}

/// A sweep with all but its tiling and its ledger.
struct Job<'a, L> {
    lanes: L,
    sweep: &'a mut Sweep,
    grids: &'a [Grid],
    task: Task<'a>,
    lister: Lister<'a>,
}

impl<L: Lanes> Job<'_, L> {
    fn run<const PLANES: usize, const PARTS: usize>(
        self,
        tiling: &mut impl Tiling<L, PLANES, PARTS>,
        ledger: &mut Ledger<impl PackedPath>,
    ) -> Attempt {
        let outcome = self.sweep.run(self.lanes, tiling, ledger, self.task);
        self.lister.solutions(outcome, ledger, self.grids)
    }
}
