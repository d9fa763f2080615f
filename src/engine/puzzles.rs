//! The call that makes puzzles.

use std::collections::HashSet;
use std::num::NonZero;
use std::sync::Arc;

use super::Engine;
use super::options::Options;
use super::pool::{self, Outlet};
use crate::error::{Cause, Error, Result};
use crate::generate::puzzle::{Maker, Puzzle, Puzzles};
use crate::random::{Random, random_seed};

/// A puzzle that repeats an earlier one is made again, up to this many times.
const MOST_REMAKES: u64 = 200;
/// A puzzle's number is in the low bits of its random stream, and its remake's in those from here.
const REMAKE_SHIFT: u32 = 48;

/// A puzzle's number, and the places of its words in the theme.
type Job = (u64, Vec<usize>);

impl Engine {
    /// Makes puzzles. A seed gives the same ones with any number of threads.
    ///
    /// ```
    /// # #[cfg(feature = "builtin")] {
    /// use ruzzle::{Dictionary, Engine, Options};
    ///
    /// let mut options = Options::default();
    /// options.theme = Some(vec!["cane".into(), "Polo Nord".into()]);
    /// let made = Engine::new(Dictionary::builtin("it")?).puzzle(std::num::NonZero::<usize>::MIN, &options)?;
    /// assert_eq!(made.puzzles[0].words[1].word, "POLONORD");
    /// # }
    /// # Ok::<(), ruzzle::Error>(())
    /// ```
    pub fn puzzle(&self, threads: NonZero<usize>, options: &Options) -> Result<Puzzles> {
        let dictionary = self.uncorrected_dictionary()?;
        let mut query = self.query(options)?;
        if options.has_shared_timeout {
            query.start_shared_timeout();
        }
        let maker =
            Arc::new(Maker::new(&dictionary, &query, &options.recipe(), &options.brief()?)?);
        let seed = options.seed.unwrap_or_else(random_seed);
        let count = options.count.unwrap_or(1);
        let jobs = || (0..count).zip(maker.schedule(seed));
        let mut first_tries = None;
        if threads.get() > 1 && count > 1 {
            first_tries = Some(pool::run(threads, jobs().map(Ok), || {
                let maker = maker.clone();
                let mut solvers = maker.solvers(self.kernel)?;
                Ok(move |(number, chosen): Job, outlet: &Outlet<Puzzle, Error>| {
                    maker
                        .make(&chosen, Random::new(seed, number), &mut solvers)
                        .map(|made| outlet.send(made))
                })
            })?);
        }

        let mut solvers = maker.solvers(self.kernel)?;
        let mut seen = HashSet::new();
        let mut make_a_new_one = |(number, chosen): Job| {
            let mut ready = first_tries.as_mut().and_then(Iterator::next);
            for remake in 0..=MOST_REMAKES {
                let random = Random::new(seed, remake << REMAKE_SHIFT | number);
                let puzzle =
                    ready.take().unwrap_or_else(|| maker.make(&chosen, random, &mut solvers))?;
                if seen.insert(puzzle.grid.text()) {
                    return Ok(puzzle);
                }
            }
            let message = format!(
                "found only {number} different puzzles; ask for fewer, or choose a larger size"
            );
            Err(Error::input(Cause::ImpossibleGrid, message))
        };
        let puzzles = jobs().map(&mut make_a_new_one).collect::<Result<_>>()?;
        Ok(Puzzles { seed, puzzles, kind: maker.kind, language: dictionary.language().clone() })
    }
}
