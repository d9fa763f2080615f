//! A search with its name: one of ours, or one from another crate.

use std::fmt;
use std::sync::Arc;

use super::algorithm::Algorithm;
use super::query::Query;
use super::solver::{Sealed, Solver};
use super::textbook::{Own, Problem, Textbook, Traversal, within_timeout};
use crate::dictionary::Dictionary;
use crate::error::{Cause, Error, Result};
use crate::grid::Grid;
use crate::solution::Solution;
use crate::text::excerpt;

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
    label: Label,
    own: Option<Own>,
    /// Whether it first runs on a thread that can be given up on.
    is_guarded: bool,
}

/// What results and reports know of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Label {
    pub name: &'static str,
    pub algorithm: Algorithm,
    pub has_trie: bool,
}

impl From<Algorithm> for Label {
    fn from(algorithm: Algorithm) -> Self {
        Self { name: algorithm.name(), algorithm, has_trie: algorithm.has_trie() }
    }
}

impl Search {
    /// Your own search, whose problem offers only the paths that start a word.
    ///
    /// The name has up to 24 letters, digits, spaces and `-_*+`, and starts with a letter.
    pub fn with_trie(
        name: &'static str,
        search: impl Fn(&mut Problem) -> Result<()> + Send + Sync + 'static,
    ) -> Result<Self> {
        Self::own(name, true, Own(Arc::new(search)))
    }

    /// The same, with a problem that offers every path of the grid.
    pub fn without_trie(
        name: &'static str,
        search: impl Fn(&mut Problem) -> Result<()> + Send + Sync + 'static,
    ) -> Result<Self> {
        Self::own(name, false, Own(Arc::new(search)))
    }

    fn own(name: &'static str, has_trie: bool, own: Own) -> Result<Self> {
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
        Ok(Self {
            label: Label { name, algorithm: Algorithm::Own, has_trie },
            own: Some(own),
            is_guarded: true,
        })
    }

    /// Keeps it on the thread that asks for it. It is for a host that can itself end a loop which
    /// never visits a path.
    #[doc(hidden)]
    #[must_use]
    pub fn unguarded(self) -> Self {
        Self { is_guarded: false, ..self }
    }

    /// Its name in tables and traces.
    pub fn name(&self) -> &'static str {
        self.label.name
    }

    /// A solver that runs it over `dictionary`.
    ///
    /// A panic or an illegal step in your search is an error, and [`Query::timeout`] ends even a
    /// loop that never visits a path.
    pub fn solver(&self, dictionary: &Dictionary) -> Result<Box<dyn Solver>> {
        if self.own.is_none() {
            return self.label.algorithm.solver(dictionary);
        }
        let textbook = self.textbook(dictionary)?;
        if !self.is_guarded {
            return Ok(Box::new(textbook));
        }
        Ok(Box::new(Guarded { textbook, finished: None }))
    }

    pub(crate) fn label(&self) -> Label {
        self.label
    }

    pub(super) fn is_guarded(&self) -> bool {
        self.is_guarded
    }

    pub(super) fn textbook(&self, dictionary: &Dictionary) -> Result<Textbook> {
        let traversal = match &self.own {
            Some(own) => Traversal::Own(own.clone()),
            None => self.label.algorithm.traversal()?,
        };
        Textbook::new(dictionary, traversal, self.label.has_trie)
    }
}

impl From<Algorithm> for Search {
    fn from(algorithm: Algorithm) -> Self {
        Self { label: algorithm.into(), own: None, is_guarded: false }
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Search({})", self.name())
    }
}

/// Runs another crate's search on a thread that can be given up on.
struct Guarded {
    textbook: Textbook,
    /// The grid that it last finished. Timing repeats that one, and a thread would add to the time.
    finished: Option<Grid>,
}

impl Sealed for Guarded {}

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
