//! The one way to ask: each command is a call of the [`Engine`], with typed [`Options`].

mod columns;
mod grids;
pub(crate) mod options;
pub mod pool;
pub(crate) mod proofs;
mod puzzles;
mod searches;
mod view;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fmt;

pub use columns::{TextColumn, Totals, WordColumns};
pub use grids::Generated;
pub use searches::DEFAULT_STEPS;
pub use view::View;

use crate::dictionary::Dictionary;
use crate::engine::options::Options;
use crate::error::{Cause, Result};
use crate::game::{self, Explanation, Review};
use crate::model::grid::Grid;
use crate::model::rules::Rules;
use crate::model::solution::Solution;
use crate::search::{Algorithm, Cancel, Kernel, Query, Search, Solver};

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

/// What [`Engine::solve`](crate::Engine::solve) found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solved {
    /// The grid.
    pub grid: Grid,
    /// The rules that it was scored by.
    pub rules: Rules,
    /// The dictionary that was searched.
    pub dictionary: Dictionary,
    /// The words that were kept, in their order, and the totals.
    pub solution: Solution,
    /// What to show of them.
    pub view: View,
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

    /// Like [`grid`](Self::grid), for JSON that is text or an array of rows.
    pub fn grid_from_json(&self, json: &serde_json::Value, options: &Options) -> Result<Grid> {
        let mut grid = options.parser(self.dictionary.language()).read_json_grid(json)?;
        options.add_bonuses(&mut grid)?;
        Ok(grid)
    }

    /// The words of a grid, chosen and ordered as the options say.
    pub fn solve(&mut self, grid: &Grid, options: &Options) -> Result<Solved> {
        let view = View::of(options);
        let mut query = self.query(options)?;
        query.start_shared_timeout();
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

    /// The words of a grid with all their paths, as a page needs them. Returns `None` if there are
    /// more paths than a search may hold, or can find in its time.
    pub fn all_paths(&mut self, grid: &Grid, options: &Options) -> Result<Option<Solution>> {
        let mut options = options.clone();
        options.all_paths = Some(true);
        match self.solve(grid, &options) {
            Ok(solved) => Ok(Some(solved.solution)),
            Err(error) => match error.exact_cause() {
                Cause::OverLimit { .. } | Cause::TimedOut { .. } => Ok(None),
                _ => Err(error),
            },
        }
    }

    /// One word's score, or why it does not count. [`Explain`](crate::answer::Explain) is its JSON.
    pub fn explain(&self, word: &str, grid: &Grid, options: &Options) -> Result<Explanation> {
        let query = self.query(options)?;
        game::explain(word, grid, &self.dictionary, &query)
    }

    /// Scores the words of each player, who comes as a name and a list of words.
    /// [`Review`](crate::answer::Review) is its JSON.
    pub fn review(
        &mut self,
        grid: &Grid,
        players: &[(String, Vec<String>)],
        options: &Options,
    ) -> Result<Review> {
        let mut query = self.query(options)?;
        query.start_shared_timeout();
        let cancels_shared = options.cancels_shared()?;
        let mut review = Review::new(grid, self.solver(Algorithm::Fast)?, &query)?;
        review.set_cancel_shared(cancels_shared);
        for (name, words) in players {
            review.add_player(name, words);
        }
        review.find_cheap_misses(&mut query.start_clock()?)?;
        Ok(review)
    }

    /// The query that these options stand for.
    pub fn query(&self, options: &Options) -> Result<Query> {
        let mut query = options.query(&self.dictionary)?;
        query.cancel.clone_from(&self.cancel);
        Ok(query)
    }

    /// The engine's solver for an algorithm, for work that none of its other calls does.
    pub fn solver(&mut self, algorithm: Algorithm) -> Result<&mut dyn Solver> {
        let solver = match self.solvers.entry(algorithm) {
            Entry::Occupied(made) => made.into_mut(),
            Entry::Vacant(slot) => {
                slot.insert(Search::from(algorithm).solver_on(self.kernel, &self.dictionary)?)
            }
        };
        Ok(&mut **solver)
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Engine({:?})", self.dictionary)
    }
}
