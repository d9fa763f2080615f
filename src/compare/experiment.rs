//! Comparisons over many grids and dictionaries.

use std::io::Read;
use std::num::NonZero;
use std::time::Duration;

use super::comparison::{Comparison, check_any_finished};
use crate::dictionary::{Dictionary, WordList};
use crate::error::{Cause, Error, ErrorKind, Result};
use crate::generate::{Generator, Recipe};
use crate::grid::{Grid, GridParser, Size};
use crate::language::Language;
use crate::random::Random;
use crate::search::{Algorithm, Goal, Label, MOST_PATHS, Query, Search, Solver, every_path};
use crate::text;

/// Grids take the streams of a seed from 0 up.
const SAMPLE_STREAM: u64 = u64::MAX;
/// The time allowed for making one grid.
const GRID_TIME: Duration = Duration::from_secs(10);

/// The cases that have been measured so far.
///
/// ```
/// # #[cfg(feature = "builtin")] {
/// use ruzzle::compare::{Experiment, Summary};
/// use ruzzle::{Algorithm, Dictionary, Query, Size};
///
/// let dictionary = Dictionary::builtin("it")?;
/// let query = Query::default();
/// let sample = Experiment::sample(&dictionary, 1000, 1)?;
/// let mut solvers = [(Algorithm::DfsTrie, Algorithm::DfsTrie.solver(&sample)?)];
/// let mut experiment = Experiment::new(&query, std::num::NonZero::new(1));
/// for grid in Experiment::grids(&dictionary, &query, Size::new(3, 3)?, 5, 1)? {
///     experiment.measure(&grid, &mut solvers, |_| ())?;
/// }
/// assert_eq!(Summary::of(experiment.cases())[0].finished, 5);
/// # }
/// # Ok::<(), ruzzle::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Experiment {
    query: Query,
    runs: Option<NonZero<usize>>,
    cases: Vec<Case>,
    /// Each search with no trie that ran out of time, with about how many paths its grid had.
    too_slow: Vec<(Algorithm, f64, Error)>,
    was_cancelled: bool,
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
            if !line.is_empty() {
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

    /// Adds a case. The solvers must share a dictionary, and `starting` hears of each in turn.
    ///
    /// A search with no trie is skipped if it has run out of time on a grid with no more paths. After
    /// a failure, such as a [cancellation](crate::Cancel), the case has what was finished before it.
    pub fn measure(
        &mut self,
        grid: &Grid,
        solvers: &mut [(Algorithm, Box<dyn Solver>)],
        mut starting: impl FnMut(Algorithm),
    ) -> Result<()> {
        let labels = Vec::from_iter(solvers.iter().map(|&(algorithm, _)| algorithm.into()));
        self.measure_as(grid, &labels, solvers, &mut starting)
    }

    /// Adds a case for each grid, with any searches, such as your own.
    pub fn add(
        &mut self,
        grids: &[Grid],
        searches: &[Search],
        dictionary: &Dictionary,
    ) -> Result<()> {
        let labels = Vec::from_iter(searches.iter().map(Search::label));
        let mut solvers = Vec::new();
        for search in searches {
            solvers.push((search.label().algorithm, search.solver(dictionary)?));
        }
        for grid in grids {
            self.measure_as(grid, &labels, &mut solvers, &mut |_| ())?;
        }
        Ok(())
    }

    fn measure_as(
        &mut self,
        grid: &Grid,
        labels: &[Label],
        solvers: &mut [(Algorithm, Box<dyn Solver>)],
        starting: &mut dyn FnMut(Algorithm),
    ) -> Result<()> {
        let mut comparison = Comparison::new(grid, &self.query, self.runs);
        let mut outcome = Ok(());
        for (&label, (algorithm, solver)) in labels.iter().zip(solvers.iter_mut()) {
            starting(*algorithm);
            outcome = self.measure_one(&mut comparison, label, &mut **solver);
            if let Err(error) = &outcome {
                self.was_cancelled |= error.kind() == ErrorKind::Cancelled;
                break;
            }
        }
        comparison.forget_words();
        if let Some((_, solver)) = solvers.first()
            && !comparison.outcomes().is_empty()
        {
            self.cases
                .push(Case { dictionary_words: solver.dictionary().word_count(), comparison });
        }
        outcome
    }

    fn measure_one(
        &mut self,
        comparison: &mut Comparison,
        label: Label,
        solver: &mut dyn Solver,
    ) -> Result<()> {
        let algorithm = label.algorithm;
        if !algorithm.visits_every_path() {
            return comparison.measure_as(label, solver);
        }
        let paths = every_path(comparison.grid(), *self.query.lengths().end());
        // One that is far larger is refused at once, and that says more than a timeout would.
        let is_hopeless = |&&(slow, fewer, _): &&(Algorithm, f64, Error)| {
            slow == algorithm && (fewer..MOST_PATHS).contains(&paths)
        };
        if let Some((.., why)) = self.too_slow.iter().find(is_hopeless) {
            comparison.skip(label, why.clone());
            return Ok(());
        }
        comparison.measure_as(label, solver)?;
        if let Some((_, Err(why))) = comparison.outcomes().last()
            && why.kind() == ErrorKind::Timeout
        {
            self.too_slow.push((algorithm, paths, why.clone()));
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

    /// The first case on which two algorithms differ.
    pub fn disagreement(&self) -> Option<&Case> {
        self.cases.iter().find(|case| case.comparison.disagreement().is_some())
    }

    /// Whether some search finished, and all that did on each case gave the same solution.
    pub fn agrees(&self) -> bool {
        self.check_finished().is_ok() && self.disagreement().is_none()
    }

    /// Fails as [`Comparison::check_finished`] does, if nothing finished on any case.
    pub fn check_finished(&self) -> Result<()> {
        let outcomes = self.cases.iter().flat_map(|case| case.comparison.outcomes());
        check_any_finished(outcomes.map(|(_, outcome)| outcome))
    }
}
