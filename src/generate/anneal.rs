//! Searches for the best grid by simulated annealing, restarted many times.
//!
//! The work is a fixed series of independent runs, each with its own random stream. Threads take
//! runs as they come free, so their number changes the speed and never the result.

use std::cmp::Reverse;
use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::source::{Bag, Draft, Source};
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::grid::{Grid, Notation, Size};
use crate::language::Letters;
use crate::random::Random;
use crate::search::{Detail, Kernel, Query, Solver};

/// The grids that a run anneals side by side, since the solver takes that many at once.
const CHAINS: usize = 8;

/// A step of a 4x4 grid may lose up to this share of its objective at the start of a run, and none at
/// the end. In a larger grid a cell matters less, and the share shrinks to match.
const FIRST_TOLERANCE: f64 = 0.3;

/// Runs start short, so that a brief search ends some, and double this many times.
const DOUBLINGS: u64 = 4;
const FIRST_STEPS_PER_CELL: u64 = 64;

/// The cells solved between two calls of the observer.
const CELLS_PER_REPORT: u64 = 16_384;

/// What makes one grid better than another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Objective {
    /// The total score.
    #[default]
    Score,
    /// The number of words.
    Words,
}

/// What [`optimize`] looks for, and with what means.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Plan {
    /// By default 4x4.
    pub size: Size,
    /// By default the score.
    pub objective: Objective,
    /// With a limit on `iterations`, a seed always gives the same result.
    pub seed: u64,
    /// How many grids to try. With `None` the search goes on until its observer stops it.
    pub iterations: Option<NonZero<u64>>,
    /// By default one.
    pub threads: NonZero<usize>,
    /// By default the best.
    pub kernel: Kernel,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            size: Size::default(),
            objective: Objective::default(),
            seed: 0,
            iterations: None,
            threads: NonZero::<usize>::MIN,
            kernel: Kernel::best(),
        }
    }
}

/// The best grid found, which may not be the best there is.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Best {
    /// Of its mirror images and rotations, the one whose tiles sort first.
    pub grid: Grid,
    /// The words on it.
    pub word_count: usize,
    /// The sum of their scores.
    pub total_score: u64,
    /// The grids tried in all.
    pub grids_tried: u64,
}

/// Searches for the best grid, starting from random ones. `query` says which words count.
///
/// `observe` sees the best grid so far many times a second, and may stop the search.
pub fn optimize(
    dictionary: &Dictionary,
    query: &Query,
    plan: &Plan,
    observe: impl FnMut(&Best) -> ControlFlow<()> + Send,
) -> Result<Best> {
    let notation = Notation::new(dictionary.language(), &query.rules);
    let search = Search {
        plan,
        query: Query { detail: Detail::Totals, through: None, ..query.clone() },
        source: Source::Bag(Bag::new(dictionary, &notation)),
        notation,
        shared: Mutex::new(Shared {
            observe,
            best: None,
            next_run: 0,
            grids_planned: 0,
            is_stopped: false,
        }),
    };
    let work = || {
        let outcome =
            plan.kernel.solver(dictionary).and_then(|mut solver| search.work(&mut *solver));
        search.shared().is_stopped |= outcome.is_err();
        outcome
    };
    std::thread::scope(|scope| {
        // A thread that cannot start leaves its runs to the others.
        let helpers: Vec<_> = (1..plan.threads.get())
            .map_while(|_| std::thread::Builder::new().spawn_scoped(scope, work).ok())
            .collect();
        let outcome = work();
        helpers
            .into_iter()
            .map(|helper| helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .fold(outcome, Result::and)
    })?;
    Ok(search.shared().best.take().expect("every run reports at least once"))
}

struct Search<'a, Observer> {
    plan: &'a Plan,
    query: Query,
    notation: Notation,
    source: Source,
    shared: Mutex<Shared<Observer>>,
}

struct Shared<Observer> {
    observe: Observer,
    best: Option<Best>,
    next_run: u64,
    grids_planned: u64,
    is_stopped: bool,
}

impl<Observer: FnMut(&Best) -> ControlFlow<()>> Search<'_, Observer> {
    fn shared(&self) -> MutexGuard<'_, Shared<Observer>> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Fewer for large grids, so that the observer does not wait long for a step to end.
    fn chains(&self) -> usize {
        (CELLS_PER_REPORT as usize / self.plan.size.cells() / 4).clamp(1, CHAINS)
    }

    fn work(&self, solver: &mut dyn Solver) -> Result<()> {
        while let Some((run, grids)) = self.claim_run() {
            self.anneal(solver, Random::new(self.plan.seed, run), grids)?;
        }
        Ok(())
    }

    /// The next run's number, and how many grids it tries.
    fn claim_run(&self) -> Option<(u64, u64)> {
        let mut shared = self.shared();
        let run = shared.next_run;
        let steps =
            (FIRST_STEPS_PER_CELL * self.plan.size.cells() as u64) << (run / 2).min(DOUBLINGS);
        let left = self.plan.iterations.map_or(u64::MAX, NonZero::get) - shared.grids_planned;
        let grids = left.min(steps * self.chains() as u64);
        shared.next_run += 1;
        shared.grids_planned += grids;
        (grids > 0 && !shared.is_stopped).then_some((run, grids))
    }

    fn anneal(&self, solver: &mut dyn Solver, mut random: Random, grids: u64) -> Result<()> {
        let size = self.plan.size;
        let empty = vec![None; size.cells()];
        let mut chains: Vec<(Draft, u64)> = (0..self.chains())
            .filter_map(|_| Some((self.source.fill(&empty, size, &self.notation, &mut random)?, 0)))
            .collect();
        let mut best: Option<Best> = None;
        let (mut tried, mut reported) = (0, 0);
        while tried < grids {
            let tolerance = FIRST_TOLERANCE * 16.0 / size.cells().max(12) as f64
                * (1.0 - tried as f64 / grids as f64);
            chains.truncate((grids - tried).min(CHAINS as u64) as usize);
            let before: Vec<Grid> = chains.iter().map(|(draft, _)| draft.grid.clone()).collect();
            chains.iter_mut().for_each(|(draft, _)| self.source.vary(draft, &mut random));
            let after: Vec<Grid> = chains.iter().map(|(draft, _)| draft.grid.clone()).collect();
            let solutions = solver.solve_many(&after, &self.query);
            for (((draft, objective), before), solution) in
                chains.iter_mut().zip(before).zip(solutions)
            {
                let solution = solution?;
                let merit = self.merit(solution.word_count(), solution.total_score());
                if best
                    .as_ref()
                    .is_none_or(|best| merit > self.merit(best.word_count, best.total_score))
                {
                    let (word_count, total_score) = (solution.word_count(), solution.total_score());
                    best = Some(Best {
                        grid: upright(&draft.grid),
                        word_count,
                        total_score,
                        grids_tried: 0,
                    });
                }
                // Only sums and products, which round alike on every machine.
                if merit.0 as f64 >= *objective as f64 * (1.0 - tolerance * random.fraction()) {
                    *objective = merit.0;
                } else {
                    draft.grid = before;
                }
            }
            tried += chains.len() as u64;
            if let Some(best) = &best
                && (tried == grids || (tried - reported) * size.cells() as u64 >= CELLS_PER_REPORT)
            {
                if self.report(best, tried - reported).is_break() {
                    break;
                }
                reported = tried;
            }
        }
        Ok(())
    }

    /// The objective, and then the other total.
    fn merit(&self, word_count: usize, total_score: u64) -> (u64, u64) {
        match self.plan.objective {
            Objective::Score => (total_score, word_count as u64),
            Objective::Words => (word_count as u64, total_score),
        }
    }

    fn report(&self, candidate: &Best, newly_tried: u64) -> ControlFlow<()> {
        // Ties go by the tiles, so the order in which threads report does not matter.
        let rank = |best: &Best| {
            (self.merit(best.word_count, best.total_score), Reverse(letters(&best.grid)))
        };
        let Shared { observe, best, is_stopped, .. } = &mut *self.shared();
        let best = best.get_or_insert_with(|| candidate.clone());
        if rank(candidate) > rank(best) {
            *best = Best { grids_tried: best.grids_tried, ..candidate.clone() };
        }
        best.grids_tried += newly_tried;
        *is_stopped = *is_stopped || observe(best).is_break();
        if *is_stopped { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

fn letters(grid: &Grid) -> Vec<Letters> {
    grid.tiles().iter().map(|tile| tile.letters().into()).collect()
}

/// Of the grid's mirror images and rotations that have its shape, the one whose tiles sort first.
fn upright(grid: &Grid) -> Grid {
    let (rows, cols) = (grid.size().rows(), grid.size().cols());
    let image = |symmetry: usize| {
        let mut image = grid.clone();
        for (cell, tile) in image.tiles_mut().iter_mut().enumerate() {
            let row = if symmetry & 1 == 0 { cell / cols } else { rows - 1 - cell / cols };
            let col = if symmetry & 2 == 0 { cell % cols } else { cols - 1 - cell % cols };
            *tile =
                grid.tiles()[if symmetry & 4 == 0 { row * cols + col } else { col * cols + row }];
        }
        image
    };
    let symmetries = if rows == cols { 8 } else { 4 };
    (0..symmetries).map(image).min_by_key(letters).unwrap_or_else(|| grid.clone())
}
