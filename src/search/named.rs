//! A search with its name: a built-in one, or a custom one from another crate.

use std::fmt;
use std::sync::Arc;

use super::algorithm::Algorithm;
use super::fast::Kernel;
use super::query::{Goal, Query};
use super::solver::{Sealed, Solver};
use super::textbook::{Custom, Problem, Textbook, Traversal, within_timeout};
use crate::dictionary::Dictionary;
use crate::error::{Cause, Error, Result};
use crate::model::grid::Grid;
use crate::model::solution::Solution;
use crate::text::excerpt;

/// A longer name would not fit a table's column or a plot's legend.
const LONGEST_NAME: usize = 24;

/// A search to [compare](crate::compare) or [trace](crate::trace): your own, or any [`Algorithm`].
///
/// ```
/// # #[cfg(feature = "builtin")] {
/// use ruzzle::compare::Comparison;
/// use ruzzle::{Algorithm, Dictionary, Grid, Problem, Query, Search};
///
/// fn by_levels(problem: &mut Problem) -> ruzzle::Result<()> {
///     let mut level = Vec::new();
///     for cell in problem.cells() {
///         problem.start(cell, |path| level.push(path));
///     }
///     while !level.is_empty() {
///         let mut next = Vec::new();
///         while let Some(path) = level.pop() {
///             problem.visit(&path, level.len() + next.len())?;
///             problem.extend(&path, |longer| next.push(longer));
///         }
///         level = next;
///     }
///     Ok(())
/// }
///
/// let dictionary = Dictionary::builtin("it")?;
/// let query = Query::default();
/// let grid = Grid::parse("cas ero mit", dictionary.language(), &query.rules)?;
/// let mut comparison = Comparison::new(&grid, &query, None);
/// comparison.add(&Algorithm::DfsTrie.into(), &dictionary)?;
/// comparison.add(&Search::with_trie("levels", by_levels)?, &dictionary)?;
/// assert!(comparison.agrees());
/// # }
/// # Ok::<(), ruzzle::Error>(())
/// ```
#[derive(Clone)]
pub struct Search {
    name: Arc<str>,
    kind: Kind,
}

#[derive(Clone)]
enum Kind {
    BuiltIn(Algorithm),
    Custom {
        function: Custom,
        has_trie: bool,
        /// Whether it first runs on a thread that can be abandoned if it never ends.
        is_guarded: bool,
    },
}

impl Search {
    /// Your own search, whose problem offers only the paths that start a word.
    ///
    /// The name has up to 24 letters, digits, spaces and `-_*+`, and starts with a letter.
    pub fn with_trie(
        name: &str,
        search: impl Fn(&mut Problem) -> Result<()> + Send + Sync + 'static,
    ) -> Result<Self> {
        Self::custom(name, true, Custom(Arc::new(search)))
    }

    /// Your own search, whose problem offers every path of the grid.
    pub fn without_trie(
        name: &str,
        search: impl Fn(&mut Problem) -> Result<()> + Send + Sync + 'static,
    ) -> Result<Self> {
        Self::custom(name, false, Custom(Arc::new(search)))
    }

    fn custom(name: &str, has_trie: bool, function: Custom) -> Result<Self> {
        // The name goes into CSV, DOT and terminals as it is.
        let is_plain = |character: char| character.is_alphanumeric() || " -_*+".contains(character);
        let is_short = name.chars().count() <= LONGEST_NAME;
        if !(is_short && name.starts_with(char::is_alphabetic) && name.chars().all(is_plain)) {
            return Err(Error::input(
                Cause::InvalidValue,
                format!(
                    "`{}` cannot name a search; start with a letter, and use up to {LONGEST_NAME} \
                     letters, digits, spaces and -_*+",
                    excerpt(name)
                ),
            ));
        }
        Ok(Self { name: name.into(), kind: Kind::Custom { function, has_trie, is_guarded: true } })
    }

    /// Keeps your search on the calling thread, as a debugger or an interpreter may need. The
    /// timeout then cannot end a loop that never visits a path.
    #[must_use]
    pub fn on_calling_thread(mut self) -> Self {
        if let Kind::Custom { is_guarded, .. } = &mut self.kind {
            *is_guarded = false;
        }
        self
    }

    /// The search's name in tables and traces.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The built-in algorithm that it runs, or `None` for a search of your own.
    pub fn algorithm(&self) -> Option<Algorithm> {
        match self.kind {
            Kind::BuiltIn(algorithm) => Some(algorithm),
            Kind::Custom { .. } => None,
        }
    }

    /// A solver that runs this search over `dictionary`.
    ///
    /// A panic or an illegal step in your search is an error, and [`Query::timeout`] ends even a
    /// loop that never visits a path.
    pub fn solver(&self, dictionary: &Dictionary) -> Result<Box<dyn Solver>> {
        self.solver_on(Kernel::best(), dictionary)
    }

    /// Only [`Algorithm::Fast`] uses the kernel.
    pub(crate) fn solver_on(
        &self,
        kernel: Kernel,
        dictionary: &Dictionary,
    ) -> Result<Box<dyn Solver>> {
        match self.kind {
            Kind::BuiltIn(Algorithm::Fast) => kernel.solver(dictionary),
            Kind::BuiltIn(algorithm) => algorithm.solver(dictionary),
            Kind::Custom { is_guarded: false, .. } => Ok(Box::new(self.textbook(dictionary)?)),
            Kind::Custom { .. } => {
                Ok(Box::new(Guarded { textbook: self.textbook(dictionary)?, finished: None }))
            }
        }
    }

    pub(crate) fn has_trie(&self) -> bool {
        match self.kind {
            Kind::BuiltIn(algorithm) => algorithm.has_trie(),
            Kind::Custom { has_trie, .. } => has_trie,
        }
    }

    /// Whether it is a built-in search that finds every word, so that others can be checked by it.
    pub(crate) fn is_exhaustive(&self) -> bool {
        self.algorithm().is_some_and(|algorithm| Algorithm::ALL.contains(&algorithm))
    }

    pub(crate) fn check_goal(&self, goal: Goal) -> Result<()> {
        self.algorithm().map_or(Ok(()), |algorithm| algorithm.check_goal(goal))
    }

    /// Has `solver` do the work that it does once for all grids, so that no timing includes it.
    pub(crate) fn prepare(&self, solver: &mut dyn Solver, grid: &Grid, query: &Query) {
        // Only A* is known to ask for bounds, but any search of the user's may.
        if matches!(self.algorithm(), Some(Algorithm::AStar) | None) {
            solver.prepare_bounds(grid, query);
        }
    }

    pub(crate) fn is_guarded(&self) -> bool {
        matches!(self.kind, Kind::Custom { is_guarded: true, .. })
    }

    pub(super) fn traversal(&self) -> Result<Traversal> {
        match &self.kind {
            Kind::BuiltIn(algorithm) => algorithm.traversal(),
            Kind::Custom { function, .. } => Ok(Traversal::Custom(function.clone())),
        }
    }

    pub(super) fn textbook(&self, dictionary: &Dictionary) -> Result<Textbook> {
        Textbook::new(dictionary, self.traversal()?, self.has_trie())
    }
}

impl From<Algorithm> for Search {
    fn from(algorithm: Algorithm) -> Self {
        Self { name: algorithm.name().into(), kind: Kind::BuiltIn(algorithm) }
    }
}

/// Functions cannot be compared, so two searches of your own are equal if their names and tries are.
impl PartialEq for Search {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
            && self.algorithm() == other.algorithm()
            && self.has_trie() == other.has_trie()
    }
}

impl fmt::Display for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Search({self})")
    }
}

/// Runs another crate's search on a thread that can be given up on.
struct Guarded {
    textbook: Textbook,
    /// The grid that it last finished. Timing repeats that one, and a thread would add to the time.
    finished: Option<Grid>,
}

impl Sealed for Guarded {
    fn prepare_bounds(&self, grid: &Grid, query: &Query) {
        self.textbook.prepare_bounds(grid, query);
    }
}

impl Solver for Guarded {
    fn dictionary(&self) -> &Dictionary {
        self.textbook.dictionary()
    }

    fn solve(&mut self, grid: &Grid, query: &Query) -> Result<Solution> {
        if self.finished.as_ref() == Some(grid) {
            return self.textbook.solve(grid, query);
        }
        let mut textbook = self.textbook.clone();
        let its_grid = grid.clone();
        let its_query = query.clone();
        let solution = within_timeout(query, move || textbook.solve(&its_grid, &its_query))?;
        self.finished = Some(grid.clone());
        Ok(solution)
    }
}
