//! Classes: sets of grids in which each cell has any tile of a range.

use std::cmp::Reverse;
use std::ops::Range;

use super::MOST_CELLS;
use super::alphabet::{Alphabet, Symbol};
use crate::generate::symmetry;
use crate::model::grid::Size;
use crate::random::Random;

/// The order in which the search fixes the cells. A cell's place in it is its *level*.
pub(super) struct Levels {
    pub cells: Vec<usize>,
    /// For each level, a bit for each level whose cell touches its own.
    pub neighbours: Vec<u16>,
}

impl Levels {
    /// Inner cells come first. The most words use them, so fixing them lowers the bound soonest.
    pub fn new(size: Size, has_diagonals: bool) -> Self {
        let around = |cell| size.neighbours(cell, has_diagonals);
        let mut cells = Vec::from_iter(0..size.cells());
        cells.sort_by_key(|&cell| Reverse(around(cell).count()));
        let levels_around = |&cell: &usize| {
            let touches = |&level: &usize| around(cell).any(|other| other == cells[level]);
            (0..cells.len()).filter(touches).map(|level| 1 << level).sum()
        };
        Self { neighbours: cells.iter().map(levels_around).collect(), cells }
    }
}

/// Each class of whole buckets, but for mirror images and rotations. Its number has a digit for each
/// cell's bucket, with the first cell lowest.
///
/// They are shuffled, always alike, so that any run of them is a random sample.
pub(super) fn numbers_of_classes(size: Size, bucket_count: usize) -> Vec<u32> {
    let images = Vec::from_iter(symmetry::images(size).skip(1));
    let mut buckets = [0; MOST_CELLS];
    let buckets = &mut buckets[..size.cells()];
    let mut numbers = Vec::new();
    for number in 0..(bucket_count as u32).pow(size.cells() as u32) {
        let is_no_lower =
            |image: &Vec<usize>| image.iter().map(|&cell| &buckets[cell]).ge(&*buckets);
        if images.iter().all(is_no_lower) {
            numbers.push(number);
        }
        for digit in buckets.iter_mut() {
            *digit += 1;
            if *digit < bucket_count {
                break;
            }
            *digit = 0;
        }
    }
    Random::new(0, 0).shuffle(&mut numbers);
    numbers
}

#[derive(Clone)]
pub(super) struct Class {
    /// The tiles that each level may have. They lie within one bucket.
    pub symbols: Vec<Range<Symbol>>,
}

impl Class {
    pub fn numbered(number: u32, levels: &Levels, alphabet: &Alphabet) -> Self {
        let base = alphabet.buckets.len();
        let bucket = |&cell: &usize| {
            alphabet.buckets[number as usize / base.pow(cell as u32) % base].clone()
        };
        Self { symbols: levels.cells.iter().map(bucket).collect() }
    }

    /// Two classes that share out its grids, or `None` if it has only one grid.
    ///
    /// Both have the terms that do not use the cell that is cut. So that cell is the innermost of
    /// those that have been cut least.
    pub fn split(&self, alphabet: &Alphabet) -> Option<[Self; 2]> {
        let percent_left = |symbols: &Range<Symbol>| {
            let bucket = &alphabet.buckets[alphabet.bucket_of(symbols.start)];
            100 * alphabet.weight(symbols) / alphabet.weight(bucket)
        };
        let open = self.symbols.iter().enumerate().filter(|(_, symbols)| symbols.len() > 1);
        let (level, symbols) = open.min_by_key(|(_, symbols)| Reverse(percent_left(symbols)))?;
        Some(alphabet.cut(symbols, 50).map(|part| {
            let mut class = self.clone();
            class.symbols[level] = part;
            class
        }))
    }
}
