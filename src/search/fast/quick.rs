//! The searches that run on a kernel, with the memory that they reuse.

use super::abort::Abort;
use super::best_paths::{BestPathTable, PackedPath};
use super::filter_cache::FilterCache;
use super::grid_layout::GridLayout;
use super::lanes::Lanes;
use super::listing::{Packing, SolutionBuilder};
use super::packing::{GRIDS, MOST_CELLS, PLANE_CELLS};
use super::patterns;
use super::planes::{LONG_PATH, NO_PATH, Planes, SHORT_PATH, cell_bits};
use super::route::entries;
use super::scored_paths::ScoredPaths;
use super::sweep::{Sweep, Task};
use super::window::Window;
use crate::dictionary::Dictionary;
use crate::model::effort::Effort;
use crate::model::grid::Grid;
use crate::model::solution::Solution;
use crate::search::clock::Clock;
use crate::search::query::{Detail, Query};
use crate::search::word_filter::WordFilter;

pub(super) type Attempt = Result<Vec<Solution>, Abort>;

/// A query, and the word filter that it makes with the dictionary.
#[derive(Clone, Copy)]
pub(super) struct FilteredQuery<'a> {
    pub query: &'a Query,
    pub word_filter: Option<&'a WordFilter<'a>>,
}

/// They see only the words of the dictionary's table, and give up on a grid that outgrows them.
pub(super) trait QuickSearches: Send {
    /// Solves as many of the grids as fit on the planes.
    fn sweep_planes(
        &mut self,
        grids: &[Grid],
        asked: FilteredQuery,
        clock: &Clock,
        most_rounds: usize,
    ) -> Attempt;
    fn sweep_window(
        &mut self,
        grid: &Grid,
        asked: FilteredQuery,
        clock: &Clock,
        most_rounds: usize,
    ) -> Attempt;
    fn walk_patterns(&mut self, grid: &Grid, asked: FilteredQuery, clock: &mut Clock) -> Attempt;
    /// Makes searches like these for another dictionary.
    fn over(&self, dictionary: &Dictionary) -> Box<dyn QuickSearches>;
}

pub(super) struct OnKernel<L: Lanes> {
    dictionary: Dictionary,
    lanes: L,
    planes: Planes<L>,
    sweep: Sweep,
    totals: BestPathTable<()>,
    short_paths: BestPathTable<u64>,
    long_paths: BestPathTable<u128>,
    filter_cache: FilterCache,
    scored_paths: ScoredPaths,
}

impl<L: Lanes> OnKernel<L> {
    pub fn new(dictionary: &Dictionary, lanes: L) -> Self {
        Self {
            dictionary: dictionary.clone(),
            lanes,
            planes: Planes::new(),
            sweep: Sweep::new(),
            totals: BestPathTable::default(),
            short_paths: BestPathTable::default(),
            long_paths: BestPathTable::default(),
            filter_cache: FilterCache::default(),
            scored_paths: ScoredPaths::default(),
        }
    }
}

impl<L: Lanes + 'static> QuickSearches for OnKernel<L> {
    fn sweep_planes(
        &mut self,
        grids: &[Grid],
        asked: FilteredQuery,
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
            filter_cache,
            scored_paths,
        } = self;
        let FilteredQuery { query, word_filter } = asked;
        let cells = grids[0].size().cells();
        let count = if cells <= MOST_CELLS { planes.load(*lanes, grids, query) } else { 0 };
        if count == 0 {
            return Err(Abort::Outgrown);
        }
        let mut effort = query.measure_effort.then(Box::<Effort>::default);
        // A word filter strikes words out only after their cells have been marked.
        let mut used_cells =
            (query.wants_used_cells && word_filter.is_none()).then_some([0; GRIDS]);
        let adds_up_paths = count > 1 && query.detail == Detail::Totals && word_filter.is_none();
        scored_paths.clear();
        let task = Task {
            entries: entries(dictionary).ok_or(Abort::Outgrown)?,
            query,
            clock,
            most_rounds,
            effort: effort.as_deref_mut(),
            used_cells: used_cells.as_mut(),
            scored_paths: adds_up_paths.then_some(scored_paths),
        };
        let plane_count = cells.div_ceil(PLANE_CELLS);
        let packing = Packing::Cells(cell_bits(plane_count));
        let lister = SolutionBuilder { dictionary, packing, query, word_filter, filter_cache };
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
        let mut solutions = outcome?;
        if adds_up_paths {
            solutions = scored_paths
                .take_totals(*lanes, query.rules.uses_letter_values())
                .into_iter()
                .take(count)
                .collect();
        }
        if let Some(effort) = &mut effort {
            let best_path_tables = totals.bytes() + short_paths.bytes() + long_paths.bytes();
            effort.peak_bytes = Sweep::BYTES + planes.bytes() + best_path_tables;
        }
        solutions[0].effort = effort;
        for (solution, used) in solutions.iter_mut().zip(used_cells.into_iter().flatten()) {
            solution.used_cells = Some(used);
        }
        Ok(solutions)
    }

    fn sweep_window(
        &mut self,
        grid: &Grid,
        asked: FilteredQuery,
        clock: &Clock,
        most_rounds: usize,
    ) -> Attempt {
        let Self { dictionary, lanes, sweep, totals, long_paths, filter_cache, .. } = self;
        let FilteredQuery { query, word_filter } = asked;
        let mut window = Window::new(grid, query).ok_or(Abort::Outgrown)?;
        let task = Task {
            entries: entries(dictionary).ok_or(Abort::Outgrown)?,
            query,
            clock,
            most_rounds,
            effort: None,
            used_cells: None,
            scored_paths: None,
        };
        let grids = std::slice::from_ref(grid);
        let lister = SolutionBuilder {
            dictionary,
            packing: Packing::ChainCode,
            query,
            word_filter,
            filter_cache,
        };
        let job = Job { lanes: *lanes, sweep, grids, task, lister };
        match query.detail {
            Detail::Totals => job.run(&mut window, totals),
            _ => job.run(&mut window, long_paths),
        }
    }

    fn walk_patterns(&mut self, grid: &Grid, asked: FilteredQuery, clock: &mut Clock) -> Attempt {
        let Self { dictionary, long_paths, filter_cache, .. } = self;
        let FilteredQuery { query, word_filter } = asked;
        let entries = entries(dictionary).ok_or(Abort::Outgrown)?;
        let outcome = patterns::search(entries, grid, query, clock, long_paths);
        let packing = Packing::Cells(patterns::CELL_BITS);
        let lister = SolutionBuilder { dictionary, packing, query, word_filter, filter_cache };
        lister.solutions(outcome, long_paths, std::slice::from_ref(grid))
    }

    fn over(&self, dictionary: &Dictionary) -> Box<dyn QuickSearches> {
        Box::new(Self::new(dictionary, self.lanes))
    }
}

/// A sweep with all but its grid layout and its best-path table.
struct Job<'a, L> {
    lanes: L,
    sweep: &'a mut Sweep,
    grids: &'a [Grid],
    task: Task<'a>,
    lister: SolutionBuilder<'a>,
}

impl<L: Lanes> Job<'_, L> {
    fn run<const PLANES: usize, const PARTS: usize>(
        self,
        grid_layout: &mut impl GridLayout<L, PLANES, PARTS>,
        best_paths: &mut BestPathTable<impl PackedPath>,
    ) -> Attempt {
        let outcome = self.sweep.run(self.lanes, grid_layout, best_paths, self.task);
        self.lister.solutions(outcome, best_paths, self.grids)
    }
}
