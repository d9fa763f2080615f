//! The search for one grid that meets a recipe.

use super::constraints::{Constraints, Shortfall};
use super::hide;
use super::source::Draft;
use crate::error::{Cause, Error, ErrorKind, Result};
use crate::model::grid::Grid;
use crate::random::Random;
use crate::search::{Clock, Solver};

/// Whole grids are thrown away until this many cells have been drawn, which keeps the letters'
/// frequencies true. A recipe that is still not met is rare, and grids are then mended instead.
const CELLS_BEFORE_MENDING: usize = 4096;
const MENDING_STEPS: usize = 5_000;
/// Attempts that begin together read no clock while they hide their words, since a draft that was
/// cut short would change the seed's grid. So with more words than this, each goes alone.
const MOST_HIDDEN_WORDS_TOGETHER: usize = 64;

/// The making of one grid. The grid depends only on the attempt's random numbers, not on whether it
/// [begins with others](begin_together).
pub(super) struct Attempt<'a> {
    constraints: &'a Constraints,
    pub random: Random,
    cells_drawn: usize,
    /// How far off the nearest draft was, and its numbers of words and of common words.
    nearest: Option<(usize, usize, usize)>,
    /// It is there if the attempt ended among the others.
    outcome: Option<Result<Grid>>,
}

/// Takes the attempts through their first drafts, with one draft of each judged at once.
pub(super) fn begin_together(
    constraints: &Constraints,
    attempts: &mut [Attempt],
    solver: &mut dyn Solver,
) {
    if constraints.hidden.len() > MOST_HIDDEN_WORDS_TOGETHER {
        return;
    }
    // An attempt that runs out of time here goes on alone, and can then say what it lacked.
    let Ok(clock) = constraints.query.start_clock() else { return };
    for _ in 0..CELLS_BEFORE_MENDING / constraints.size.cells() {
        let mut drafters = Vec::new();
        let mut drafts = Vec::new();
        for attempt in attempts.iter_mut().filter(|attempt| attempt.outcome.is_none()) {
            if let Some(draft) = attempt.draft(|| false) {
                drafters.push(attempt);
                drafts.push(draft);
            }
        }
        let shortfalls = constraints.judge(&drafts, solver);
        for ((attempt, draft), shortfall) in drafters.into_iter().zip(drafts).zip(shortfalls) {
            match shortfall {
                Ok(shortfall) if shortfall.is_none() => attempt.outcome = Some(Ok(draft.grid)),
                Ok(shortfall) => attempt.remember(&shortfall),
                Err(error) => attempt.outcome = Some(Err(error)),
            }
        }
        if attempts.iter().all(|attempt| attempt.outcome.is_some()) || clock.check().is_err() {
            return;
        }
    }
}

impl<'a> Attempt<'a> {
    pub fn new(constraints: &'a Constraints, random: Random) -> Self {
        Self { constraints, random, cells_drawn: 0, nearest: None, outcome: None }
    }

    /// Goes on alone until a draft meets the recipe.
    pub fn finish(&mut self, solver: &mut dyn Solver) -> Result<Grid> {
        if let Some(outcome) = self.outcome.take() {
            return outcome;
        }
        let clock = self.constraints.query.start_clock()?;
        loop {
            if let Some(draft) = self.draft(|| clock.check().is_err()) {
                let may_mend = self.cells_drawn > CELLS_BEFORE_MENDING && !draft.free.is_empty();
                let steps = if may_mend { MENDING_STEPS } else { 0 };
                if let Some(grid) = self.mend(draft, steps, solver, &clock)? {
                    return Ok(grid);
                }
            }
            // Only after a try is it known which part of the recipe is to blame.
            self.check_clock(&clock)?;
        }
    }

    /// Returns `None` if the hidden words did not fit this time.
    fn draft(&mut self, must_stop: impl Fn() -> bool) -> Option<Draft> {
        let Constraints { source, hidden, size, notation, .. } = self.constraints;
        let fixed = hide::lay(hidden, *size, notation.has_diagonals, &mut self.random, must_stop)?;
        let draft = source.fill(&fixed, *size, notation, &mut self.random)?;
        self.cells_drawn += size.cells();
        Some(draft)
    }

    /// Changes a draft until it meets the recipe, for at most `steps` steps.
    fn mend(
        &mut self,
        mut draft: Draft,
        steps: usize,
        solver: &mut dyn Solver,
        clock: &Clock,
    ) -> Result<Option<Grid>> {
        let source = &self.constraints.source;
        let mut shortfall = self.judge(&draft, solver)?;
        for _ in 0..steps {
            if shortfall.is_none() {
                break;
            }
            self.check_clock(clock)?;
            let mut changed = draft.clone();
            if shortfall.idle_cells.is_empty() || self.random.below(4) == 0 {
                source.vary(&mut changed, &mut self.random);
            }
            for &cell in &shortfall.idle_cells {
                source.redraw(&mut changed, cell, &mut self.random);
            }
            let after = self.judge(&changed, solver)?;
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
        Ok(shortfall.is_none().then_some(draft.grid))
    }

    fn judge(&mut self, draft: &Draft, solver: &mut dyn Solver) -> Result<Shortfall> {
        let shortfall =
            self.constraints.judge(std::slice::from_ref(draft), solver).swap_remove(0)?;
        self.remember(&shortfall);
        Ok(shortfall)
    }

    fn remember(&mut self, shortfall: &Shortfall) {
        let miss = (shortfall.words_off, shortfall.word_count, shortfall.common_count);
        if self.nearest.is_none_or(|nearest| miss < nearest) {
            self.nearest = Some(miss);
        }
    }

    fn check_clock(&self, clock: &Clock) -> Result<()> {
        match clock.check() {
            Err(error) if error.kind() == ErrorKind::Timeout => {}
            outcome => return outcome,
        }
        let (fewest, most) = self.constraints.word_counts.clone().into_inner();
        let common = self.constraints.common_words;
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
        let seconds = self.constraints.query.timeout.unwrap_or_default().as_secs_f64();
        Err(Error::new(
            ErrorKind::Timeout,
            Cause::TimedOut { seconds: Some(seconds) },
            format!("found no {} grid {unmet} in {seconds} s", self.constraints.size),
        ))
    }
}
