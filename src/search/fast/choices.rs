//! The tiles that stand for one of several letters: blanks and either/or tiles.

use smallvec::SmallVec;

use crate::dictionary::table::NARROW_MASK;
use crate::model::tile::Tile;

/// A window has three bits for a choice's number, and needs one value for none.
pub(super) const MOST_CHOICES: usize = 7;

/// The different sets of letters that a grid layout's tiles offer. All its blanks share one.
#[derive(Default)]
pub(super) struct Choices(SmallVec<[u32; MOST_CHOICES]>);

impl Choices {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// The number of the set that `tile` offers, or `None` if there is no room for another.
    pub fn add(&mut self, tile: &Tile) -> Option<usize> {
        let letters = tile.first_letters() as u32 & NARROW_MASK;
        let number = self.0.iter().position(|&known| known == letters).unwrap_or(self.0.len());
        if number == self.0.len() && number < MOST_CHOICES {
            self.0.push(letters);
        }
        if number < MOST_CHOICES { Some(number) } else { None }
    }

    /// Each set, with a bit for each letter.
    #[inline(always)]
    pub fn letters(&self) -> &[u32] {
        &self.0
    }
}
