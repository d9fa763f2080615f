//! The totals or the words of many grids, as columns.

use std::num::NonZero;
use std::ops::Range;
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use serde::{Serialize, Serializer};
use serde_json::Value;

use super::options::Options;
use super::pool::{self, Outlet};
use super::{Engine, View};
use crate::error::{Error, Result};
use crate::model::grid::{Grid, GridParser};
use crate::model::solution::{Solution, widen};
use crate::search::{Algorithm, Cancel, Query, Solver};

/// Handing so many grids to a thread costs little beside solving them.
const MOST_GRIDS_PER_JOB: usize = 512;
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

/// A row for each word of each grid.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct WordColumns {
    /// The index of the word's grid.
    pub grid: Vec<usize>,
    /// The word, in upper case.
    pub word: TextColumn,
    /// Its score on its best path.
    pub score: Vec<u64>,
    /// How many letters it has.
    pub length: Vec<u8>,
}

/// Many strings in one buffer, since an allocation for each would cost more than the search.
#[derive(Clone, Debug, Default)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(inline, with = "Vec<String>")
)]
pub struct TextColumn {
    text: String,
    ranges: Vec<Range<usize>>,
}

impl TextColumn {
    /// The strings in order.
    #[inline]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        self.ranges.iter().map(|range| &self.text[range.clone()])
    }

    fn extend(&mut self, text: &str, ranges: impl Iterator<Item = Range<usize>>) {
        let start = self.text.len();
        self.text += text;
        self.ranges.extend(ranges.map(|range| start + range.start..start + range.end));
    }
}

impl Serialize for TextColumn {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

trait Columns: Default + Send + 'static {
    fn add(&mut self, index: usize, solution: &Solution);
    fn append(&mut self, other: Self);
}

impl Columns for Totals {
    fn add(&mut self, _: usize, solution: &Solution) {
        self.word_count.push(solution.word_count());
        self.total_score.push(solution.total_score());
    }

    fn append(&mut self, other: Self) {
        self.word_count.extend(other.word_count);
        self.total_score.extend(other.total_score);
    }
}

impl Columns for WordColumns {
    fn add(&mut self, index: usize, solution: &Solution) {
        self.grid.extend(solution.words().map(|_| index));
        let listing = solution.listing();
        self.word.extend(&listing.text, listing.words.iter().map(|word| widen(&word.text)));
        self.score.extend(solution.words().map(|word| word.score()));
        self.length.extend(solution.words().map(|word| word.length() as u8));
    }

    fn append(&mut self, other: Self) {
        self.grid.extend(other.grid);
        self.word.extend(&other.word.text, other.word.ranges.into_iter());
        self.score.extend(other.score);
        self.length.extend(other.length);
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
        self.columns(grids, first_index, threads, options, View { words: false, ..View::default() })
    }

    /// The words of grids, which are given and counted as for [`totals`](Self::totals).
    pub fn words(
        &mut self,
        grids: Vec<Value>,
        first_index: usize,
        threads: NonZero<usize>,
        options: &Options,
    ) -> Result<WordColumns> {
        let view = View { top: options.top, order: options.sort, ..View::default() };
        self.columns(grids, first_index, threads, options, view)
    }

    fn columns<C: Columns>(
        &mut self,
        grids: Vec<Value>,
        first_index: usize,
        threads: NonZero<usize>,
        options: &Options,
        view: View,
    ) -> Result<C> {
        let mut query = self.query(options)?;
        view.limit(&mut query);
        let parser = options.parser(self.dictionary.language());
        let mut worker =
            Worker { query, view, parser, options: options.clone(), spare: Vec::new() };
        match NonZero::new(threads.get().min(grids.len())) {
            Some(threads) if threads.get() > 1 => {
                self.columns_on_threads(grids, first_index, threads, &worker)
            }
            _ => worker.solve_all(self.solver(Algorithm::Fast)?, &grids, first_index),
        }
    }

    fn columns_on_threads<C: Columns>(
        &self,
        grids: Vec<Value>,
        first_index: usize,
        threads: NonZero<usize>,
        worker: &Worker,
    ) -> Result<C> {
        let per_job = (grids.len() / threads.get() / JOBS_PER_THREAD).clamp(1, MOST_GRIDS_PER_JOB);
        let grids = Arc::new(grids);
        let stop_threads = Cancel::new();
        let mut results = pool::run(threads, (0..grids.len()).step_by(per_job).map(Ok), || {
            let grids = grids.clone();
            let mut solver = self.kernel.solver(&self.dictionary)?;
            let mut worker = worker.clone();
            worker.query.cancel = Some(stop_threads.clone());
            Ok(move |start: usize, outlet: &Outlet<C, Error>| {
                let job = &grids[start..grids.len().min(start + per_job)];
                outlet.send(worker.solve_all(&mut *solver, job, first_index + start)?);
                Ok(())
            })
        })?;

        let mut collect = || {
            let mut columns = C::default();
            loop {
                // Python can check for Ctrl-C only on the calling thread.
                worker.query.start_clock()?;
                match results.next_within(CANCEL_CHECK_INTERVAL) {
                    Poll::Ready(Some(part)) => columns.append(part?),
                    Poll::Ready(None) => return Ok(columns),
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
    view: View,
    parser: GridParser,
    options: Options,
    /// Grids whose memory can be used again.
    spare: Vec<Grid>,
}

impl Worker {
    fn solve_all<C: Columns>(
        &mut self,
        solver: &mut dyn Solver,
        grids: &[Value],
        first_index: usize,
    ) -> Result<C> {
        let mut columns = C::default();
        let per_call = self.query.detail.grids_per_call();
        for (call, index) in grids.chunks(per_call).zip((first_index..).step_by(per_call)) {
            self.solve(solver, call, index, &mut columns)?;
        }
        Ok(columns)
    }

    fn solve(
        &mut self,
        solver: &mut dyn Solver,
        given: &[Value],
        first_index: usize,
        columns: &mut impl Columns,
    ) -> Result<()> {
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

        for (solution, index) in
            solver.solve_many(&grids, &self.query).into_iter().zip(first_index..)
        {
            let mut solution = solution.map_err(|error| error.in_grid(index))?;
            self.view.arrange(&mut solution);
            columns.add(index, &solution);
        }
        self.spare = grids;
        unread.map_or(Ok(()), Err)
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
