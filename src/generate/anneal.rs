//! Searches for the best grid by simulated annealing, restarted many times.
//!
//! A search of so many grids is a fixed series of independent runs, each with its own random stream.
//! Threads take runs as they come free, so their number changes the speed and never the result.
//!
//! A timed search cannot be repeated anyway, so its runs build on each other: see
//! [`population`](super::population). A run is only good once it has cooled, so one that the time would
//! cut short cools by the clock.

use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use web_time::Instant;

use super::plan::{Best, Plan, RunnerUp};
use super::population::Population;
use super::score_cache::ScoreCache;
use super::source::{Draft, Source};
use super::top_grids::TopGrids;
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::model::grid::Notation;
use crate::random::Random;
use crate::search::{Detail, Query};

/// The most grids that a run anneals side by side, since the solver can take that many at once.
const CHAINS: usize = 8;

/// A step of a 4x4 grid may lose up to this share of its objective at the start of a run, and none at
/// the end. In a larger grid a cell matters less, and the share shrinks to match.
const FIRST_TOLERANCE: f64 = 0.3;

/// Runs start short, so that a brief search ends some, and double this many times.
const DOUBLINGS: u64 = 4;
const FIRST_STEPS_PER_CELL: u64 = 64;

/// A timed run is shorter and cooler, so as to keep most of its parent.
const TIMED_TOLERANCE: f64 = 0.07;
const TIMED_STEPS_PER_CELL: u64 = 64;
/// A run that mends one patch is cooler still, and leaves the other cells alone down to this heat.
const PATCH_TOLERANCE: f64 = 0.03;
const PATCH_HEAT: f64 = 0.7;

/// The cells solved between two calls of the observer.
const CELLS_PER_REPORT: u64 = 16_384;

/// Searches for the best grid, starting from random ones. `query` says which words count.
///
/// `observe` sees the best grid so far many times a second, and may stop the search.
pub fn optimize(
    dictionary: &Dictionary,
    query: &Query,
    plan: &Plan,
    mut observe: impl FnMut(&Best) -> ControlFlow<()> + Send,
) -> Result<Best> {
    search(dictionary, query, plan, &mut observe)
}

type Observer<'a> = &'a mut (dyn FnMut(&Best) -> ControlFlow<()> + Send);

fn search<'a>(
    dictionary: &Dictionary,
    query: &Query,
    plan: &'a Plan,
    observe: Observer<'a>,
) -> Result<Best> {
    let notation = Notation::new(dictionary.language(), &query.rules);
    let (source, _) = Source::new(dictionary, plan.dice.as_ref(), Some(plan.size), &notation)?;
    let search = Search {
        plan,
        query: Query { detail: Detail::Totals, through: None, ..query.clone() },
        source,
        start: Instant::now(),
        notation,
        shared: Mutex::new(Shared {
            observe,
            top_grids: TopGrids::new(plan),
            parents: Population::default(),
            grids_tried: 0,
            best_of_each: Vec::new(),
            next_run: 0,
            grids_planned: 0,
            is_stopped: false,
        }),
    };
    let work = || {
        let outcome =
            plan.kernel.solver(dictionary).and_then(|solver| search.work(ScoreCache::new(solver)));
        search.shared().is_stopped |= outcome.is_err();
        outcome
    };
    std::thread::scope(|scope| {
        // A thread that cannot start leaves its runs to the others.
        let helpers: Vec<_> = (1..plan.threads.get())
            .map_while(|_| std::thread::Builder::new().spawn_scoped(scope, work).ok())
            .collect();
        let mut outcome = work();
        for helper in helpers {
            let theirs = helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            outcome = outcome.and(theirs);
        }
        outcome
    })?;
    Ok(search.shared().best(usize::MAX).expect("every run reports at least once"))
}

struct Search<'a> {
    plan: &'a Plan,
    query: Query,
    notation: Notation,
    source: Source,
    start: Instant,
    shared: Mutex<Shared<'a>>,
}

struct Run {
    /// Which independent search it is part of.
    search: usize,
    random: Random,
    /// Where its first chain starts, if not at random.
    parent: Option<Draft>,
    chains: usize,
    /// How many it tries, in all its chains.
    grids: u64,
    tolerance: f64,
}

struct Shared<'a> {
    observe: Observer<'a>,
    top_grids: TopGrids,
    parents: Population,
    grids_tried: u64,
    /// The highest objective of each independent search that has reported.
    best_of_each: Vec<Option<u64>>,
    next_run: u64,
    grids_planned: u64,
    is_stopped: bool,
}

impl Shared<'_> {
    fn best(&self, runners_up: usize) -> Option<Best> {
        let mut grids = self.top_grids.grids().cloned();
        let RunnerUp { grid, word_count, total_score } = grids.next()?;
        let highest = self.top_grids.highest();
        Some(Best {
            grid,
            word_count,
            total_score,
            grids_tried: self.grids_tried,
            runs: self.best_of_each.iter().flatten().count(),
            runs_at_best: self.best_of_each.iter().filter(|&&best| best == highest).count(),
            runners_up: grids.take(runners_up).collect(),
        })
    }
}

impl<'a> Search<'a> {
    fn shared(&self) -> MutexGuard<'_, Shared<'a>> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn time_left(&self) -> Option<Duration> {
        self.plan.time.map(|time| time.saturating_sub(self.start.elapsed()))
    }

    fn work(&self, mut cache: ScoreCache) -> Result<()> {
        while let Some(run) = self.claim_run() {
            self.anneal(&mut cache, run)?;
        }
        Ok(())
    }

    fn claim_run(&self) -> Option<Run> {
        let mut shared = self.shared();
        let cells = self.plan.size.cells();
        let number = shared.next_run;
        let mut random = Random::new(self.plan.seed, number);
        let time_left = self.share_left_of(self.plan.time);
        let (chains, steps_per_cell, tolerance, parent) = match self.plan.time {
            Some(_) => {
                let parent = shared.parents.choose(time_left, &self.source, &mut random);
                let is_patched = parent.as_ref().is_some_and(|parent| parent.free.len() < cells);
                let tolerance = if is_patched { PATCH_TOLERANCE } else { TIMED_TOLERANCE };
                (1, TIMED_STEPS_PER_CELL, tolerance, parent)
            }
            None => {
                // Fewer for large grids, so that the observer does not wait long for a step to end.
                let chains = (CELLS_PER_REPORT as usize / cells / 4).clamp(1, CHAINS);
                (chains, FIRST_STEPS_PER_CELL << (number / 2).min(DOUBLINGS), FIRST_TOLERANCE, None)
            }
        };
        let left = self.plan.iterations.map_or(u64::MAX, NonZero::get) - shared.grids_planned;
        let grids = left.min(steps_per_cell * (cells * chains) as u64);
        shared.next_run += 1;
        shared.grids_planned += grids;
        // Even with no time at all, there must be a grid to show.
        let has_time = number == 0 || time_left > 0.0;
        if grids == 0 || !has_time || shared.is_stopped {
            return None;
        }
        let search =
            if self.plan.time.is_some() { shared.parents.restarts } else { number as usize };
        Some(Run { search, random, parent, chains, grids, tolerance })
    }

    fn anneal(&self, cache: &mut ScoreCache, run: Run) -> Result<()> {
        let Run { search, mut random, mut parent, chains, grids, tolerance } = run;
        let size = self.plan.size;
        let empty = vec![None; size.cells()];
        let mut start = || {
            parent.take().or_else(|| self.source.fill(&empty, size, &self.notation, &mut random))
        };
        let mut chains: Vec<(Draft, u64)> =
            (0..chains).filter_map(|_| Some((start()?, 0))).collect();
        let mut top_grids = TopGrids::new(self.plan);
        let time = self.time_left();
        let mut best = None;
        let mut tried = 0;
        let mut reported = 0;
        let mut heat = 1.0;
        while heat > 0.0 {
            let tolerance = tolerance * 16.0 / size.cells().max(12) as f64 * heat;
            chains.truncate((grids - tried).min(CHAINS as u64) as usize);
            let mut drafts = Vec::from_iter(chains.iter().map(|(draft, _)| draft.clone()));
            for draft in drafts.iter_mut() {
                self.source.vary_freely(draft, &mut random);
            }
            let totals = cache.totals(drafts.iter().map(|draft| &draft.grid), &self.query)?;
            for ((chain, draft), (word_count, total_score)) in
                chains.iter_mut().zip(drafts).zip(totals)
            {
                let (objective, _) = top_grids.offer(&draft.grid, word_count, total_score);
                if best.as_ref().is_none_or(|&(_, highest)| objective > highest) {
                    best = Some((draft.clone(), objective));
                }
                // Only sums and products, which round alike on every machine.
                if objective as f64 >= chain.1 as f64 * (1.0 - tolerance * random.fraction()) {
                    *chain = (draft, objective);
                }
            }
            tried += chains.len() as u64;
            heat = (1.0 - tried as f64 / grids as f64).min(self.share_left_of(time));
            if heat < PATCH_HEAT && chains[0].0.free.len() < size.cells() {
                chains[0].0.free = (0..size.cells()).collect();
            }
            if heat == 0.0 || (tried - reported) * size.cells() as u64 >= CELLS_PER_REPORT {
                if self.report(search, &top_grids, tried - reported).is_break() {
                    break;
                }
                reported = tried;
            }
        }
        if time.is_some()
            && let Some((mut draft, objective)) = best
        {
            draft.free = (0..size.cells()).collect();
            self.shared().parents.add(search, draft, objective);
        }
        Ok(())
    }

    /// How much is still left of the time that was left at some earlier moment, from 1 to 0.
    fn share_left_of(&self, earlier: Option<Duration>) -> f64 {
        match self.time_left().zip(earlier) {
            Some((Duration::ZERO, _)) => 0.0,
            Some((now, earlier)) => now.div_duration_f64(earlier),
            None => 1.0,
        }
    }

    fn report(&self, search: usize, found: &TopGrids, newly_tried: u64) -> ControlFlow<()> {
        let mut shared = self.shared();
        shared.top_grids.merge(found);
        shared.grids_tried += newly_tried;
        if shared.best_of_each.len() <= search {
            shared.best_of_each.resize(search + 1, None);
        }
        shared.best_of_each[search] = shared.best_of_each[search].max(found.highest());
        if !shared.is_stopped
            && let Some(best) = shared.best(0)
        {
            shared.is_stopped = (shared.observe)(&best).is_break();
        }
        if shared.is_stopped { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
