//! The calls that make grids: `generate` and `optimize`.

use std::num::NonZero;
use std::ops::{ControlFlow, Range};
use std::sync::Arc;
use std::time::Duration;

use super::Engine;
use super::options::Options;
use super::pool::{self, Outlet};
use crate::dictionary::{Corrections, Dictionary};
use crate::error::{Cause, Error, ErrorKind, Result};
use crate::generate::plan::Plan;
use crate::generate::{self, Best, Dice, Generator};
use crate::model::grid::Grid;
use crate::random::random_seed;

/// The solver is quickest with this many grids at once.
const MOST_GRIDS_PER_JOB: u64 = 64;
/// With many jobs each, the threads end at about the same time.
const JOBS_PER_THREAD: u64 = 16;
const DEFAULT_OPTIMIZE_TIME: Duration = Duration::from_secs(10);

/// What [`Engine::generate`](crate::Engine::generate) made.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Generated {
    /// The seed that makes these grids again.
    pub seed: u64,
    /// The grids.
    pub grids: Vec<Grid>,
}

impl Engine {
    /// Makes random grids, and holds them all. For millions, use
    /// [`generate_in_batches`](Self::generate_in_batches).
    pub fn generate(&self, options: &Options) -> Result<Generated> {
        let dictionary = self.uncorrected_dictionary()?;
        let mut query = self.query(options)?;
        if options.has_shared_timeout {
            query.start_shared_timeout();
        }
        let generator = Generator::new(&dictionary, &query, &options.recipe())?;
        let mut solver = self.kernel.solver(&dictionary)?;

        let seed = options.seed.unwrap_or_else(random_seed);
        let count = options.count.unwrap_or(1);
        let mut grids = Vec::new();
        if grids.try_reserve_exact(count.try_into().unwrap_or(usize::MAX)).is_err() {
            let message = format!("there is not enough memory for {count} grids; ask for fewer");
            return Err(Error::new(ErrorKind::TooLarge, Cause::OutOfMemory, message));
        }
        for grid in generator.grids(&mut *solver, seed, 0..count) {
            // A grid that needs no search, such as a roll of dice, never reads the clock.
            match grid.and_then(|grid| query.start_clock()?.check().map(|()| grid)) {
                Ok(grid) => grids.push(grid),
                Err(error) if grids.is_empty() => return Err(error),
                Err(error) => {
                    return Err(error.at(format!("after {} of {count} grids", grids.len())));
                }
            }
        }
        Ok(Generated { seed, grids })
    }

    /// Makes the grids of [`generate`](Self::generate) on several threads, and gives them as they
    /// come. After an error, the batches that follow it should be dropped.
    pub fn generate_in_batches(
        &self,
        threads: NonZero<usize>,
        options: &Options,
    ) -> Result<impl Iterator<Item = Result<Vec<Grid>>> + use<>> {
        let dictionary = self.uncorrected_dictionary()?;
        let generator = Generator::new(&dictionary, &self.query(options)?, &options.recipe())?;
        let generator = Arc::new(generator);
        let seed = options.seed.unwrap_or_else(random_seed);
        let count = options.count.unwrap_or(1);
        let job_count = JOBS_PER_THREAD * threads.get() as u64;
        let per_job = (count / job_count).clamp(1, MOST_GRIDS_PER_JOB);
        let jobs = (0..count)
            .step_by(per_job as usize)
            .map(move |first| Ok(first..first.saturating_add(per_job).min(count)));
        pool::run(threads, jobs, || {
            let generator = generator.clone();
            let mut solver = self.kernel.solver(&dictionary)?;
            Ok(move |indexes: Range<u64>, outlet: &Outlet<Vec<Grid>, Error>| {
                let mut grids = Vec::new();
                let outcome = generator
                    .grids(&mut *solver, seed, indexes)
                    .try_for_each(|grid| grid.map(|grid| grids.push(grid)));
                outlet.send(grids);
                outcome
            })
        })
    }

    /// Searches for the grid with the highest score, or the most words. It keeps the `top` best.
    ///
    /// `observe` is shown the best so far several times a second, and can stop the search.
    pub fn optimize(
        &self,
        threads: NonZero<usize>,
        options: &Options,
        observe: impl FnMut(&Best) -> ControlFlow<()> + Send,
    ) -> Result<Best> {
        options.check_has_one_limit()?;
        let iterations = options.iterations.and_then(NonZero::new);
        let default_time = iterations.is_none().then_some(DEFAULT_OPTIMIZE_TIME);
        let dice_size = options.dice.as_ref().and_then(Dice::square);
        let plan = Plan {
            size: options.size.or(dice_size).unwrap_or_default(),
            objective: options.objective.unwrap_or_default(),
            seed: options.seed.unwrap_or_else(random_seed),
            iterations,
            time: options.seconds.or(default_time),
            top: options.top.and_then(NonZero::new).unwrap_or(NonZero::<usize>::MIN),
            dice: options.dice.clone(),
            threads,
            kernel: self.kernel,
        };
        let query = self.query(options)?;
        let mut best =
            generate::anneal::optimize(&self.uncorrected_dictionary()?, &query, &plan, observe)?;
        if self.dictionary.corrections().is_some() {
            best.rescore(&mut *self.kernel.solver(&self.dictionary)?, &query)?;
        }
        Ok(best)
    }

    /// A seed must give the same grids, whatever words the user has accepted or rejected.
    pub(super) fn uncorrected_dictionary(&self) -> Result<Dictionary> {
        self.dictionary.clone().with_corrections(Corrections::new(self.dictionary.language()))
    }
}
