//! Takes each grid along its route, and adds the words that the user has accepted.

use super::abort::Abort;
use super::lanes::Lanes;
use super::quick::{Attempt, FilteredQuery, OnKernel, QuickSearches};
use super::route::{self, Route};
use super::{accepted, general, sequences};
use crate::dictionary::{Dictionary, only_accepted};
use crate::error::Result;
use crate::model::grid::Grid;
use crate::model::solution::Solution;
use crate::search::clock::Clock;
use crate::search::query::Query;
use crate::search::solver::{Sealed, Solver};
use crate::search::word_filter::WordFilter;

/// Some 30 ms. A group that needs more is split, so that each slow grid gets a timeout of its own.
const MOST_ROUNDS_TOGETHER: usize = 1 << 14;

pub(super) struct Fast {
    dictionary: Dictionary,
    quick: Box<dyn QuickSearches>,
    /// Searches the accepted words alone. It is made when it is first needed.
    of_accepted: Option<Box<Fast>>,
}

impl Fast {
    pub fn new(dictionary: &Dictionary, lanes: impl Lanes + 'static) -> Self {
        Self::with(dictionary, Box::new(OnKernel::new(dictionary, lanes)))
    }

    fn with(dictionary: &Dictionary, quick: Box<dyn QuickSearches>) -> Self {
        Self { dictionary: dictionary.clone(), quick, of_accepted: None }
    }

    /// Solves one or more of the first grids. If it gives up on the first, it leaves its `clock`.
    fn solve_some<'q>(
        &mut self,
        grids: &[Grid],
        asked: FilteredQuery<'q>,
        clock: &mut Option<Clock<'q>>,
    ) -> Attempt {
        let query = asked.query;
        if let Some(solutions) = self.solve_together(grids, asked) {
            return Ok(solutions);
        }
        let routes = route::routes(&grids[0], query, &self.dictionary);
        if routes.is_empty() {
            return Err(Abort::Outgrown);
        }
        let clock = clock.insert(query.start_clock()?);
        let most_rounds = route::most_rounds(&grids[0], query);
        for route in routes {
            let attempt = match route {
                Route::Patterns => self.quick.walk_patterns(&grids[0], asked, clock),
                Route::Planes => self.quick.sweep_planes(&grids[..1], asked, clock, most_rounds),
                Route::Window => self.quick.sweep_window(&grids[0], asked, clock, most_rounds),
            };
            if !matches!(attempt, Err(Abort::Outgrown)) {
                return attempt;
            }
        }
        Err(Abort::Outgrown)
    }

    /// Solves the first few grids in one sweep, if there are several that can share one.
    fn solve_together(&mut self, grids: &[Grid], asked: FilteredQuery) -> Option<Vec<Solution>> {
        let query = asked.query;
        let mut count = route::sharing_a_sweep(grids, query, &self.dictionary);
        while count > 1 {
            let clock = query.start_clock().ok()?;
            match self.quick.sweep_planes(&grids[..count], asked, &clock, MOST_ROUNDS_TOGETHER) {
                Ok(solutions) => return Some(solutions),
                Err(_) => count /= 2,
            }
        }
        None
    }

    /// The accepted words of each grid, by a search of a dictionary that has only those.
    fn solve_accepted(&mut self, grids: &[Grid], query: &Query) -> Result<Vec<Result<Solution>>> {
        let solver = match &mut self.of_accepted {
            Some(solver) => solver,
            unmade => {
                let dictionary = only_accepted(&self.dictionary)?;
                unmade.insert(Box::new(Self::with(&dictionary, self.quick.over(&dictionary))))
            }
        };
        Ok(solver.solve_many(grids, query))
    }
}

impl Sealed for Fast {}

impl Solver for Fast {
    fn dictionary(&self) -> &Dictionary {
        &self.dictionary
    }

    fn solve(&mut self, grid: &Grid, query: &Query) -> Result<Solution> {
        self.solve_many(std::slice::from_ref(grid), query).swap_remove(0)
    }

    fn solve_many(&mut self, grids: &[Grid], query: &Query) -> Vec<Result<Solution>> {
        if grids.iter().any(|grid| grid.has_diagonals() != query.rules.has_diagonals()) {
            let grids = grids.iter().map(|grid| grid.with_steps_of(&query.rules).into_owned());
            return self.solve_many(&Vec::from_iter(grids), query);
        }
        let word_filter = match WordFilter::new(&self.dictionary, query) {
            Ok(word_filter) => word_filter,
            Err(error) => return vec![Err(error); grids.len()],
        };
        let asked = FilteredQuery { query, word_filter: word_filter.as_ref() };
        let has_accepted = self.dictionary.overlay().is_some_and(|overlay| overlay.adds_anything());
        // For one grid, looking for each accepted word is quicker than compiling them all.
        let is_worth_compiling = grids.len() > 1;

        let mut solutions = Vec::with_capacity(grids.len());
        while let rest @ [first, ..] = &grids[solutions.len()..] {
            let mut clock = None;
            match self.solve_some(rest, asked, &mut clock) {
                Ok(found) if !has_accepted => solutions.extend(found.into_iter().map(Ok)),
                Ok(found) => {
                    let grids = &rest[..found.len()];
                    let more = if is_worth_compiling {
                        self.solve_accepted(grids, query)
                    } else {
                        Ok(vec![accepted::find(&self.dictionary, first, query, clock)])
                    };
                    let more = more.unwrap_or_else(|error| vec![Err(error); grids.len()]);
                    for ((found, more), grid) in found.into_iter().zip(more).zip(grids) {
                        let join =
                            |more| accepted::join(found, more, &self.dictionary, grid, query);
                        solutions.push(more.and_then(join));
                    }
                }
                Err(Abort::Failed(error)) => solutions.push(Err(error)),
                Err(Abort::Outgrown) if route::suits_sequences(first, query) => {
                    solutions.push(sequences::solve(&self.dictionary, first, query, clock))
                }
                Err(Abort::Outgrown) => {
                    solutions.push(general::solve(&self.dictionary, first, query, clock))
                }
            }
        }
        solutions
    }
}

/// The general search gives the same answers ten times more slowly, so no test of results would
/// notice a grid that went there. Which search a grid takes does not depend on the kernel.
#[cfg(all(test, feature = "builtin"))]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::model::grid::Position;
    use crate::model::rules::Rules;
    use crate::random::Random;
    use crate::search::clock::Cancel;
    use crate::search::fast::lanes::Portable;
    use crate::search::query::Detail;

    /// How many copies of a grid the quick searches solve at once, under each set of rules.
    fn solved_at_once(text: &str, narrow: impl Fn(&mut Query)) -> Vec<usize> {
        let dictionary = Dictionary::builtin("it").unwrap();
        let mut fast = Fast::new(&dictionary, Portable);
        let mut counts = Vec::new();
        for rules in ["ruzzle", "boggle", "big-boggle", "word-hunt", "word-blitz", "wordament"] {
            let mut query = Query::new(Rules::builtin(rules).unwrap());
            query.timeout = Some(Duration::from_secs(600));
            query.cancel = Some(Cancel::new());
            narrow(&mut query);
            let grids = vec![Grid::parse(text, dictionary.language(), &query.rules).unwrap(); 9];
            for detail in [Detail::Totals, Detail::Words] {
                query.detail = detail;
                let asked = FilteredQuery { query: &query, word_filter: None };
                counts
                    .push(fast.solve_some(&grids, asked, &mut None).map_or(0, |found| found.len()));
            }
        }
        counts.dedup();
        counts
    }

    #[test]
    fn small_grids_share_a_sweep_whatever_their_tiles_and_filters() {
        let filter = |query: &mut Query| {
            query.max_length = Some(8);
            query.through = Some(Position::new(1, 1));
        };
        for text in ["z3lte2we2l inri i3wa2wmu ac3laz", "[qu]est/a.oi/l?no/[u/m]r[de-][-er]"] {
            assert_eq!(
                (solved_at_once(text, |_| {}), solved_at_once(text, filter)),
                (vec![8], vec![8])
            );
        }
    }

    #[test]
    fn the_search_by_sequences_agrees_with_the_general_one() {
        let dictionary = Dictionary::builtin("it").unwrap();
        let random = &mut Random::new(1, 0);
        let tiles =
            ["a", "a", "r", "t", "e", "i", "a:DW", "r:TL", "t=7", "[re]", "[ra-]", "[-te]", "."];
        for rules in Rules::builtin_names().repeat(12) {
            let mut query = Query::new(Rules::builtin(rules).unwrap());
            query.through = random.choose(&[None, Some(Position::new(1, 1))]);
            query.max_length = random.choose(&[None, Some(5)]);
            let few = [(); 6].map(|()| random.choose(&tiles));
            let rows = [(); 4].map(|()| [(); 4].map(|()| random.choose(&few)).join(" "));
            let grid = Grid::parse(&rows.join("/"), dictionary.language(), &query.rules).unwrap();
            let expected = general::solve(&dictionary, &grid, &query, None).unwrap();
            assert_eq!(
                sequences::solve(&dictionary, &grid, &query, None).unwrap(),
                expected,
                "{grid}"
            );
        }
    }

    #[test]
    fn large_grids_and_many_blanks_are_solved_quickly_too() {
        let large = "ca2wserto[qu]i3l?m".repeat(11);
        for text in ["ca?e rt?i omna pels", "??? ??? .z.", &large] {
            assert_eq!(solved_at_once(text, |query| query.max_length = Some(3)), [1], "{text}");
        }
    }
}
