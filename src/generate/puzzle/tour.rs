//! An order of all the cells of a grid, in which each run of one word is a path and no steps cross.

use std::ops::Range;
use std::rc::Rc;

use super::placement::{Board, Cells};
use crate::model::grid::Size;
use crate::random::Random;

#[derive(Clone)]
pub(super) struct Tour {
    size: Size,
    has_diagonals: bool,
    pub neighbours: Rc<[Cells]>,
    pub cells: Vec<usize>,
    /// For each place in the order, whether its cell must touch the cell before.
    pub is_linked: Vec<bool>,
}

impl Tour {
    /// One path through all the cells, at random.
    pub fn random(size: Size, has_diagonals: bool, random: &mut Random) -> Self {
        /// After so many tries for each cell, the rows that the path starts with can no longer be seen.
        const MIXING_TRIES_PER_CELL: usize = 150;
        let mut cells = Vec::from_iter(0..size.cells());
        for row in cells.chunks_mut(size.cols()).skip(1).step_by(2) {
            row.reverse();
        }
        let is_linked = (0..cells.len()).map(|place| place > 0).collect();
        let neighbours = Board::new(size, has_diagonals).neighbours.into();
        let mut tour = Self { size, has_diagonals, neighbours, cells, is_linked };
        for _ in 0..MIXING_TRIES_PER_CELL * size.cells() {
            tour.vary(random);
        }
        tour
    }

    /// Reverses a random stretch of the order or swaps two cells, if that keeps the rules, and tells
    /// whether it did.
    pub fn vary(&mut self, random: &mut Random) -> bool {
        let count = self.cells.len();
        // Reversing the places between two cells that touch makes a step between those two.
        let one = random.below(count);
        let around = &self.neighbours[self.cells[one]];
        if around.is_empty() {
            return false;
        }
        let neighbour = random.choose(around);
        let other = self.cells.iter().position(|&cell| cell == neighbour).unwrap_or(one);
        let first = one.min(other);
        let last = one.max(other);
        let stretch = match random.below(4) {
            0 => first + 1..last + 1,
            1 => first..last,
            2 => first..last + 1,
            _ => return self.try_change(first..last + 1, |cells| cells.swap(0, cells.len() - 1)),
        };
        stretch.len() > 1 && self.try_change(stretch, <[usize]>::reverse)
    }

    /// Makes a change that undoes itself, and undoes it if it breaks a rule.
    fn try_change(&mut self, stretch: Range<usize>, change: impl Fn(&mut [usize])) -> bool {
        change(&mut self.cells[stretch.clone()]);
        let mut places = [stretch.start, stretch.end].into_iter().chain(stretch.clone());
        let is_valid = places.all(|place| self.is_legal_step(place)) && !self.has_a_crossing();
        if !is_valid {
            change(&mut self.cells[stretch]);
        }
        is_valid
    }

    /// Whether the step onto the cell at `place` is legal, if there is such a step.
    fn is_legal_step(&self, place: usize) -> bool {
        let Some([down, right]) = self.step_onto(place) else { return true };
        down.max(right) == 1 && (self.has_diagonals || down + right == 1)
    }

    /// How many rows and columns it moves.
    fn step_onto(&self, place: usize) -> Option<[usize; 2]> {
        if !*self.is_linked.get(place)? {
            return None;
        }
        let from = self.size.position(self.cells[place - 1]);
        let to = self.size.position(self.cells[place]);
        Some([from.row().abs_diff(to.row()), from.col().abs_diff(to.col())])
    }

    /// Two diagonal steps cross if they lie in the same block of two by two.
    fn has_a_crossing(&self) -> bool {
        let cols = self.size.cols();
        let mut has_diagonal = vec![false; self.cells.len()];
        (1..self.cells.len()).filter(|&place| self.step_onto(place) == Some([1, 1])).any(|place| {
            let from = self.cells[place - 1];
            let to = self.cells[place];
            let top_left = from.min(to) / cols * cols + (from % cols).min(to % cols);
            std::mem::replace(&mut has_diagonal[top_left], true)
        })
    }
}
