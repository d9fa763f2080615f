//! The totals of many grids, as two columns.

use std::num::NonZero;
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use serde::Serialize;

use super::Engine;
use super::options::Options;
use super::pool::{self, Outlet};
use crate::error::{Error, Result};
use crate::model::grid::{Grid, GridParser};
use crate::search::{Algorithm, Cancel, Detail, Query, Solver};
use serde_json::Value;

/// The solver is quickest with many grids at once.
const MOST_GRIDS_PER_CALL: usize = 64;
/// A job is this many calls at most, so that handing it to a thread costs little beside it.
const MOST_CALLS_PER_JOB: usize = 8;
/// With several jobs each, the threads end at about the same time.
const JOBS_PER_THREAD: usize = 4;
/// How often the calling thread checks for a cancellation while it waits for the others.
const CANCEL_CHECK_INTERVAL: Duration = Duration::from_millis(20);

/// The number of words and the total score of each grid.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Totals {
    /// How many words count on each.
    pub word_count: Vec<usize>,
    /// The sum of their scores.
    pub total_score: Vec<u64>,
}

impl Totals {
    fn append(&mut self, mut other: Self) {
        self.word_count.append(&mut other.word_count);
        self.total_score.append(&mut other.total_score);
    }
}

impl Engine {
    /// The totals of grids that are text or arrays of rows. The first grid that fails gives the
    /// error, and its index is counted from `first_index`.
    pub fn totals(
        &mut self,
        grids: Vec<Value>,
        first_index: usize,
        threads: NonZero<usize>,
        options: &Options,
    ) -> Result<Totals> {
        let mut query = self.query(options)?;
        query.detail = Detail::Totals;
        let parser = options.parser(self.dictionary.language());
        let mut worker = Worker { query, parser, options: options.clone(), spare: Vec::new() };
        match NonZero::new(threads.get().min(grids.len())) {
            Some(threads) if threads.get() > 1 => {
                self.totals_on_threads(grids, first_index, threads, &worker)
            }
            _ => worker.solve_all(self.solver(Algorithm::Fast)?, &grids, first_index),
        }
    }

    fn totals_on_threads(
        &self,
        grids: Vec<Value>,
        first_index: usize,
        threads: NonZero<usize>,
        worker: &Worker,
    ) -> Result<Totals> {
        let most_per_job = MOST_CALLS_PER_JOB * MOST_GRIDS_PER_CALL;
        let per_job = (grids.len() / threads.get() / JOBS_PER_THREAD).clamp(1, most_per_job);
        let grids = Arc::new(grids);
        let stop_threads = Cancel::new();
        let mut results = pool::run(threads, (0..grids.len()).step_by(per_job).map(Ok), || {
            let grids = grids.clone();
            let mut solver = self.kernel.solver(&self.dictionary)?;
            let mut worker = worker.clone();
            worker.query.cancel = Some(stop_threads.clone());
            Ok(move |start: usize, outlet: &Outlet<Totals, Error>| {
                let job = &grids[start..grids.len().min(start + per_job)];
                outlet.send(worker.solve_all(&mut *solver, job, first_index + start)?);
                Ok(())
            })
        })?;

        let mut collect = || {
            let mut totals = Totals::default();
            loop {
                // Python can check for Ctrl-C only on the calling thread.
                worker.query.start_clock()?;
                match results.next_within(CANCEL_CHECK_INTERVAL) {
                    Poll::Ready(Some(part)) => totals.append(part?),
                    Poll::Ready(None) => return Ok(totals),
                    Poll::Pending => {}
                }
            }
        };
        let outcome = collect();
        stop_threads.cancel();
        outcome
    }
}

/// What one thread needs to read and solve grids.
#[derive(Clone)]
struct Worker {
    query: Query,
    parser: GridParser,
    options: Options,
    /// Grids whose memory can be used again.
    spare: Vec<Grid>,
}

impl Worker {
    fn solve_all(
        &mut self,
        solver: &mut dyn Solver,
        grids: &[Value],
        first_index: usize,
    ) -> Result<Totals> {
        let mut totals = Totals::default();
        for call in grids.chunks(MOST_GRIDS_PER_CALL) {
            totals.append(self.solve(solver, call, first_index + totals.word_count.len())?);
        }
        Ok(totals)
    }

    fn solve(
        &mut self,
        solver: &mut dyn Solver,
        given: &[Value],
        first_index: usize,
    ) -> Result<Totals> {
        let mut grids = Vec::with_capacity(given.len());
        let mut unread = None;
        for grid in given {
            match self.read(grid) {
                Ok(grid) => grids.push(grid),
                Err(error) => {
                    unread = Some(error.in_grid(first_index + grids.len()));
                    break;
                }
            }
        }

        let mut totals = Totals::default();
        for (solution, index) in
            solver.solve_many(&grids, &self.query).into_iter().zip(first_index..)
        {
            let solution = solution.map_err(|error| error.in_grid(index))?;
            totals.word_count.push(solution.word_count());
            totals.total_score.push(solution.total_score());
        }
        self.spare = grids;
        unread.map_or(Ok(totals), Err)
    }

    fn read(&mut self, given: &Value) -> Result<Grid> {
        let mut grid = match (given, self.spare.pop()) {
            (Value::String(text), Some(spare)) => self.parser.parse_reusing(text, spare)?,
            _ => self.parser.read_json_grid(given)?,
        };
        self.options.add_bonuses(&mut grid)?;
        Ok(grid)
    }
}
