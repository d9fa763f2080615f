//! The totals of many grids, as two columns.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use serde::Serialize;
use serde_json::Value;

use super::engine::Engine;
use crate::error::Result;
use crate::grid::{Grid, GridParser};
use crate::options::Options;
use crate::search::{Algorithm, Detail, Query, Solver};

/// The solver is quickest with many grids at once.
const MOST_GRIDS_PER_CALL: usize = 64;
/// With several calls each, the threads end at about the same time.
const LEAST_CALLS_PER_THREAD: usize = 4;
/// How long a thread that waits for the others goes without asking whether to stop.
const PATIENCE: Duration = Duration::from_millis(20);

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
    /// Solves grids that are text or arrays of rows, with a thread for each engine. The first
    /// grid that fails gives the error, and its index is counted from `first_index`.
    pub fn of(
        grids: &[Value],
        first_index: usize,
        options: &Options,
        engines: &mut [Engine],
    ) -> Result<Self> {
        let calls = engines.len() * LEAST_CALLS_PER_THREAD;
        let grids_per_call = (grids.len() / calls).clamp(1, MOST_GRIDS_PER_CALL);
        let work = Work { grids, first_index, grids_per_call, options, next: AtomicUsize::new(0) };
        let mut workers = Vec::new();
        for engine in engines.iter_mut().take(grids.len().max(1)) {
            workers.push(Worker::new(engine, options)?);
        }

        let mut totals = Self::default();
        for part in work.share_among(workers).into_iter().flatten() {
            let mut part = part?;
            totals.word_count.append(&mut part.word_count);
            totals.total_score.append(&mut part.total_score);
        }
        Ok(totals)
    }
}

/// The grids, which the threads take a part at a time.
struct Work<'a> {
    grids: &'a [Value],
    first_index: usize,
    grids_per_call: usize,
    options: &'a Options,
    /// The number of the first part that no thread has taken.
    next: AtomicUsize,
}

/// Each part that a thread took, by its number.
type Done = Vec<(usize, Result<Totals>)>;

impl Work<'_> {
    fn parts(&self) -> usize {
        self.grids.len().div_ceil(self.grids_per_call)
    }

    /// Gives each part's outcome in order. Those after a failure may have none.
    fn share_among(&self, mut workers: Vec<Worker>) -> Vec<Option<Result<Totals>>> {
        let mut own = workers.remove(0);
        let mut done = Done::new();
        if workers.is_empty() {
            done = self.take_parts(&mut own);
        } else {
            thread::scope(|scope| {
                let (sender, receiver) = mpsc::channel();
                for mut worker in workers {
                    let sender = sender.clone();
                    let work = move || sender.send(self.take_parts(&mut worker));
                    // If a thread cannot start, the others take its parts.
                    let _ = thread::Builder::new().spawn_scoped(scope, work);
                }
                drop(sender);
                done = self.take_parts(&mut own);
                loop {
                    match receiver.recv_timeout(PATIENCE) {
                        Ok(theirs) => done.extend(theirs),
                        // A `Cancel` that must ask can do so only on this thread.
                        Err(RecvTimeoutError::Timeout) => _ = own.query.start_clock(),
                        Err(RecvTimeoutError::Disconnected) => break,
                    }
                }
            });
        }
        let mut in_order = vec![None; self.parts()];
        for (number, outcome) in done {
            in_order[number] = Some(outcome);
        }
        in_order
    }

    fn take_parts(&self, worker: &mut Worker) -> Done {
        let mut done = Done::new();
        loop {
            let number = self.next.fetch_add(1, Relaxed);
            let Some(grids) = self.grids.chunks(self.grids_per_call).nth(number) else {
                return done;
            };
            let first_index = self.first_index + number * self.grids_per_call;
            let outcome = worker.solve(grids, first_index, self.options);
            if outcome.is_err() {
                self.next.store(self.parts(), Relaxed);
            }
            done.push((number, outcome));
        }
    }
}

struct Worker<'a> {
    solver: &'a mut dyn Solver,
    query: Query,
    parser: GridParser,
    /// Grids whose memory can be used again.
    spare: Vec<Grid>,
}

impl<'a> Worker<'a> {
    fn new(engine: &'a mut Engine, options: &Options) -> Result<Self> {
        let mut query = engine.query(options)?;
        query.detail = Detail::Totals;
        let parser = options.parser(engine.dictionary().language());
        Ok(Self { solver: engine.solver(Algorithm::Fast)?, query, parser, spare: Vec::new() })
    }

    fn solve(&mut self, given: &[Value], first_index: usize, options: &Options) -> Result<Totals> {
        let mut grids = Vec::with_capacity(given.len());
        let mut unread = None;
        for grid in given {
            match self.read(grid, options) {
                Ok(grid) => grids.push(grid),
                Err(error) => {
                    unread = Some(error.in_grid(first_index + grids.len()));
                    break;
                }
            }
        }

        let mut totals = Totals::default();
        for (solution, index) in
            self.solver.solve_many(&grids, &self.query).into_iter().zip(first_index..)
        {
            let solution = solution.map_err(|error| error.in_grid(index))?;
            totals.word_count.push(solution.word_count());
            totals.total_score.push(solution.total_score());
        }
        self.spare = grids;
        unread.map_or(Ok(totals), Err)
    }

    fn read(&mut self, given: &Value, options: &Options) -> Result<Grid> {
        let mut grid = match (given, self.spare.pop()) {
            (Value::String(text), Some(spare)) => self.parser.parse_reusing(text, spare)?,
            _ => self.parser.read_json_grid(given)?,
        };
        options.add_bonuses(&mut grid)?;
        Ok(grid)
    }
}
