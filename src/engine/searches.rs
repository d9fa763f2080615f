//! The calls that study searches: `compare`, `trace` and `experiment`.

use std::num::NonZero;

use super::Engine;
use super::options::Options;
use crate::compare::{Comparison, Experiment};
use crate::error::{ErrorKind, Result};
use crate::model::grid::{Grid, Size};
use crate::random::random_seed;
use crate::search::trace::Trace;
use crate::search::{Algorithm, Goal, Search};

/// How many visits a trace shows if the option `steps` is not given.
pub const DEFAULT_STEPS: u64 = 10_000;

impl Engine {
    /// Times the searches on one grid, and checks that they agree. With none, it takes those that
    /// suit the goal. `starting` is told of each search before it is timed.
    pub fn compare(
        &self,
        grid: &Grid,
        searches: &[Search],
        options: &Options,
        mut starting: impl FnMut(&Search),
    ) -> Result<Comparison> {
        let query = self.query(options)?;
        let mut comparison = Comparison::new(grid, &query, options.runs.and_then(NonZero::new));
        for search in searches_to_compare(searches, query.goal)? {
            starting(&search);
            comparison
                .add_solver(&search, &mut *search.solver_on(self.kernel, &self.dictionary)?)?;
        }
        Ok(comparison)
    }

    /// A trace of each search, ready to run. With none, it takes the one that suits the goal.
    pub fn trace(&self, grid: &Grid, searches: &[Search], options: &Options) -> Result<Vec<Trace>> {
        let query = self.query(options)?;
        let steps = options.steps.unwrap_or(DEFAULT_STEPS);
        let default = [Algorithm::default_to_trace(query.goal).into()];
        let searches = if searches.is_empty() { &default } else { searches };
        let mut traces = Vec::new();
        for search in searches {
            let trace = Trace::of(search, &self.dictionary, grid, &query)?;
            traces.push(if steps > 0 { trace.stopping_after(steps) } else { trace });
        }
        Ok(traces)
    }

    /// `count` playable grids of each size, for an [`experiment`](Self::experiment).
    pub fn experiment_grids(
        &self,
        sizes: &[Size],
        count: u64,
        options: &Options,
    ) -> Result<Vec<Grid>> {
        let dictionary = self.uncorrected_dictionary()?;
        let query = self.query(options)?;
        let seed = options.seed.unwrap_or_else(random_seed);
        let mut grids = Vec::new();
        for &size in sizes {
            grids.extend(Experiment::grids(&dictionary, &query, size, count, seed)?);
        }
        Ok(grids)
    }

    /// [Compares](Self::compare) the searches on each grid, with a sample of the dictionary of each
    /// size. A size of `None` is the whole dictionary.
    ///
    /// `starting` is told of each search, its grid and its sample's size before they are timed. A
    /// [cancelled](Self::set_cancel) experiment has the cases that were finished.
    pub fn experiment(
        &self,
        grids: &[Grid],
        searches: &[Search],
        sample_sizes: &[Option<NonZero<usize>>],
        options: &Options,
        mut starting: impl FnMut(&Search, &Grid, usize),
    ) -> Result<Experiment> {
        let query = self.query(options)?;
        let searches = searches_to_compare(searches, query.goal)?;
        let seed = options.seed.unwrap_or_else(random_seed);
        let mut samples = Vec::new();
        for size in sample_sizes {
            samples.push(match size {
                Some(size) => Experiment::sample(&self.dictionary, size.get(), seed)
                    .map_err(|error| error.at(options.spell("dict_words")))?,
                None => self.dictionary.clone(),
            });
        }

        let mut experiment = Experiment::new(&query, options.runs.and_then(NonZero::new));
        for sample in &samples {
            let mut starting = |search: &_, grid: &_| starting(search, grid, sample.word_count());
            match experiment.add_on(self.kernel, grids, &searches, sample, &mut starting) {
                Err(error) if error.kind() == ErrorKind::Cancelled => break,
                outcome => outcome?,
            }
        }
        Ok(experiment)
    }
}

/// Fails before any search is timed, if one cannot reach the goal.
fn searches_to_compare(given: &[Search], goal: Goal) -> Result<Vec<Search>> {
    if given.is_empty() {
        return Ok(Algorithm::default_to_compare(goal).iter().map(|&it| it.into()).collect());
    }
    for search in given {
        search.check_goal(goal)?;
    }
    Ok(given.to_vec())
}
