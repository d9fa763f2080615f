//! Checks what is asked of some puzzles, and makes each of them.

use super::judge::Judge;
use super::schedule::Schedule;
use super::search::PuzzleSearch;
use super::theme::{ThemeWord, cannot_hide, distinct_words};
use super::{Kind, Puzzle, PuzzleWord, banned, cover};
use crate::dictionary::Dictionary;
use crate::error::{Cause, Error, Result};
use crate::generate::source::Source;
use crate::generate::{Generator, Recipe, hide};
use crate::model::grid::{Grid, Notation, Size};
use crate::model::language::Letters;
use crate::model::lexicon::Commonness;
use crate::model::solution::Word;
use crate::random::Random;
use crate::search::{Kernel, Query, Solver};

/// A grid whose size is not given has at least this many cells for ten letters of its theme. Words
/// share the rest, and that leaves a few cells for other letters.
const CELLS_PER_TEN_LETTERS: usize = 8;

/// What is asked of some puzzles, besides a [`Recipe`]'s size and numbers of words.
pub(crate) struct Brief<'a> {
    pub theme: &'a [String],
    pub per_puzzle: Option<usize>,
    pub is_cover: bool,
    pub spanning: Option<&'a str>,
    pub avoided: &'a [String],
}

/// Threads can share one, each with [`Solvers`] of its own.
#[derive(Debug)]
pub(crate) struct Maker {
    pub kind: Kind,
    dictionary: Dictionary,
    banned: Option<Dictionary>,
    pub(super) judge: Judge,
    pub(super) notation: Notation,
    pub(super) source: Source,
    pub(super) size: Size,
    theme: Vec<ThemeWord>,
    pub(super) spanning: Option<ThemeWord>,
    per_puzzle: usize,
}

pub(crate) struct Solvers {
    pub(super) words: Box<dyn Solver>,
    pub(super) banned: Option<Box<dyn Solver>>,
}

impl Maker {
    /// Fails at once where counting shows that no puzzle can be made.
    pub fn new(
        dictionary: &Dictionary,
        query: &Query,
        recipe: &Recipe,
        brief: &Brief,
    ) -> Result<Self> {
        let language = dictionary.language();
        let spanning = brief.spanning.map(|word| ThemeWord::new(word, language)).transpose()?;
        let mut theme = distinct_words(brief.theme, language)?;
        theme
            .retain(|word| spanning.as_ref().is_none_or(|spanning| spanning.played != word.played));
        let per_puzzle = brief.per_puzzle.unwrap_or(theme.len());
        if per_puzzle > theme.len() {
            let message = format!(
                "a puzzle cannot have {per_puzzle} words of a theme that has {}",
                theme.len()
            );
            return Err(Error::input(Cause::TooFewWords { needed: per_puzzle }, message));
        }
        let kind = if brief.is_cover {
            Kind::Cover
        } else if theme.is_empty() {
            dictionary.lexicon().check_has_frequencies()?;
            Kind::Daily
        } else {
            Kind::Theme
        };

        let notation = Notation::new(language, &query.rules);
        let mut maker = Self {
            kind,
            dictionary: dictionary.clone(),
            banned: banned::compile(dictionary, brief.avoided)?,
            judge: Judge {
                query: query.clone(),
                word_counts: recipe.min_words.unwrap_or(0)..=recipe.max_words.unwrap_or(usize::MAX),
                fewest_common_words: recipe.min_common_words.unwrap_or(0),
                needs_every_cell: kind == Kind::Daily,
            },
            source: Source::new(dictionary, None, None, &notation)?.0,
            notation,
            size: Size::default(),
            theme,
            spanning,
            per_puzzle,
        };
        maker.size = recipe.size.map_or_else(|| maker.fitting_size(), Ok)?;
        if kind == Kind::Daily || recipe.min_words.or(recipe.min_common_words).is_some() {
            // A generator refuses the numbers of words that no grid could have.
            Generator::new(
                dictionary,
                query,
                &Recipe { size: Some(maker.size), ..recipe.clone() },
            )?;
        }
        maker.check_theme()?;
        Ok(maker)
    }

    fn fitting_size(&self) -> Result<Size> {
        let mut lengths = Vec::from_iter(self.theme.iter().map(ThemeWord::length));
        lengths.sort_unstable();
        let most_letters =
            lengths.iter().rev().take(self.per_puzzle).sum::<usize>() + self.spanning_length();
        if self.kind == Kind::Cover {
            return cover::size_for(most_letters);
        }
        let longest = lengths.last().copied().unwrap_or(0);
        let cells = (most_letters * CELLS_PER_TEN_LETTERS)
            .div_ceil(10)
            .max(longest)
            .max(Size::default().cells());
        let side = (cells - 1).isqrt() + 1;
        Size::new(side, side)
    }

    fn spanning_length(&self) -> usize {
        self.spanning.as_ref().map_or(0, ThemeWord::length)
    }

    fn check_theme(&self) -> Result<()> {
        let all = Vec::from_iter(self.theme.iter().chain(&self.spanning));
        let has_all_together = self.per_puzzle == self.theme.len();
        if self.kind == Kind::Cover {
            all.iter().try_for_each(|word| cover::check_can_have_one_path(word, &all))?;
            return self.check_cover(&all);
        }
        let played = Vec::from_iter(all.iter().map(|word| word.played.clone()));
        for words in played.chunks(if has_all_together { played.len().max(1) } else { 1 }) {
            hide::tiles_of(words, &self.notation, &self.source, self.size)?;
        }
        Ok(())
    }

    fn check_cover(&self, all: &[&ThemeWord]) -> Result<()> {
        let size = self.size;
        let narrowest = size.rows().min(size.cols());
        if let Some(word) = self.spanning.as_ref().filter(|word| word.length() < narrowest) {
            let reason = format!("to span a {size} grid, a word needs {narrowest} letters");
            return Err(cannot_hide(&word.spelling, &reason));
        }
        let letters = all.iter().map(|word| word.length()).sum();
        if self.per_puzzle == self.theme.len() && letters != size.cells() {
            return Err(cover::wrong_letter_count(letters, size));
        }
        if self.schedule(0).next().is_none() {
            let message = format!(
                "no {} words of the theme have just the letters to cover a {size} grid; choose another number or size",
                self.per_puzzle
            );
            return Err(Error::input(Cause::ImpossibleGrid, message));
        }
        Ok(())
    }

    pub fn solvers(&self, kernel: Kernel) -> Result<Solvers> {
        Ok(Solvers {
            words: kernel.solver(&self.dictionary)?,
            banned: self.banned.as_ref().map(|banned| kernel.solver(banned)).transpose()?,
        })
    }

    /// The banned words that this theme's letters could spell.
    pub(super) fn banned_words(&self, theme: &[&ThemeWord]) -> impl Iterator<Item = Letters> {
        let all = self.banned.iter().flat_map(|banned| banned.words(""));
        let is_in_theme = |letter: char| theme.iter().any(|word| word.played.contains(letter));
        all.filter(move |word| word.chars().all(is_in_theme) && !banned::is_exempt(word, theme))
            .map(|word| self.notation.language().letters_as_played(&word))
    }

    /// The words of each puzzle in turn.
    pub fn schedule(&self, seed: u64) -> Schedule {
        let lengths = self.theme.iter().map(ThemeWord::length).collect();
        let letters = self.size.cells().saturating_sub(self.spanning_length());
        Schedule::new(lengths, self.per_puzzle, (self.kind == Kind::Cover).then_some(letters), seed)
    }

    /// One puzzle, which depends only on the `chosen` words of the schedule and on `random`.
    pub fn make(&self, chosen: &[usize], random: Random, solvers: &mut Solvers) -> Result<Puzzle> {
        let theme =
            Vec::from_iter(chosen.iter().map(|&word| &self.theme[word]).chain(&self.spanning));
        let clock = self.judge.query.start_clock()?;
        let mut search = PuzzleSearch { maker: self, theme: &theme, solvers, random, clock };
        let (grid, paths) =
            if self.kind == Kind::Cover { search.cover()? } else { search.hide_and_fill()? };

        let own_word = |(word, path): (&&ThemeWord, Vec<usize>)| PuzzleWord {
            word: word.played.clone(),
            spelling: word.spelling.clone(),
            path: path.into_iter().map(|cell| self.size.position(cell)).collect(),
            is_spanning: self.spanning.as_ref().is_some_and(|it| it.played == word.played),
        };
        let words = theme.iter().zip(paths).map(own_word).collect();
        self.with_other_words(grid, words, solvers)
    }

    fn with_other_words(
        &self,
        grid: Grid,
        mut words: Vec<PuzzleWord>,
        solvers: &mut Solvers,
    ) -> Result<Puzzle> {
        let solution = solvers.words.solve(&grid, &self.judge.query)?;
        let is_listed = |found: &Word| {
            let is_banned =
                self.banned.as_ref().is_some_and(|banned| banned.contains(found.text()));
            !is_banned && words.iter().all(|own| own.word != found.text())
        };
        let mut others = Vec::from_iter(solution.words().filter(is_listed));
        others.sort_by_key(|found| (found.length(), found.text()));

        let lexicon = self.dictionary.lexicon();
        let mut bonus_words = Vec::new();
        for found in others {
            let usage = lexicon.usage(found.text());
            let must_be_found =
                self.kind == Kind::Daily && usage.commonness == Some(Commonness::Common);
            let list = if must_be_found { &mut words } else { &mut bonus_words };
            list.push(PuzzleWord {
                word: found.text().into(),
                spelling: usage.spelling,
                path: found.path().into(),
                is_spanning: false,
            });
        }
        Ok(Puzzle { grid, words, bonus_words })
    }
}
