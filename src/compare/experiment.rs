//! Comparisons over many grids and dictionaries.

use std::io::Read;
use std::num::NonZero;
use std::time::Duration;

use super::comparison::Comparison;
use crate::dictionary::{Dictionary, WordList};
use crate::error::{Cause, Error, ErrorKind, Result};
use crate::generate::{Generator, Recipe};
use crate::model::grid::{Grid, GridParser, Size, is_a_heading_of_grids};
use crate::model::language::Language;
use crate::random::Random;
use crate::search::{Algorithm, Goal, Kernel, MOST_PATHS, Query, Search, Solver, every_path};
use crate::text;

/// Grids take the streams of a seed from 0 up.
const SAMPLE_STREAM: u64 = u64::MAX;
/// The time allowed for making one grid.
const GRID_TIME: Duration = Duration::from_secs(10);

/// The cases that have been measured so far.
///
/// ```
/// # #[cfg(feature = "builtin")] {
/// use ruzzle::compare::Experiment;
/// use ruzzle::{Algorithm, Dictionary, Query, Size};
///
/// let dictionary = Dictionary::builtin("it")?;
/// let query = Query::default();
/// let sample = Experiment::sample(&dictionary, 1000, 1)?;
/// let mut experiment = Experiment::new(&query, std::num::NonZero::new(1));
/// let grids = Experiment::grids(&dictionary, &query, Size::new(3, 3)?, 5, 1)?;
/// experiment.add(&grids, &[Algorithm::DfsTrie.into()], &sample)?;
/// assert!(experiment.agrees());
/// # }
/// # Ok::<(), ruzzle::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Experiment {
    query: Query,
    runs: Option<NonZero<usize>>,
    cases: Vec<Case>,
    too_slow: Vec<TimedOut>,
    was_cancelled: bool,
}

/// A search with no trie that ran out of time.
#[derive(Clone, Debug)]
struct TimedOut {
    search: Search,
    /// About how many paths its grid had.
    paths: f64,
    error: Error,
}

/// The algorithms on one grid, with one dictionary.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Case {
    /// How many words the dictionary has.
    pub dictionary_words: usize,
    /// The grid, and the results.
    pub comparison: Comparison,
}

impl Experiment {
    /// `runs` is as for a [`Comparison`].
    pub fn new(query: &Query, runs: Option<NonZero<usize>>) -> Self {
        Self {
            query: query.clone(),
            runs,
            cases: Vec::new(),
            too_slow: Vec::new(),
            was_cancelled: false,
        }
    }

    /// The first playable grids of a size that a seed gives. They are a [`Generator`]'s by default.
    pub fn grids(
        dictionary: &Dictionary,
        query: &Query,
        size: Size,
        count: u64,
        seed: u64,
    ) -> Result<Vec<Grid>> {
        // The limits of the searches that are measured must not change the grids, or stop them coming.
        let query = Query {
            timeout: Some(GRID_TIME),
            cancel: query.cancel.clone(),
            ..Query::new(query.rules.clone())
        };
        let generator =
            Generator::new(dictionary, &query, &Recipe { size: Some(size), ..Recipe::default() })?;
        let mut solver = Algorithm::Fast.solver(dictionary)?;
        generator.grids(&mut *solver, seed, 0..count).collect()
    }

    /// Reads a grid from each line of a file. `#` starts a comment.
    pub fn read_grids(reader: impl Read, language: &Language, query: &Query) -> Result<Vec<Grid>> {
        let text = text::read(reader, language.code())?;
        let parser = GridParser::new(language, &query.rules);
        let mut grids = Vec::new();
        for (line, number) in text.lines().zip(1..) {
            let line = text::without_comment(line).trim();
            let is_heading = grids.is_empty() && is_a_heading_of_grids(line);
            if !line.is_empty() && !is_heading {
                let in_this_line =
                    |error: Error| error.at(format!("line {number}")).in_line(number);
                grids.push(parser.parse(line).map_err(in_this_line)?);
            }
        }
        if grids.is_empty() {
            return Err(Error::input(Cause::EmptyGrid, "there is no grid; write one on each line"));
        }
        Ok(grids)
    }

    /// A dictionary of `count` of the words, each as likely as any other. A seed fixes the choice.
    pub fn sample(dictionary: &Dictionary, count: usize, seed: u64) -> Result<Dictionary> {
        let mut left = dictionary.word_count();
        let mut wanted = count;
        if wanted > left {
            return Err(Error::input(
                Cause::TooFewWords { needed: count },
                format!("the dictionary has only {left} words, so no sample has {count}"),
            ));
        }
        let mut random = Random::new(seed, SAMPLE_STREAM);
        let mut list = WordList::new(dictionary.language());
        list.add_words(dictionary.words("").filter(|_| {
            let is_taken = random.below(left) < wanted;
            left = left.saturating_sub(1);
            wanted -= usize::from(is_taken);
            is_taken
        }))?;
        list.compile()?.with_lexicon(dictionary.lexicon())
    }

    /// Adds a case for each grid.
    ///
    /// A search with no trie is skipped if it has run out of time on a grid with no more paths. After
    /// a failure, such as a [cancellation](crate::Cancel), the cases have what was finished before it.
    pub fn add(
        &mut self,
        grids: &[Grid],
        searches: &[Search],
        dictionary: &Dictionary,
    ) -> Result<()> {
        self.add_on(Kernel::best(), grids, searches, dictionary, &mut |_, _| ())
    }

    /// `starting` is told of each search and grid before they are timed.
    pub(crate) fn add_on(
        &mut self,
        kernel: Kernel,
        grids: &[Grid],
        searches: &[Search],
        dictionary: &Dictionary,
        starting: &mut dyn FnMut(&Search, &Grid),
    ) -> Result<()> {
        let solvers = searches.iter().map(|search| search.solver_on(kernel, dictionary));
        let mut solvers = solvers.collect::<Result<Vec<_>>>()?;
        for grid in grids {
            let mut comparison = Comparison::new(grid, &self.query, self.runs);
            let outcome = searches.iter().zip(&mut solvers).try_for_each(|(search, solver)| {
                starting(search, grid);
                self.measure(&mut comparison, search, &mut **solver)
            });
            comparison.forget_words();
            if !comparison.outcomes().is_empty() {
                self.cases.push(Case { dictionary_words: dictionary.word_count(), comparison });
            }
            outcome
                .inspect_err(|error| self.was_cancelled |= error.kind() == ErrorKind::Cancelled)?;
        }
        Ok(())
    }

    fn measure(
        &mut self,
        comparison: &mut Comparison,
        search: &Search,
        solver: &mut dyn Solver,
    ) -> Result<()> {
        if !search.algorithm().is_some_and(Algorithm::visits_every_path) {
            return comparison.add_solver(search, solver);
        }
        let paths = every_path(comparison.grid(), *self.query.lengths().end());
        // A grid that is far larger is refused at once, and that says more than a timeout would.
        let is_hopeless =
            |slow: &&TimedOut| slow.search == *search && (slow.paths..MOST_PATHS).contains(&paths);
        if let Some(slow) = self.too_slow.iter().find(is_hopeless) {
            comparison.skip(search, slow.error.clone());
            return Ok(());
        }
        comparison.add_solver(search, solver)?;
        if let Some((_, Err(error))) = comparison.outcomes().last()
            && error.kind() == ErrorKind::Timeout
        {
            self.too_slow.push(TimedOut { search: search.clone(), paths, error: error.clone() });
        }
        Ok(())
    }

    /// Whether a [cancellation](crate::Cancel) has cut it short.
    pub fn was_cancelled(&self) -> bool {
        self.was_cancelled
    }

    pub(crate) fn goal(&self) -> Goal {
        self.query.goal
    }

    /// The cases, in the order that they were measured.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// The comparison of each case.
    pub fn comparisons(&self) -> Vec<&Comparison> {
        self.cases.iter().map(|case| &case.comparison).collect()
    }

    /// The first case on which two algorithms differ.
    pub fn disagreement(&self) -> Option<&Case> {
        self.cases.iter().find(|case| !case.comparison.mistakes().is_empty())
    }

    /// Whether enough searches [finished](Self::check_finished), and all that did on each case gave the same solution.
    pub fn agrees(&self) -> bool {
        self.check_finished().is_ok() && self.disagreement().is_none()
    }

    /// Fails as [`Comparison::check_finished`] does, if that fails on every case.
    pub fn check_finished(&self) -> Result<()> {
        let checks = self.cases.iter().map(|case| case.comparison.check_finished());
        let none = || {
            Error::new(ErrorKind::Timeout, Cause::TimedOut { seconds: None }, "no case finished")
        };
        checks.reduce(Result::or).unwrap_or_else(|| Err(none()))
    }
}
