//! Sends each grid to the sweep if it can go there, and to the general search if not.

use super::group::Group;
use super::lanes::Lanes;
use super::packing::{ENTRY, GRIDS, LONG_PATH, MOST_CELLS, NO_PATH, PLANE_CELLS, SHORT_PATH};
use super::sweep::Sweep;
use super::tally::Tally;
use super::{accepted, general};
use crate::dictionary::Dictionary;
use crate::effort::Effort;
use crate::error::Result;
use crate::grid::Grid;
use crate::search::clock::Cancel;
use crate::search::query::{Detail, Query};
use crate::search::sieve::Sieve;
use crate::search::solver::{Sealed, Solver};
use crate::solution::Solution;

pub(super) struct Fast<L: Lanes> {
    dictionary: Dictionary,
    lanes: L,
    group: Group,
    sweep: Sweep<L>,
    tally: Tally,
}

impl<L: Lanes> Fast<L> {
    pub fn new(dictionary: &Dictionary, lanes: L) -> Self {
        Self {
            dictionary: dictionary.clone(),
            lanes,
            group: Group::new(),
            sweep: Sweep::new(),
            tally: Tally::new(),
        }
    }

    /// Solves as many of the first grids as one sweep takes. That may be none.
    fn sweep_some(
        &mut self,
        grids: &[Grid],
        query: &Query,
        solutions: &mut Vec<Result<Solution>>,
    ) -> Option<()> {
        let joins = |grid: &&Grid| {
            sweep_answers(query)
                && grid.size() == grids[0].size()
                && grid.size().cells() <= MOST_CELLS
                && grid.language().check_spells_like(self.dictionary.language()).is_ok()
        };
        let most = if query.measure_effort { 1 } else { GRIDS };
        let mut count = grids.iter().take(most).take_while(joins).count();
        while count > 0 {
            count = self.group.load(&grids[..count], &query.rules);
            if count > 0 && self.sweep_group(&grids[..count], query, solutions).is_some() {
                return Some(());
            }
            // Fewer grids may fit in the sweep's buffers.
            count /= 2;
        }
        None
    }

    /// As [`sweep_some`](Self::sweep_some), for words that must also pass a sieve.
    fn sweep_and_sift(
        &mut self,
        grids: &[Grid],
        query: &Query,
        sieve: &Sieve,
        solutions: &mut Vec<Result<Solution>>,
    ) -> Option<()> {
        let (first, wants_words) = (solutions.len(), query.detail != Detail::Totals);
        let detail = if wants_words { query.detail } else { Detail::Words };
        // The sweep sees only the table, so it cannot find a word that corrections have added.
        let can_sweep =
            |grid: &&Grid| accepted::any_counts(&self.dictionary, grid, query) == Ok(false);
        let count = grids.iter().take(GRIDS).take_while(can_sweep).count();
        self.sweep_some(&grids[..count], &Query { detail, ..query.clone() }, solutions)?;
        for solution in solutions[first..].iter_mut().flatten() {
            solution.retain(|word| sieve.keeps(word));
            solution.listing.take_if(|_| !wants_words);
        }
        Some(())
    }

    /// Picks the copy of the sweep that has just enough room for the grids' cells and paths.
    fn sweep_group(
        &mut self,
        grids: &[Grid],
        query: &Query,
        solutions: &mut Vec<Result<Solution>>,
    ) -> Option<()> {
        let planes = grids[0].size().cells().div_ceil(PLANE_CELLS);
        let run = match (planes, query.detail) {
            (1, Detail::Totals) => Self::run::<1, NO_PATH>,
            (2, Detail::Totals) => Self::run::<2, NO_PATH>,
            (3, Detail::Totals) => Self::run::<3, NO_PATH>,
            (_, Detail::Totals) => Self::run::<4, NO_PATH>,
            (1, _) => Self::run::<1, SHORT_PATH>,
            (2, _) => Self::run::<2, LONG_PATH>,
            (3, _) => Self::run::<3, LONG_PATH>,
            (_, _) => Self::run::<4, LONG_PATH>,
        };
        run(self, grids, query, solutions)
    }

    fn run<const PLANES: usize, const PATH_PARTS: usize>(
        &mut self,
        grids: &[Grid],
        query: &Query,
        solutions: &mut Vec<Result<Solution>>,
    ) -> Option<()> {
        let Self { dictionary, lanes, group, sweep, tally } = self;
        let entries = dictionary
            .table()
            .narrow_entries()
            .filter(|entries| entries.len() <= ENTRY as usize)?;
        let mut effort = query.measure_effort.then(Box::<Effort>::default);
        lanes.with_features(
            #[inline(always)]
            || {
                let word_paths = sweep.run::<PLANES, PATH_PARTS>(
                    *lanes,
                    entries,
                    group,
                    grids,
                    effort.as_deref_mut(),
                )?;
                tally.append_solutions(*lanes, word_paths, group, grids, query, solutions)
            },
        )?;
        if let (Some(Ok(solution)), Some(mut effort)) = (solutions.last_mut(), effort) {
            effort.peak_bytes = size_of::<Self>() + sweep.bytes() + tally.bytes();
            solution.effort = Some(effort);
        }
        Some(())
    }
}

fn sweep_answers(query: &Query) -> bool {
    query.detail != Detail::AllPaths
        && query.max_length.is_none()
        && query.through.is_none()
        && !query.cancel.as_ref().is_some_and(Cancel::is_cancelled)
}

impl<L: Lanes> Sealed for Fast<L> {}

impl<L: Lanes> Solver for Fast<L> {
    fn dictionary(&self) -> &Dictionary {
        &self.dictionary
    }

    fn solve(&mut self, grid: &Grid, query: &Query) -> Result<Solution> {
        self.solve_many(std::slice::from_ref(grid), query).swap_remove(0)
    }

    fn solve_many(&mut self, grids: &[Grid], query: &Query) -> Vec<Result<Solution>> {
        let mut solutions = Vec::with_capacity(grids.len());
        let sieve = Sieve::new(&self.dictionary, query);
        while solutions.len() < grids.len() {
            let rest = &grids[solutions.len()..];
            let swept = match &sieve {
                Ok(None) => self.sweep_some(rest, query, &mut solutions),
                Ok(Some(sieve)) if sweep_answers(query) => {
                    self.sweep_and_sift(rest, query, sieve, &mut solutions)
                }
                // The general search reports any error, for each grid.
                _ => None,
            };
            if swept.is_none() {
                solutions.push(general::solve(&self.dictionary, &rest[0], query));
            }
        }
        solutions
    }
}

#[cfg(all(test, feature = "builtin"))]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::rules::Rules;
    use crate::search::fast::lanes::Portable;

    /// The general search gives the same answers ten times more slowly, so no test of results
    /// would notice. Which search a grid takes does not depend on the kernel.
    #[test]
    fn plain_grids_take_the_sweep_eight_at_a_time() {
        let dictionary = Dictionary::builtin("it").unwrap();
        let mut fast = Fast::new(&dictionary, Portable);
        for rules in ["ruzzle", "boggle", "big-boggle", "word-hunt"] {
            let mut query = Query::new(Rules::builtin(rules).unwrap());
            (query.timeout, query.cancel) = (Some(Duration::from_secs(10)), Some(Cancel::new()));
            let grids =
                ["abcdefghilmnopqr", "z3lte2we2l inri i3wa2wmu ac3laz", "[qu]est/a.oi/lmno/erat"]
                    .map(|text| Grid::parse(text, dictionary.language(), &query.rules).unwrap());
            let grids: Vec<Grid> = grids.into_iter().cycle().take(GRIDS).collect();
            for detail in [Detail::Totals, Detail::Words] {
                query.detail = detail;
                let mut solutions = Vec::new();
                fast.sweep_some(&grids, &query, &mut solutions);
                assert_eq!(solutions.len(), GRIDS, "{rules} {detail:?}");
            }
        }
    }
}
