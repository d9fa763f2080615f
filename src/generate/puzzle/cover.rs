//! Covers a grid with a theme, as in Strands: each cell is in one word, and each word has one path.
//!
//! A random path through all the cells is cut into the words. Stretches of it are then reversed, for
//! as long as the grid has a second path for a word, a banned word, or a spanning word that falls short.

use std::ops::Range;

use super::theme::{ThemeWord, cannot_hide};
use super::tour::Tour;
use crate::error::{Cause, Error, Result};
use crate::model::grid::{Grid, Notation, Size};
use crate::model::language::Letter;
use crate::model::tile::Tile;
use crate::random::Random;

/// A word of few letters may have too many paths to follow, and then counts as ambiguous.
const MOST_STEPS_PER_WORD: usize = 10_000;

#[derive(Clone)]
pub(super) struct Cover {
    pub tour: Tour,
    /// Where each word is in the tour.
    stretches: Vec<Range<usize>>,
    /// The letter at each place of the tour.
    letters: Vec<Letter>,
}

impl Cover {
    /// The words must have as many letters as the grid has cells.
    pub fn random(
        words: &[&ThemeWord],
        size: Size,
        notation: &Notation,
        random: &mut Random,
    ) -> Self {
        let mut tour = Tour::random(size, notation.has_diagonals, random);
        let mut order = Vec::from_iter(0..words.len());
        random.shuffle(&mut order);
        let mut stretches = vec![0..0; words.len()];
        let mut letters = Vec::new();
        for word in order {
            let start = letters.len();
            tour.is_linked[start] = false;
            letters.extend(notation.language().letters_as_played(&words[word].played));
            stretches[word] = start..letters.len();
        }
        Self { tour, stretches, letters }
    }

    pub fn grid(&self, size: Size, notation: &Notation) -> Grid {
        Grid::new(size, self.letters_by_cell().into_iter().map(Tile::single).collect(), notation)
    }

    fn letters_by_cell(&self) -> Vec<Letter> {
        let mut letters = self.letters.clone();
        for (&cell, &letter) in self.tour.cells.iter().zip(&self.letters) {
            letters[cell] = letter;
        }
        letters
    }

    pub fn paths(&self) -> Vec<Vec<usize>> {
        self.stretches.iter().map(|stretch| self.tour.cells[stretch.clone()].to_vec()).collect()
    }

    /// It is 0 if each word has only one path, and grows with the cells that other paths use.
    pub fn ambiguous_cells(&self) -> usize {
        let mut tracer = Tracer {
            tour: &self.tour,
            word: &[],
            own_path: &[],
            letters: self.letters_by_cell(),
            path: Vec::new(),
            strays: Vec::new(),
            steps: 0,
        };
        let mut count = 0;
        for stretch in &self.stretches {
            tracer.word = &self.letters[stretch.clone()];
            tracer.own_path = &self.tour.cells[stretch.clone()];
            tracer.steps = 0;
            tracer.trace(&self.tour.cells);
            count +=
                tracer.strays.drain(..).count() + usize::from(tracer.steps > MOST_STEPS_PER_WORD);
        }
        count
    }

    /// How many more rows, or columns, a word must reach to touch two opposite sides.
    pub fn short_of_spanning(&self, word: usize, size: Size) -> usize {
        let positions =
            self.tour.cells[self.stretches[word].clone()].iter().map(|&cell| size.position(cell));
        let short = |axis: usize, side: usize| {
            let places = positions.clone().map(|position| position.pair()[axis]);
            places.clone().min().unwrap_or(0) + (side - 1 - places.max().unwrap_or(0))
        };
        short(0, size.rows()).min(short(1, size.cols()))
    }
}

/// Follows every path of one word.
struct Tracer<'a> {
    tour: &'a Tour,
    /// The letter on each cell.
    letters: Vec<Letter>,
    word: &'a [Letter],
    own_path: &'a [usize],
    path: Vec<usize>,
    /// Each place in the word, with a cell other than its own that some path has there.
    strays: Vec<(usize, usize)>,
    steps: usize,
}

impl Tracer<'_> {
    fn trace(&mut self, cells: &[usize]) {
        let Some(&letter) = self.word.get(self.path.len()) else {
            for (place, &cell) in self.path.iter().enumerate() {
                if cell != self.own_path[place] && !self.strays.contains(&(place, cell)) {
                    self.strays.push((place, cell));
                }
            }
            return;
        };
        self.steps += 1;
        for &cell in cells {
            if self.letters[cell] == letter
                && !self.path.contains(&cell)
                && self.steps <= MOST_STEPS_PER_WORD
            {
                self.path.push(cell);
                self.trace(&self.tour.neighbours[cell]);
                self.path.pop();
            }
        }
    }
}

/// The grid that so many letters fill, as near to a square as can be. It is never wider than high.
pub(super) fn size_for(letters: usize) -> Result<Size> {
    /// In a grid that is longer than this many times its width, words can hardly bend.
    const LONGEST_SHAPE: usize = 3;
    let cols = (1..=letters.isqrt()).rfind(|cols| letters.is_multiple_of(*cols)).unwrap_or(1);
    if letters > LONGEST_SHAPE * cols * cols {
        let side = letters.isqrt();
        let size = Size::new(letters.div_ceil(side), side)?;
        return Err(wrong_letter_count(letters, size));
    }
    Size::new(letters / cols, cols)
}

pub(super) fn wrong_letter_count(letters: usize, size: Size) -> Error {
    let cells = size.cells();
    let change = if letters < cells { "add" } else { "take out" };
    let message = format!(
        "the words have {letters} letters, and a cover of {size} needs {cells}; {change} {}, or choose another size",
        letters.abs_diff(cells)
    );
    Error::input(Cause::ImpossibleGrid, message)
}

/// Refuses a word that would have a second path, wherever the words lay.
pub(super) fn check_can_have_one_path(word: &ThemeWord, all: &[&ThemeWord]) -> Result<()> {
    let backwards = word.backwards();
    if word.length() > 1 && word.played == backwards {
        return Err(cannot_hide(
            &word.spelling,
            "it reads the same backwards, so in a cover it would have two paths",
        ));
    }
    let mut others = all.iter().filter(|other| other.played != word.played);
    match others
        .find(|other| other.played.contains(&word.played) || other.played.contains(&backwards))
    {
        Some(other) => {
            let reason = format!(
                "it is also inside `{}`, so in a cover it would have two paths",
                other.spelling
            );
            Err(cannot_hide(&word.spelling, &reason))
        }
        None => Ok(()),
    }
}
