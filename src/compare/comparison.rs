//! Times algorithms on one grid, and checks that they agree.

use std::num::NonZero;

use serde::Serialize;

use super::check::{self, Mistake};
use super::timing::{self, Seconds, Timing, TimingDoubt};
use crate::dictionary::Dictionary;
use crate::error::{Cause, Error, ErrorKind, Result};
use crate::model::effort::Effort;
use crate::model::grid::Grid;
use crate::model::solution::Solution;
use crate::search::{Algorithm, Detail, Goal, Query, Search, Solver};

/// The results of several algorithms on one grid.
///
/// ```
/// # #[cfg(feature = "builtin")] {
/// use ruzzle::compare::Comparison;
/// use ruzzle::{Algorithm, Dictionary, Grid, Query};
///
/// let dictionary = Dictionary::builtin("it")?;
/// let query = Query::default();
/// let grid = Grid::parse("cas ero mit", dictionary.language(), &query.rules)?;
/// let mut comparison = Comparison::new(&grid, &query, std::num::NonZero::new(3));
/// for algorithm in [Algorithm::BfsTrie, Algorithm::Fast] {
///     comparison.add(&algorithm.into(), &dictionary)?;
/// }
/// assert!(comparison.agrees());
/// # }
/// # Ok::<(), ruzzle::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Comparison {
    grid: Grid,
    query: Query,
    runs: Option<NonZero<usize>>,
    outcomes: Vec<(Search, Result<Measurement>)>,
    /// What the others are checked against: the words of the first built-in search to find them all.
    expected: Option<(Search, Solution)>,
    mistakes: Vec<Mistake>,
}

/// What one algorithm found, and what that took.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Measurement {
    /// The words that it found, or in an [experiment](super::Experiment) only their totals.
    pub solution: Solution,
    /// The paths that it visited.
    pub effort: Effort,
    /// How many runs were timed.
    pub runs: usize,
    /// How long one took, without the time that other programs had the CPU.
    pub seconds: Seconds,
    pub(crate) doubt: Option<TimingDoubt>,
    /// The best word that it found, if that was [the goal](Goal::Best).
    pub best: Option<Best>,
}

/// The best word that a search found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Best {
    /// The word, unless it found none.
    #[serde(rename = "best_word")]
    pub word: Option<String>,
    /// The word's score, or 0 if there is no word.
    #[serde(rename = "best_score")]
    pub score: u64,
    /// Whether that is the grid's highest score. It is unknown if no full search finished in time.
    pub optimal: Option<bool>,
}

impl Best {
    /// `all` has every word of the grid, or at least its best.
    pub(crate) fn new(found: Option<(&str, u64)>, all: Option<&Solution>) -> Self {
        let score = found.map(|(_, score)| score);
        Self {
            word: found.map(|(word, _)| word.to_owned()),
            score: score.unwrap_or(0),
            optimal: all.map(|all| all.words().next().map(|word| word.score()) == score),
        }
    }
}

impl Comparison {
    /// Each algorithm will be timed `runs` times, or with `None` until its median is steady.
    pub fn new(grid: &Grid, query: &Query, runs: Option<NonZero<usize>>) -> Self {
        let mut query = query.clone();
        if query.goal == Goal::Best {
            query.detail = Detail::Words;
            query.top = Some(1);
        }
        Self {
            grid: grid.with_steps_of(&query.rules).into_owned(),
            query,
            runs,
            outcomes: Vec::new(),
            expected: None,
            mistakes: Vec::new(),
        }
    }

    /// Times a search, and checks its words against those of a built-in one.
    ///
    /// A search that times out or is too large is kept among the [outcomes](Self::outcomes), and what
    /// is wrong with your own search among the [mistakes](Self::mistakes). Neither is a failure here.
    pub fn add(&mut self, search: &Search, dictionary: &Dictionary) -> Result<()> {
        self.add_solver(search, &mut *search.solver(dictionary)?)
    }

    /// `solver` must run `search`.
    pub(crate) fn add_solver(&mut self, search: &Search, solver: &mut dyn Solver) -> Result<()> {
        search.check_goal(self.query.goal)?;
        if self.expected.is_none() && !search.is_exhaustive() {
            self.find_expected(solver.dictionary())?;
        }
        let mut outcome = self.measure(search, solver);
        match &mut outcome {
            Ok(measured) => self.check(search, measured),
            Err(error) if is_out_of_reach(error) => {}
            Err(error) if search.algorithm().is_none() && error.kind() != ErrorKind::Cancelled => {
                self.mistakes.push(Mistake {
                    search: search.clone(),
                    against: None,
                    what: error.to_string(),
                });
            }
            Err(error) => return Err(error.clone()),
        }
        self.outcomes.push((search.clone(), outcome));
        Ok(())
    }

    fn find_expected(&mut self, dictionary: &Dictionary) -> Result<()> {
        match Algorithm::Fast.solver(dictionary)?.solve(&self.grid, &self.query) {
            Ok(solution) => self.expected = Some((Algorithm::Fast.into(), solution)),
            Err(error) if is_out_of_reach(&error) => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }

    fn check(&mut self, search: &Search, measured: &mut Measurement) {
        let finds_all = search.is_exhaustive();
        if finds_all && self.expected.is_none() {
            self.expected = Some((search.clone(), measured.solution.clone()));
        }
        let expected = self.expected.as_ref().map(|(_, solution)| solution);
        if self.query.goal == Goal::Best {
            let found = measured.solution.words().next().map(|word| (word.text(), word.score()));
            measured.best = Some(Best::new(found, expected));
        }
        let Some((against, expected)) = &self.expected else { return };
        let what = match &measured.best {
            Some(Best { optimal: Some(false), .. })
                if search.algorithm() == Some(Algorithm::AStar) =>
            {
                expected.words().next().map(|word| format!("missed {}", check::described(word)))
            }
            // `greedy` does not promise the best word, and a search of the user's may not either.
            Some(_) if !finds_all => None,
            _ => check::difference(&measured.solution, expected),
        };
        if let Some(what) = what {
            self.mistakes.push(Mistake {
                search: search.clone(),
                against: Some(against.clone()),
                what,
            });
        }
    }

    pub(super) fn skip(&mut self, search: &Search, why: Error) {
        self.outcomes.push((search.clone(), Err(why)));
    }

    /// Frees the words and keeps their totals. A disagreement keeps its evidence.
    pub(super) fn forget_words(&mut self) {
        if self.mistakes.is_empty() {
            let finished =
                self.outcomes.iter_mut().filter_map(|(_, outcome)| outcome.as_mut().ok());
            for measured in finished {
                measured.solution.listing = None;
            }
            if let Some((_, expected)) = &mut self.expected {
                expected.listing = None;
            }
        }
    }

    /// The grid.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Each search in turn, with its figures or the reason why it was skipped.
    pub fn outcomes(&self) -> &[(Search, Result<Measurement>)] {
        &self.outcomes
    }

    pub(crate) fn goal(&self) -> Goal {
        self.query.goal
    }

    /// The solution that the others were checked against.
    #[cfg(feature = "report")]
    pub(crate) fn expected(&self) -> Option<&Solution> {
        self.expected.as_ref().map(|(_, solution)| solution)
    }

    /// What the cross-check found: a word that a search missed, say, or a path that is not legal.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// The searches that finished.
    pub fn finished(&self) -> impl Iterator<Item = (&Search, &Measurement)> + Clone {
        self.outcomes.iter().filter_map(|(search, outcome)| Some((search, outcome.as_ref().ok()?)))
    }

    /// The cells in the longest path that any of them visited.
    pub fn deepest(&self) -> usize {
        self.finished()
            .map(|(_, measured)| measured.effort.paths_by_depth().len())
            .max()
            .unwrap_or(0)
    }

    /// Whether enough searches [finished](Self::check_finished), and all that did gave the same
    /// solution.
    pub fn agrees(&self) -> bool {
        self.check_finished().is_ok() && self.mistakes.is_empty()
    }

    /// Fails, as a timeout, unless two searches finished. If there is only one, it fails with the
    /// reason why that one was skipped.
    pub fn check_finished(&self) -> Result<()> {
        let message = match (&self.outcomes[..], self.finished().next()) {
            ([(_, Ok(_))], _) => return Ok(()),
            _ if self.finished().count() >= 2 => return Ok(()),
            ([(_, Err(error))], _) if error.kind() == ErrorKind::TooLarge => {
                let message = "the search is too large for the algorithm";
                return Err(Error::new(ErrorKind::TooLarge, Cause::TooManyPaths, message));
            }
            (_, Some((search, _))) => format!("only {search} finished, so nothing was compared"),
            (_, None) => "no algorithm finished".to_owned(),
        };
        Err(Error::new(ErrorKind::Timeout, Cause::TimedOut { seconds: None }, message))
    }

    fn measure(&self, search: &Search, solver: &mut dyn Solver) -> Result<Measurement> {
        let Timing { solution, runs, seconds, doubt } =
            timing::time(search, solver, &self.grid, &self.query, self.runs)?;
        let effort = solution.effort().cloned().unwrap_or_default();
        Ok(Measurement { solution, effort, runs, seconds, doubt, best: None })
    }
}

/// Whether a search only ran out of time or room.
pub(crate) fn is_out_of_reach(error: &Error) -> bool {
    matches!(error.kind(), ErrorKind::Timeout | ErrorKind::TooLarge)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dictionary::WordList;
    use crate::model::language::Language;

    #[test]
    fn the_same_words_on_other_paths_are_a_disagreement() {
        let language = Language::builtin("it").unwrap();
        let query = Query::default();
        let mut list = WordList::new(&language);
        list.add_words(["re"]).unwrap();
        let mut solver = Algorithm::Fast.solver(&list.compile().unwrap()).unwrap();
        let grid = |text| Grid::parse(text, &language, &query.rules).unwrap();
        let mut comparison = Comparison::new(&grid("re/"), &query, NonZero::new(1));
        for (algorithm, text) in
            [(Algorithm::Bfs, "re/"), (Algorithm::Dfs, "re/"), (Algorithm::Fast, "er/")]
        {
            comparison.grid = grid(text);
            comparison.add_solver(&algorithm.into(), &mut *solver).unwrap();
        }
        assert!(comparison.mistakes()[0].to_string().starts_with("bfs and fast DISAGREE"));
        assert!(!comparison.agrees());
    }
}
