//! Runs one search on one grid often enough to give it a time.

use std::hint::black_box;
use std::num::NonZero;
use std::time::Duration;

use serde::Serialize;

use crate::error::{ErrorKind, Result};
use crate::model::grid::Grid;
use crate::model::solution::Solution;
use crate::search::{Query, Search, Solver};
use crate::stopwatch::Stopwatch;

/// The fewest runs that have a median which one disturbed run cannot move.
const FEWEST_RUNS: usize = 3;
/// A slow search gets fewer runs, if those would take longer than this.
const TIME_FOR_FEWEST_RUNS: Duration = Duration::from_secs(3);
/// A quick search is repeated for at least this long.
const LEAST_TIME: Duration = Duration::from_millis(50);
/// After this long no more runs are added, whether or not the median is steady.
const MOST_TIME: Duration = Duration::from_millis(400);
/// A median is steady when doubling the runs moves it by less than this share.
const STEADY: f64 = 0.02;
/// The runs disagree if their third quartile is over this many times their first.
const WIDEST_SPREAD: f64 = 1.5;

/// The times of several runs, in seconds.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Seconds {
    /// The quickest run.
    pub min: f64,
    /// The middle run.
    pub median: f64,
    /// The slowest run.
    pub max: f64,
}

/// Why a time may be off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum TimingDoubt {
    /// The time is that of the first run, since the timeout left no room for another.
    ColdRun,
    /// Only one run was timed, after the first.
    OneRun,
    /// The times of the runs are far apart.
    RunsDisagree,
}

pub(super) struct Timing {
    /// What the first run found, with its effort.
    pub solution: Solution,
    pub runs: usize,
    pub seconds: Seconds,
    pub doubt: Option<TimingDoubt>,
}

/// `solver` must run `search`. With no number of `runs`, it goes on until the median is steady.
pub(super) fn time(
    search: &Search,
    solver: &mut dyn Solver,
    grid: &Grid,
    query: &Query,
    runs: Option<NonZero<usize>>,
) -> Result<Timing> {
    search.prepare(solver, grid, query);
    // The first run counts the paths, and warms the caches for the others.
    let stopwatch = Stopwatch::start();
    let solution = solver.solve(grid, &Query { measure_effort: true, ..query.clone() })?;
    // A guarded search makes its first run on another thread.
    let first = if search.is_guarded() { stopwatch.wall_time() } else { stopwatch.own_time() };

    let has_time_for_another = query.timeout.is_none_or(|timeout| first <= timeout / 2);
    let mut repeats = Repeats { solver, grid, query, times: Vec::new() };
    let outcome = match runs {
        Some(runs) if runs.get() > 1 || has_time_for_another => repeats.up_to(runs.get()),
        None if has_time_for_another => repeats.until_steady(first),
        _ => Ok(()),
    };
    // The search has finished once, so a later run that is a little slower does not undo that.
    outcome
        .or_else(|error| if error.kind() == ErrorKind::Timeout { Ok(()) } else { Err(error) })?;

    let mut times = repeats.times;
    times.sort();
    let doubt = doubt_about(&times);
    if times.is_empty() {
        times.push(first);
    }
    Ok(Timing { solution, runs: times.len(), seconds: Seconds::of_sorted(&times), doubt })
}

struct Repeats<'a> {
    solver: &'a mut dyn Solver,
    grid: &'a Grid,
    query: &'a Query,
    times: Vec<Duration>,
}

impl Repeats<'_> {
    fn up_to(&mut self, count: usize) -> Result<()> {
        while self.times.len() < count {
            let stopwatch = Stopwatch::start();
            let solution = self.solver.solve(black_box(self.grid), self.query)?;
            self.times.push(stopwatch.own_time());
            black_box(solution);
        }
        Ok(())
    }

    /// `first` is how long the first run took.
    fn until_steady(&mut self, first: Duration) -> Result<()> {
        let stopwatch = Stopwatch::start();
        let affordable = TIME_FOR_FEWEST_RUNS.div_duration_f64(first) as usize;
        self.up_to(affordable.clamp(1, FEWEST_RUNS))?;
        while stopwatch.wall_time() < MOST_TIME {
            let before = self.median();
            self.up_to(2 * self.times.len())?;
            let is_steady = (self.median() - before).abs() <= STEADY * before;
            if is_steady && stopwatch.wall_time() >= LEAST_TIME {
                break;
            }
        }
        Ok(())
    }

    fn median(&mut self) -> f64 {
        self.times.sort();
        Seconds::of_sorted(&self.times).median
    }
}

/// `times` are sorted, and leave out the first run.
fn doubt_about(times: &[Duration]) -> Option<TimingDoubt> {
    match times.len() {
        0 => Some(TimingDoubt::ColdRun),
        1 => Some(TimingDoubt::OneRun),
        count => {
            let is_wide = times[3 * count / 4] > times[count / 4].mul_f64(WIDEST_SPREAD);
            is_wide.then_some(TimingDoubt::RunsDisagree)
        }
    }
}

impl Seconds {
    fn of_sorted(times: &[Duration]) -> Self {
        let at = |index: usize| times[index].as_secs_f64();
        let last = times.len() - 1;
        Self { min: at(0), median: at(last / 2).midpoint(at(last.div_ceil(2))), max: at(last) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_slow_run_among_many_is_no_disagreement() {
        let doubt = |times: &[u64]| {
            doubt_about(&Vec::from_iter(times.iter().copied().map(Duration::from_millis)))
        };
        assert_eq!(doubt(&[10, 10, 11, 11, 12, 90]), None);
        assert_eq!(doubt(&[10, 10, 11, 30, 30, 90]), Some(TimingDoubt::RunsDisagree));
        assert_eq!(doubt(&[10]), Some(TimingDoubt::OneRun));
    }
}
