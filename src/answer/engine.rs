//! One call for each answer.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fmt;

use super::dict::DictLookup;
use super::generate::Generated;
use super::solve::Solved;
use super::view::View;
use crate::dictionary::{Corrections, Dictionary};
use crate::error::{Cause, Error, ErrorKind, Result};
use crate::game::{self, Explanation, Review};
use crate::generate::Generator;
use crate::grid::Grid;
use crate::options::Options;
use crate::random::random_seed;
use crate::search::{Algorithm, Cancel, Kernel, Query, Solver};
use crate::solution::Solution;

/// Answers questions about one dictionary, as the program does. Keep it: it reuses its memory.
///
/// ```
/// # #[cfg(feature = "builtin")] {
/// use ruzzle::{Dictionary, Engine, Options};
///
/// let mut engine = Engine::new(Dictionary::builtin("it")?);
/// let mut options = Options::default();
/// options.top = Some(1);
///
/// let grid = engine.grid("cas ero mit", &options)?;
/// let solved = engine.solve(&grid, &options)?;
/// assert_eq!(serde_json::to_value(solved.answer()).unwrap()["words"][0]["word"], "CERTOSA");
/// # }
/// # Ok::<(), ruzzle::Error>(())
/// ```
pub struct Engine {
    dictionary: Dictionary,
    kernel: Kernel,
    cancel: Option<Cancel>,
    solvers: HashMap<Algorithm, Box<dyn Solver>>,
}

impl Engine {
    /// An engine that runs on the best kernel for this CPU.
    pub fn new(dictionary: Dictionary) -> Self {
        Self::on_kernel(dictionary, Kernel::best())
    }

    /// An engine that runs the default algorithm on this kernel.
    pub fn on_kernel(dictionary: Dictionary, kernel: Kernel) -> Self {
        Self { dictionary, kernel, cancel: None, solvers: HashMap::new() }
    }

    /// Lets another thread stop its searches, from now on.
    pub fn set_cancel(&mut self, cancel: Option<Cancel>) {
        self.cancel = cancel;
    }

    /// The dictionary that it searches.
    pub fn dictionary(&self) -> &Dictionary {
        &self.dictionary
    }

    /// Reads a grid as a person types it, with the size, rules and bonuses of the options.
    pub fn grid(&self, text: &str, options: &Options) -> Result<Grid> {
        let mut grid = options.parser(self.dictionary.language()).parse(text)?;
        options.add_bonuses(&mut grid)?;
        Ok(grid)
    }

    /// The words of a grid, chosen and ordered as the options say.
    pub fn solve(&mut self, grid: &Grid, options: &Options) -> Result<Solved> {
        let view = View::of(options);
        let mut query = self.query(options)?;
        view.limit(&mut query);
        let solver = self.solver(options.algorithm.unwrap_or_default())?;
        let mut solution = solver.solve(grid, &query)?;
        view.arrange(&mut solution);
        Ok(Solved {
            grid: grid.clone(),
            rules: query.rules,
            dictionary: self.dictionary.clone(),
            solution,
            view,
        })
    }

    /// The same words, each with all its paths, as a page needs them.
    #[doc(hidden)]
    pub fn all_paths(&mut self, grid: &Grid, options: &Options) -> Result<Solution> {
        let mut options = options.clone();
        options.all_paths = Some(true);
        Ok(self.solve(grid, &options)?.solution)
    }

    /// One word's score, or why it does not count. [`Explain`](super::Explain) is its JSON.
    pub fn explain(&self, word: &str, grid: &Grid, options: &Options) -> Result<Explanation> {
        let query = self.query(options)?;
        game::explain(word, grid, &self.dictionary, &query)
    }

    /// Scores the words of each player, who comes as a name and a list of words.
    /// [`Review`](super::Review) is its JSON.
    pub fn review(
        &mut self,
        grid: &Grid,
        players: &[(String, Vec<String>)],
        options: &Options,
    ) -> Result<Review> {
        let query = self.query(options)?;
        let mut review = Review::new(grid, self.solver(Algorithm::Fast)?, &query)?;
        for (name, words) in players {
            review.add_player(name, words);
        }
        if options.cancel_shared == Some(true) {
            review.cancel_shared();
        }
        Ok(review)
    }

    /// Makes random grids, and holds them all. For millions, use a [`Generator`].
    pub fn generate(&self, options: &Options) -> Result<Generated> {
        // A seed must fix the grids, whatever the user has corrected.
        let no_corrections = Corrections::new(self.dictionary.language());
        let dictionary = self.dictionary.clone().with_corrections(no_corrections)?;
        let query = self.query(options)?;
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
            grids.push(grid?);
        }
        Ok(Generated { seed, grids })
    }

    /// Whether the dictionary has each of the words.
    pub fn lookup(&self, words: &[impl AsRef<str>], options: &Options) -> DictLookup {
        DictLookup::new(&self.dictionary, words, options.details == Some(true))
    }

    /// The query that it makes of these options.
    #[doc(hidden)]
    pub fn query(&self, options: &Options) -> Result<Query> {
        let mut query = options.query(&self.dictionary)?;
        query.cancel.clone_from(&self.cancel);
        Ok(query)
    }

    /// Its solver for an algorithm, for work that none of the calls above does.
    pub fn solver(&mut self, algorithm: Algorithm) -> Result<&mut dyn Solver> {
        let solver = match self.solvers.entry(algorithm) {
            Entry::Occupied(made) => made.into_mut(),
            Entry::Vacant(slot) if algorithm == Algorithm::Fast => {
                slot.insert(self.kernel.solver(&self.dictionary)?)
            }
            Entry::Vacant(slot) => slot.insert(algorithm.solver(&self.dictionary)?),
        };
        Ok(&mut **solver)
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Engine({:?})", self.dictionary)
    }
}
