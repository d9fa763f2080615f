//! The search for one grid that meets a recipe.

use std::ops::RangeInclusive;

use super::hide;
use super::source::{Draft, Source};
use crate::error::{Cause, Error, ErrorKind, Result};
use crate::grid::{Grid, Notation, Size};
use crate::random::Random;
use crate::search::{Clock, Detail, Query, Solver};
use crate::tile::Tile;

/// Whole grids are thrown away until this many cells have been drawn, which keeps the letters'
/// frequencies true. A recipe that is still not met is rare, and grids are then mended instead.
const CELLS_BEFORE_MENDING: usize = 4096;
const MENDING_STEPS: usize = 5_000;

/// A grid with more cells has too many paths to list, so its cells must be in short words.
const LARGE_GRID_CELLS: usize = 1024;
const SHORT_WORD_EXTRA_LETTERS: usize = 3;

/// A recipe that has been checked, with its defaults filled in.
#[derive(Debug)]
pub(super) struct Goal {
    pub query: Query,
    pub notation: Notation,
    pub source: Source,
    pub size: Size,
    /// The tiles of each word to hide.
    pub hidden: Vec<Vec<Tile>>,
    pub word_counts: RangeInclusive<usize>,
    /// The fewest common words.
    pub common_words: usize,
    pub needs_every_cell: bool,
}

/// How far a draft is from the recipe.
#[derive(Default)]
struct Shortfall {
    word_count: usize,
    /// The words too few or too many.
    words_off: usize,
    /// Free cells that are in no word. They are looked for only once the count is right.
    idle_cells: Vec<usize>,
}

impl Shortfall {
    fn distance(&self) -> (usize, usize) {
        (self.words_off, self.idle_cells.len())
    }
}

pub(super) fn search(goal: &Goal, solver: &mut dyn Solver, random: &mut Random) -> Result<Grid> {
    Attempt { goal, solver, random, clock: goal.query.start_clock()?, nearest: None }.search()
}

struct Attempt<'a> {
    goal: &'a Goal,
    solver: &'a mut dyn Solver,
    random: &'a mut Random,
    clock: Clock<'a>,
    /// How far off the nearest draft was, and its numbers of words and of common words.
    nearest: Option<(usize, usize, usize)>,
}

impl Attempt<'_> {
    fn search(&mut self) -> Result<Grid> {
        let Goal { source, hidden, size, notation, .. } = self.goal;
        let mut cells_drawn = 0;
        loop {
            let fixed = hide::lay(hidden, *size, self.random);
            if let Some(draft) =
                fixed.and_then(|fixed| source.fill(&fixed, *size, notation, self.random))
            {
                cells_drawn += size.cells();
                let may_mend = cells_drawn > CELLS_BEFORE_MENDING && !draft.free.is_empty();
                if let Some(grid) = self.mend(draft, if may_mend { MENDING_STEPS } else { 0 })? {
                    return Ok(grid);
                }
            }
            // Only after a try is it known which part of the recipe is to blame.
            self.check_clock()?;
        }
    }

    /// Changes a draft until it meets the recipe, for at most `steps` steps.
    fn mend(&mut self, mut draft: Draft, steps: usize) -> Result<Option<Grid>> {
        let source = &self.goal.source;
        let mut shortfall = self.judge(&draft)?;
        for _ in 0..steps {
            if shortfall.distance() == (0, 0) {
                break;
            }
            self.check_clock()?;
            let mut changed = draft.clone();
            if shortfall.idle_cells.is_empty() || self.random.below(4) == 0 {
                source.vary(&mut changed, self.random);
            }
            for &cell in &shortfall.idle_cells {
                source.redraw(&mut changed, cell, self.random);
            }
            let after = self.judge(&changed)?;
            // Taking a slightly worse draft now and then gets past a local best.
            let slack = if shortfall.words_off > 0 {
                self.random.below(shortfall.word_count / 16 + 1)
            } else {
                0
            };
            if after.distance() <= (shortfall.words_off + slack, shortfall.idle_cells.len()) {
                draft = changed;
                shortfall = after;
            }
        }
        if shortfall.distance() != (0, 0) {
            return Ok(None);
        }
        Ok(Some(draft.grid))
    }

    fn judge(&mut self, draft: &Draft) -> Result<Shortfall> {
        let Goal { word_counts, common_words, needs_every_cell, size, .. } = self.goal;
        if !needs_every_cell && *word_counts == (0..=usize::MAX) {
            return Ok(Shortfall::default());
        }
        let mut query = Query { detail: Detail::Totals, top: None, ..self.goal.query.clone() };
        let word_count = self.solver.solve(&draft.grid, &query)?.word_count();
        let common = match common_words {
            0 => 0,
            _ => self
                .solver
                .solve(&draft.grid, &Query { common: true, ..query.clone() })?
                .word_count(),
        };
        let nearest_allowed = word_count.clamp(*word_counts.start(), *word_counts.end());
        let words_off = word_count.abs_diff(nearest_allowed) + common_words.saturating_sub(common);
        let miss = (words_off, word_count, common);
        if self.nearest.is_none_or(|nearest| miss < nearest) {
            self.nearest = Some(miss);
        }

        let mut idle_cells =
            if *needs_every_cell && words_off == 0 { draft.free.clone() } else { Vec::new() };
        if size.cells() > LARGE_GRID_CELLS {
            let (shortest, longest) = query.lengths().into_inner();
            query.max_length = Some(shortest.saturating_add(SHORT_WORD_EXTRA_LETTERS).min(longest));
        }
        // The best paths are quick to get, and in a small grid usually cover every cell.
        for detail in [Detail::Words, Detail::AllPaths] {
            if !idle_cells.is_empty() {
                query.detail = detail;
                let mut is_used = vec![false; size.cells()];
                let solution = self.solver.solve(&draft.grid, &query)?;
                for &position in
                    solution.words().flat_map(|word| word.paths()).flat_map(|(_, path)| path)
                {
                    is_used[size.cell(position)?] = true;
                }
                idle_cells.retain(|&cell| !is_used[cell]);
            }
        }
        Ok(Shortfall { word_count, words_off, idle_cells })
    }

    fn check_clock(&self) -> Result<()> {
        match self.clock.check() {
            Err(error) if error.kind() == ErrorKind::Timeout => {}
            outcome => return outcome,
        }
        let (fewest, most) = self.goal.word_counts.clone().into_inner();
        let common = self.goal.common_words;
        let unmet = match self.nearest {
            None => "that contains all the given words".to_owned(),
            Some((0, ..)) => "with every cell in some word".to_owned(),
            Some((.., count)) if count < common => {
                format!("with at least {common} common words (the nearest had {count})")
            }
            Some((_, count, _)) if count < fewest => {
                format!("with at least {fewest} words (the nearest had {count})")
            }
            Some((_, count, _)) => format!("with at most {most} words (the nearest had {count})"),
        };
        let seconds = self.goal.query.timeout.unwrap_or_default().as_secs_f64();
        Err(Error::new(
            ErrorKind::Timeout,
            Cause::TimedOut { seconds: Some(seconds) },
            format!("found no {} grid {unmet} in {seconds} s", self.goal.size),
        ))
    }
}
