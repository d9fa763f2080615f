//! A set of millions of words that is quick to fill and comes out in order.

use std::collections::BTreeSet;

use crate::error::{Cause, Error, ErrorKind, Result};
use crate::model::language::Letter;

const LETTER_BITS: usize = 6;
const PACKED_LETTERS: usize = u128::BITS as usize / LETTER_BITS;

/// Nearly all words fit in an integer that sorts as they do. The few others are kept apart.
#[derive(Clone, Default)]
pub(crate) struct SortedWords {
    packed: Vec<u128>,
    long: BTreeSet<Box<[Letter]>>,
}

impl SortedWords {
    pub fn insert(&mut self, word: &[Letter]) -> Result<()> {
        if word.len() > PACKED_LETTERS {
            self.long.insert(word.into());
            return Ok(());
        }
        if self.packed.len() == self.packed.capacity() {
            // Merging before growing keeps a list full of repeats from filling the memory.
            self.sort_and_merge();
            self.packed.try_reserve_exact(self.packed.len() * 3 + 65_536).map_err(|_| {
                Error::new(
                    ErrorKind::TooLarge,
                    Cause::OutOfMemory,
                    "there is not enough memory for so many words",
                )
            })?;
        }
        self.packed.push(pack(word));
        Ok(())
    }

    /// The methods below need this done.
    pub fn sort_and_merge(&mut self) {
        self.packed.sort_unstable();
        self.packed.dedup();
    }

    pub fn len(&self) -> usize {
        self.packed.len() + self.long.len()
    }

    pub fn remove_all(&mut self, other: &Self) {
        self.packed.retain(|word| other.packed.binary_search(word).is_err());
        self.long.retain(|word| !other.long.contains(word));
    }

    pub fn for_each(&self, mut each: impl FnMut(&[Letter])) {
        let mut long = self.long.iter().peekable();
        let mut letters = [0; PACKED_LETTERS];
        for &packed in &self.packed {
            let word = unpack(packed, &mut letters);
            while let Some(earlier) = long.next_if(|long| ***long < *word) {
                each(earlier);
            }
            each(word);
        }
        for word in long {
            each(word);
        }
    }
}

/// Letters count from 1 here, so that a word sorts before its extensions.
fn pack(word: &[Letter]) -> u128 {
    let packed =
        word.iter().fold(0, |packed, &letter| packed << LETTER_BITS | u128::from(letter + 1));
    packed << (LETTER_BITS * (PACKED_LETTERS - word.len()))
}

fn unpack(packed: u128, letters: &mut [Letter; PACKED_LETTERS]) -> &[Letter] {
    let unused = packed.trailing_zeros() as usize / LETTER_BITS;
    let word = &mut letters[..PACKED_LETTERS - unused];
    let mut rest = packed >> (LETTER_BITS * unused);
    for letter in word.iter_mut().rev() {
        *letter = rest as Letter % (1 << LETTER_BITS) - 1;
        rest >>= LETTER_BITS;
    }
    word
}
