//! Turns options into what the searches take, and checks them against each other.

use std::time::Duration;

use super::list::Options;
use crate::dictionary::Dictionary;
use crate::error::{Cause, Error, Result};
use crate::generate::Recipe;
use crate::generate::puzzle::Brief;
use crate::model::grid::{Grid, GridParser};
use crate::model::language::Language;
use crate::model::rules::Rules;
use crate::model::tile::Bonus;
use crate::search::{Pattern, Query};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

#[doc(hidden)]
impl Options {
    /// No options yet. Errors will call them as a command line does.
    pub fn for_flags() -> Self {
        Self { are_flags: true, ..Self::default() }
    }

    /// Which words count, and how long a search may take.
    pub fn query(&self, dictionary: &Dictionary) -> Result<Query> {
        self.check_lengths()?;
        let mut query = Query::new(self.rules_or_default());
        query.timeout = self.time_limit();
        query.min_length = self.min_length;
        query.max_length = self.max_length;
        query.through = self.through;
        query.goal = self.goal.unwrap_or_default();
        if self.common == Some(true) {
            let has_frequencies = dictionary.lexicon().check_has_frequencies();
            has_frequencies.map_err(|error| self.blame("common", error))?;
            query.common = true;
        }
        if let Some(text) = &self.matching {
            let pattern = Pattern::new(text, dictionary.language())
                .map_err(|error| self.blame("matching", error))?;
            query.matching = Some(pattern);
        }
        Ok(query)
    }

    /// What reads a grid of the given size, under the given rules.
    pub fn parser(&self, language: &Language) -> GridParser {
        let parser = GridParser::new(language, &self.rules_or_default());
        match self.size {
            Some(size) => parser.size(size),
            None => parser,
        }
    }

    /// Puts the bonuses of `dl`, `tl`, `dw` and `tw` on a grid.
    #[inline]
    pub fn add_bonuses(&self, grid: &mut Grid) -> Result<()> {
        let bonuses = [
            ("dl", &self.dl, Bonus::DoubleLetter),
            ("tl", &self.tl, Bonus::TripleLetter),
            ("dw", &self.dw, Bonus::DoubleWord),
            ("tw", &self.tw, Bonus::TripleWord),
        ];
        for (name, cells, bonus) in bonuses {
            for &cell in cells.iter().flatten() {
                grid.add_bonus(cell, bonus).map_err(|error| self.blame(name, error))?;
            }
        }
        Ok(())
    }

    /// What kind of grid to make.
    pub fn recipe(&self) -> Recipe {
        Recipe {
            size: self.size,
            dice: self.dice.clone(),
            round: self.round,
            min_words: self.min_words,
            max_words: self.max_words,
            min_common_words: self.min_common_words,
            contains: self.contains.clone().unwrap_or_default(),
        }
    }

    /// For a record that lists no words: checks that no option is about them.
    pub fn check_needs_no_words(&self) -> Result<()> {
        let about_words = [
            ("top", self.top.is_some()),
            ("sort", self.sort.is_some()),
            ("all_paths", self.all_paths == Some(true)),
            ("details", self.details == Some(true)),
        ];
        for (name, is_given) in about_words {
            if is_given {
                let words = if self.are_flags { "--words" } else { r#""words": true"# };
                let message = format!("{} needs {words}", self.spell(name));
                return Err(conflict(name, "words", message));
            }
        }
        Ok(())
    }
}

impl Options {
    /// `None` is no limit.
    pub(crate) fn time_limit(&self) -> Option<Duration> {
        let timeout = self.timeout.unwrap_or(DEFAULT_TIMEOUT);
        if timeout.is_zero() { None } else { Some(timeout) }
    }

    /// Whether a review strikes the words that several players found.
    pub(crate) fn cancels_shared(&self) -> Result<bool> {
        match (self.cancel_shared, self.keep_shared) {
            (Some(true), Some(true)) => {
                let message = format!(
                    "{} and {} say the opposite; give one of them",
                    self.spell("cancel_shared"),
                    self.spell("keep_shared")
                );
                Err(conflict("keep_shared", "cancel_shared", message))
            }
            (Some(cancels), _) => Ok(cancels),
            (None, Some(true)) => Ok(false),
            (None, _) => Ok(self.rules_or_default().cancels_shared()),
        }
    }

    /// What kind of puzzle to make.
    pub(crate) fn brief(&self) -> Result<Brief<'_>> {
        let theme = self.theme.as_deref().unwrap_or_default();
        let is_cover = self.cover == Some(true);
        let has_theme = theme.iter().any(|word| !word.trim().is_empty());
        let needs = |name, other| {
            Err(conflict(name, other, format!("{} needs {}", self.spell(name), self.spell(other))))
        };
        if self.theme.is_some() && !has_theme {
            let error = Error::input(
                Cause::TooFewWords { needed: 1 },
                "there is no word; give some, or leave it out",
            );
            return Err(self.blame("theme", error));
        } else if self.spanning.is_some() && !is_cover {
            return needs("spanning", "cover");
        } else if is_cover && !has_theme {
            return needs("cover", "theme");
        } else if self.per_puzzle.is_some() && !has_theme {
            return needs("per_puzzle", "theme");
        }
        Ok(Brief {
            theme,
            per_puzzle: self.per_puzzle,
            is_cover,
            spanning: self.spanning.as_deref(),
            avoided: self.avoid.as_deref().unwrap_or_default(),
        })
    }

    /// A search for the best grid ends after a time or after a number of grids.
    pub(crate) fn check_has_one_limit(&self) -> Result<()> {
        if self.seconds.is_some() && self.iterations.is_some() {
            let message =
                format!("give {} or {}, not both", self.spell("seconds"), self.spell("iterations"));
            return Err(conflict("seconds", "iterations", message));
        }
        Ok(())
    }

    pub(crate) fn check_lengths(&self) -> Result<()> {
        if let Some(min) = self.min_length
            && let Some(max) = self.max_length
            && min > max
        {
            let message = format!(
                "{} {min} is above {} {max}, so no word could count",
                self.spell("min_length"),
                self.spell("max_length")
            );
            return Err(conflict("min_length", "max_length", message));
        }
        Ok(())
    }

    fn rules_or_default(&self) -> Rules {
        let rules = self.rules.clone().unwrap_or_default();
        if self.no_diagonals == Some(true) { rules.without_diagonals() } else { rules }
    }

    pub(crate) fn spell(&self, name: &str) -> String {
        if self.are_flags { format!("--{}", name.replace('_', "-")) } else { format!("`{name}`") }
    }

    fn blame(&self, name: &'static str, error: Error) -> Error {
        error.at(self.spell(name)).in_option(name)
    }
}

fn conflict(name: &'static str, other: &str, message: String) -> Error {
    Error::input(Cause::ConflictingOption { other: other.into() }, message).in_option(name)
}
