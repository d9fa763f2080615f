//! Takes each grid along its route, and passes the words found through the sieve.

use super::halt::Halt;
use super::lanes::Lanes;
use super::quick::{Attempt, OnKernel, QuickSearches};
use super::route::{self, Route};
use super::{accepted, general};
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::grid::Grid;
use crate::search::clock::Clock;
use crate::search::query::{Detail, Query};
use crate::search::sieve::Sieve;
use crate::search::solver::{Sealed, Solver};
use crate::solution::Solution;

/// Some 30 ms. A group that needs more is split, so that each slow grid gets a timeout of its own.
const MOST_ROUNDS_TOGETHER: usize = 1 << 14;

pub(super) struct Fast {
    dictionary: Dictionary,
    quick: Box<dyn QuickSearches>,
}

impl Fast {
    pub fn new(dictionary: &Dictionary, lanes: impl Lanes + 'static) -> Self {
        Self { dictionary: dictionary.clone(), quick: Box::new(OnKernel::new(dictionary, lanes)) }
    }

    /// Solves one or more of the first grids. If it gives up on the first, it leaves its `clock`.
    fn solve_some<'q>(
        &mut self,
        grids: &[Grid],
        query: &'q Query,
        clock: &mut Option<Clock<'q>>,
    ) -> Attempt {
        if let Some(solutions) = self.solve_together(grids, query) {
            return Ok(solutions);
        }
        let routes = route::routes(&grids[0], query, &self.dictionary);
        if routes.is_empty() {
            return Err(Halt::Outgrown);
        }
        let clock = clock.insert(query.start_clock()?);
        for route in routes {
            let attempt = match route {
                Route::Patterns => self.quick.walk_patterns(&grids[0], query, clock),
                Route::Planes => self.quick.sweep_planes(&grids[..1], query, clock, usize::MAX),
                Route::Window => self.quick.sweep_window(&grids[0], query, clock),
            };
            if !matches!(attempt, Err(Halt::Outgrown)) {
                return attempt;
            }
        }
        Err(Halt::Outgrown)
    }

    /// Solves the first few grids in one sweep, if there are several that can share one.
    fn solve_together(&mut self, grids: &[Grid], query: &Query) -> Option<Vec<Solution>> {
        let mut count = route::sharing_a_sweep(grids, query, &self.dictionary);
        while count > 1 {
            let clock = query.start_clock().ok()?;
            match self.quick.sweep_planes(&grids[..count], query, &clock, MOST_ROUNDS_TOGETHER) {
                Ok(solutions) => return Some(solutions),
                Err(_) => count /= 2,
            }
        }
        None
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
        let sieve = match Sieve::new(&self.dictionary, query) {
            Ok(sieve) => sieve,
            Err(error) => return vec![Err(error); grids.len()],
        };
        // The quick searches see only the table, and a sieve needs each of their words spelled out.
        let every_word;
        let mut quick_query = query;
        if sieve.is_some() && query.detail != Detail::AllPaths {
            every_word = Query { detail: Detail::Words, top: None, ..query.clone() };
            quick_query = &every_word;
        }

        let mut solutions = Vec::with_capacity(grids.len());
        while let rest @ [first, ..] = &grids[solutions.len()..] {
            let mut clock = None;
            match self.solve_some(rest, quick_query, &mut clock) {
                Ok(found) => match &sieve {
                    None => solutions.extend(found.into_iter().map(Ok)),
                    Some(sieve) => {
                        for (found, grid) in found.into_iter().zip(rest) {
                            solutions.push(accepted::correct(
                                found,
                                sieve,
                                &self.dictionary,
                                grid,
                                query,
                                clock.take(),
                            ));
                        }
                    }
                },
                Err(Halt::Failed(error)) => solutions.push(Err(error)),
                Err(Halt::Outgrown) => {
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
    use crate::grid::Position;
    use crate::rules::Rules;
    use crate::search::clock::Cancel;
    use crate::search::fast::lanes::Portable;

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
                counts.push(
                    fast.solve_some(&grids, &query, &mut None).map_or(0, |found| found.len()),
                );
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
    fn large_grids_and_many_blanks_are_solved_quickly_too() {
        let large = "ca2wserto[qu]i3l?m".repeat(11);
        for text in ["ca?e rt?i omna pels", "??? ??? .z.", &large] {
            assert_eq!(solved_at_once(text, |query| query.max_length = Some(3)), [1], "{text}");
        }
    }
}
