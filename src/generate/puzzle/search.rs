//! The search for the grid of one puzzle. It changes a draft until the judge finds nothing wrong.

use std::time::Duration;

use super::cover::Cover;
use super::judge::Faults;
use super::maker::{Maker, Solvers};
use super::pack::{Packing, TiledTheme};
use super::theme::ThemeWord;
use crate::error::{Cause, Error, ErrorKind, Result};
use crate::generate::hide;
use crate::model::grid::{Grid, Size};
use crate::model::tile::Tile;
use crate::random::Random;
use crate::search::{Clock, Query};

/// A draft that is still wrong after this many changes for each cell has made a bad start.
const CHANGES_PER_CELL: usize = 60;
/// Most changes to a cover break its paths, and cost little to try.
const COVER_CHANGES_PER_CELL: usize = 600;
/// Once in this many changes, a slightly worse draft is kept, which gets past a local best.
const CHANGES_PER_SETBACK: usize = 6;
const LARGEST_SETBACK: usize = 2;
/// A size suits a theme if the words fit in this many steps.
const EASY_STEPS: usize = 200;
/// How long the search for such a size may take.
const TIME_FOR_ADVICE: Duration = Duration::from_secs(2);
/// How many rows and columns are added, one at a time, in the search for a size that suits.
const MOST_GROWTH: usize = 40;

const UNMET_BY_A_COVER: &str = "one path for each word, and all else that was asked for";

/// A grid, and the cells of each word of the theme.
type Layout = (Grid, Vec<Vec<usize>>);

pub(super) struct PuzzleSearch<'a> {
    pub maker: &'a Maker,
    /// With the spanning word last, if there is one.
    pub theme: &'a [&'a ThemeWord],
    pub solvers: &'a mut Solvers,
    pub random: Random,
    pub clock: Clock<'a>,
}

impl PuzzleSearch<'_> {
    /// Lays the theme, if there is one, and fills the other cells.
    pub fn hide_and_fill(&mut self) -> Result<Layout> {
        let Maker { notation, source, size, .. } = self.maker;
        let mut words = Vec::new();
        for word in self.theme {
            words.extend(hide::tiles_of(
                std::slice::from_ref(&word.played),
                notation,
                source,
                *size,
            )?);
        }
        let theme = TiledTheme::new(&words, self.maker.banned_words(self.theme));
        loop {
            let mut packing = Packing::new(&theme, *size, notation.has_diagonals);
            while !packing.is_complete() {
                if let Err(error) = packing.step(&mut self.random, &self.clock) {
                    return Err(self.explain_misfit(error, &theme, packing.most_placed));
                }
            }
            if let Some(grid) = self.fill(&packing.fixed())? {
                return Ok((grid, packing.paths));
            }
        }
    }

    /// Returns `None` if this try did not mend every fault.
    fn fill(&mut self, fixed: &[Option<Tile>]) -> Result<Option<Grid>> {
        let Maker { notation, source, size, .. } = self.maker;
        let Some(mut draft) = source.fill(fixed, *size, notation, &mut self.random) else {
            return Ok(None);
        };
        let mut faults = self.faults(&draft.grid)?;
        for _ in 0..CHANGES_PER_CELL * draft.free.len() {
            if faults.cost() == 0 {
                break;
            }
            self.check_clock(faults.unmet())?;
            let mut suspects = [&faults.banned.concat()[..], &faults.idle_cells].concat();
            suspects.retain(|&cell| fixed[cell].is_none());
            let mut changed = draft.clone();
            if suspects.is_empty() || self.random.below(3) == 0 {
                source.vary(&mut changed, &mut self.random);
            } else {
                let cell = self.random.choose(&suspects);
                source.redraw(&mut changed, cell, &mut self.random);
            }
            let after = self.faults(&changed.grid)?;
            if after.cost() <= faults.cost() + self.setback() {
                draft = changed;
                faults = after;
            }
        }
        if faults.cost() == 0 {
            return Ok(Some(draft.grid));
        }
        self.check_clock(faults.unmet()).map(|()| None)
    }

    pub fn cover(&mut self) -> Result<Layout> {
        let Maker { notation, size, .. } = self.maker;
        loop {
            self.check_clock(UNMET_BY_A_COVER)?;
            let mut cover = Cover::random(self.theme, *size, notation, &mut self.random);
            let mut cost = self.cost_of(&cover, usize::MAX)?;
            let mut changed = cover.clone();
            for _ in 0..COVER_CHANGES_PER_CELL * size.cells() {
                if cost == 0 {
                    return Ok((cover.grid(*size, notation), cover.paths()));
                }
                if !changed.tour.vary(&mut self.random) {
                    continue;
                }
                self.check_clock(UNMET_BY_A_COVER)?;
                let most = cost + self.setback();
                let after = self.cost_of(&changed, most)?;
                if after <= most {
                    cover = changed.clone();
                    cost = after;
                } else {
                    changed = cover.clone();
                }
            }
        }
    }

    /// It may stop counting once the cost is over `most`.
    fn cost_of(&mut self, cover: &Cover, most: usize) -> Result<usize> {
        let Maker { notation, size, spanning, .. } = self.maker;
        let mut cost = cover.ambiguous_cells();
        if spanning.is_some() {
            cost += 2 * cover.short_of_spanning(self.theme.len() - 1, *size);
        }
        if cost <= most {
            cost += self.faults(&cover.grid(*size, notation))?.cost();
        }
        Ok(cost)
    }

    fn faults(&mut self, grid: &Grid) -> Result<Faults> {
        self.maker.judge.faults(grid, self.theme, self.solvers)
    }

    /// How much worse the next draft may be.
    fn setback(&mut self) -> usize {
        if self.random.below(CHANGES_PER_SETBACK) == 0 { LARGEST_SETBACK } else { 0 }
    }

    /// `unmet` is what the grid still lacks.
    fn check_clock(&self, unmet: &str) -> Result<()> {
        self.clock.check().map_err(|error| {
            self.timed_out(error, &format!("found no {} grid with {unmet}", self.maker.size), "")
        })
    }

    fn explain_misfit(&mut self, error: Error, theme: &TiledTheme, most_placed: usize) -> Error {
        if error.kind() != ErrorKind::Timeout {
            return error;
        }
        let what = format!(
            "only {most_placed} of the {} words fitted a {} grid",
            self.theme.len(),
            self.maker.size
        );
        let advice = match self.size_that_suits(theme) {
            Ok(Some(size)) => format!("; a size of {size} has room for them all"),
            _ => "; choose a larger size, or fewer words".into(),
        };
        self.timed_out(error, &what, &advice)
    }

    fn size_that_suits(&mut self, theme: &TiledTheme) -> Result<Option<Size>> {
        // The puzzle's own time is up.
        let query = Query { timeout: Some(TIME_FOR_ADVICE), ..Query::default() };
        let clock = query.start_clock()?;
        let mut size = self.maker.size;
        for _ in 0..MOST_GROWTH {
            let is_wide = size.cols() > size.rows();
            size =
                Size::new(size.rows() + usize::from(is_wide), size.cols() + usize::from(!is_wide))?;
            let mut packing = Packing::new(theme, size, self.maker.notation.has_diagonals);
            for _ in 0..EASY_STEPS {
                packing.step(&mut self.random, &clock)?;
                if packing.is_complete() {
                    return Ok(Some(size));
                }
            }
        }
        Ok(None)
    }

    /// Says what a timeout cut short. Any other error stays as it is.
    fn timed_out(&self, error: Error, what: &str, advice: &str) -> Error {
        if error.kind() != ErrorKind::Timeout {
            return error;
        }
        let seconds = self.maker.judge.query.timeout.unwrap_or_default().as_secs_f64();
        Error::new(
            ErrorKind::Timeout,
            Cause::TimedOut { seconds: Some(seconds) },
            format!("{what} in {seconds} s{advice}"),
        )
    }
}
