//! Sends each grid to the quickest search that takes it.

use super::board::Board;
use super::halt::Halt;
use super::lanes::Lanes;
use super::ledger::{Ledger, PackedPath};
use super::listing::{Lister, Packing};
use super::packing::{ENTRY, MOST_CELLS, PLANE_CELLS};
use super::planes::{self, LONG_PATH, NO_PATH, Planes, SHORT_PATH, cell_bits};
use super::sweep::{Sweep, Task};
use super::window::Window;
use super::{accepted, general, patterns};
use crate::dictionary::Dictionary;
use crate::dictionary::table::RawEntry;
use crate::effort::Effort;
use crate::error::Result;
use crate::grid::Grid;
use crate::search::clock::Clock;
use crate::search::query::{Detail, Query};
use crate::search::sieve::Sieve;
use crate::search::solver::{Sealed, Solver};
use crate::solution::Solution;

/// With this many blanks, one grid fills the vectors, and its ledger is quicker without the others.
const BLANKS_TO_GO_ALONE: usize = 2;
/// With this many, and one in every few tiles, so many paths share each pattern that walking the
/// patterns beats the sweep.
const BLANKS_FOR_PATTERNS: usize = 6;
const TILES_PER_BLANK_FOR_PATTERNS: usize = 4;
/// Some 30 ms. A group that needs more is split, so that each slow grid gets a timeout of its own.
const MOST_ROUNDS_TOGETHER: usize = 1 << 14;

pub(super) struct Fast<L: Lanes> {
    dictionary: Dictionary,
    lanes: L,
    planes: Planes<L>,
    sweep: Sweep,
    totals: Ledger<()>,
    short_paths: Ledger<u64>,
    long_paths: Ledger<u128>,
}

type Attempt = Result<Vec<Solution>, Halt>;

impl<L: Lanes> Fast<L> {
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

    /// Whether any but the general search can try a grid. That one also reports every bad query.
    fn is_quick(&self, grid: &Grid, query: &Query) -> bool {
        query.detail != Detail::AllPaths
            && entries(&self.dictionary).is_ok()
            && grid.language().check_spells_like(self.dictionary.language()).is_ok()
            && query.through.is_none_or(|position| grid.size().cell(position).is_ok())
    }

    /// Solves one or more of the first grids. If it gives up on the first, it leaves its `clock`.
    fn solve_some<'q>(
        &mut self,
        grids: &[Grid],
        query: &'q Query,
        clock: &mut Option<Clock<'q>>,
    ) -> Attempt {
        if !self.is_quick(&grids[0], query) {
            return Err(Halt::Outgrown);
        }
        match self.solve_together(grids, query) {
            Some(solutions) => Ok(solutions),
            None => self.solve_alone(&grids[0], query, clock.insert(query.start_clock()?)),
        }
    }

    /// Solves the first few grids in one sweep, if there are several that can share one.
    fn solve_together(&mut self, grids: &[Grid], query: &Query) -> Option<Vec<Solution>> {
        let joins = |grid: &&Grid| {
            grid.size() == grids[0].size()
                && blanks(grid) < BLANKS_TO_GO_ALONE
                && !query.measure_effort
                && self.is_quick(grid, query)
        };
        let mut count =
            grids.iter().take(planes::grids_per_sweep(grids[0].size())).take_while(joins).count();
        while count > 1 {
            let clock = query.start_clock().ok()?;
            match self.sweep_planes(&grids[..count], query, &clock, MOST_ROUNDS_TOGETHER) {
                Ok(solutions) => return Some(solutions),
                Err(_) => count /= 2,
            }
        }
        None
    }

    fn solve_alone(&mut self, grid: &Grid, query: &Query, clock: &mut Clock) -> Attempt {
        // Only the planes visit just the paths that the textbook searches count.
        let counts_paths = query.measure_effort;
        let mut attempt = Err(Halt::Outgrown);
        if suits_patterns(grid) && !counts_paths {
            attempt = self.walk_patterns(grid, query, clock);
        }
        if let Err(Halt::Outgrown) = attempt {
            attempt = self.sweep_planes(std::slice::from_ref(grid), query, clock, usize::MAX);
        }
        if matches!(attempt, Err(Halt::Outgrown)) && !counts_paths {
            attempt = self.sweep_window(grid, query, clock);
        }
        attempt
    }

    /// Solves as many of the grids as fit on the planes.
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
            entries: entries(dictionary)?,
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
            entries: entries(dictionary)?,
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
        let outcome = patterns::search(entries(&self.dictionary)?, grid, query, clock, ledger);
        let lister = Lister {
            table: self.dictionary.table(),
            packing: Packing::Cells(patterns::CELL_BITS),
            query,
        };
        lister.solutions(outcome, ledger, std::slice::from_ref(grid))
    }
}

/// A sweep with all but its board and its ledger.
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
        board: &mut impl Board<L, PLANES, PARTS>,
        ledger: &mut Ledger<impl PackedPath>,
    ) -> Attempt {
        let lister = Lister {
            table: self.dictionary.table(),
            packing: self.packing,
            query: self.task.query,
        };
        let outcome = self.sweep.run(self.lanes, board, ledger, self.task);
        lister.solutions(outcome, ledger, self.grids)
    }
}

fn entries(dictionary: &Dictionary) -> Result<&[RawEntry], Halt> {
    let entries = dictionary.table().narrow_entries();
    entries.filter(|entries| entries.len() <= ENTRY as usize).ok_or(Halt::Outgrown)
}

fn blanks(grid: &Grid) -> usize {
    grid.tiles().iter().filter(|tile| tile.is_blank()).count()
}

fn suits_patterns(grid: &Grid) -> bool {
    let tiles = grid.tiles().iter().filter(|tile| !tile.is_hole()).count();
    grid.size().cells() <= MOST_CELLS
        && blanks(grid) >= BLANKS_FOR_PATTERNS.max(tiles / TILES_PER_BLANK_FOR_PATTERNS)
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
        let sieve = match Sieve::new(&self.dictionary, query) {
            Ok(sieve) => sieve,
            Err(error) => return vec![Err(error); grids.len()],
        };
        // The quick searches see only the table, and a sieve needs each of their words spelled out.
        let every_word = (sieve.is_some() && query.detail != Detail::AllPaths).then(|| Query {
            detail: Detail::Words,
            top: None,
            ..query.clone()
        });

        let mut solutions = Vec::with_capacity(grids.len());
        while let rest @ [first, ..] = &grids[solutions.len()..] {
            let mut clock = None;
            match self.solve_some(rest, every_word.as_ref().unwrap_or(query), &mut clock) {
                Ok(found) => {
                    solutions.extend(found.into_iter().zip(rest).map(
                        |(found, grid)| match &sieve {
                            Some(sieve) => accepted::correct(
                                found,
                                sieve,
                                &self.dictionary,
                                grid,
                                query,
                                clock.take(),
                            ),
                            None => Ok(found),
                        },
                    ))
                }
                Err(Halt::Failed(error)) => solutions.push(Err(error)),
                Err(Halt::Outgrown) => {
                    solutions.push(general::solve(&self.dictionary, first, query, clock))
                }
            }
        }
        solutions
    }
}

/// The general search gives the same answers ten times more slowly, so no test of results would
/// notice a grid that went there. Which search a grid takes does not depend on the kernel.
#[cfg(all(test, feature = "builtin"))]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::grid::Position;
    use crate::rules::Rules;
    use crate::search::clock::Cancel;
    use crate::search::fast::lanes::Portable;

    /// How many copies of a grid the quick searches solve at once, under each set of rules.
    fn solved_at_once(text: &str, narrow: impl Fn(&mut Query)) -> Vec<usize> {
        let dictionary = Dictionary::builtin("it").unwrap();
        let mut fast = Fast::new(&dictionary, Portable);
        let mut counts = Vec::new();
        for rules in ["ruzzle", "boggle", "big-boggle", "word-hunt"] {
            let mut query = Query::new(Rules::builtin(rules).unwrap());
            query.timeout = Some(Duration::from_secs(600));
            query.cancel = Some(Cancel::new());
            narrow(&mut query);
            let grids = vec![Grid::parse(text, dictionary.language(), &query.rules).unwrap(); 9];
            for detail in [Detail::Totals, Detail::Words] {
                query.detail = detail;
                counts.push(
                    fast.solve_some(&grids, &query, &mut None).map_or(0, |found| found.len()),
                );
            }
        }
        counts.dedup();
        counts
    }

    #[test]
    fn small_grids_share_a_sweep_whatever_their_tiles_and_filters() {
        let filter = |query: &mut Query| {
            query.max_length = Some(8);
            query.through = Some(Position::new(1, 1));
        };
        for text in ["z3lte2we2l inri i3wa2wmu ac3laz", "[qu]est/a.oi/l?no/[u/m]r[de-][-er]"] {
            assert_eq!(
                (solved_at_once(text, |_| {}), solved_at_once(text, filter)),
                (vec![8], vec![8])
            );
        }
    }

    #[test]
    fn large_grids_and_many_blanks_are_solved_quickly_too() {
        let large = "ca2wserto[qu]i3l?m".repeat(11);
        for text in ["ca?e rt?i omna pels", "??? ??? .z.", &large] {
            assert_eq!(solved_at_once(text, |query| query.max_length = Some(3)), [1], "{text}");
        }
    }
}
