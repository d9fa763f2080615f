//! Keeps the best path of each word, in a hash table.
//!
//! A new word and a repeat take the same branch: the slot keeps the better of what it holds and
//! what comes, and an empty slot is worse than any word. Only a collision is mispredicted, and
//! the table is sparse enough to make that rare.

use std::cell::Cell;
use std::hint::select_unpredictable;

use super::abort::Abort;
use super::packing::{GRIDS, grid_of};
use crate::memory;

/// With its listing, a best-path table of this many words stays under 256 MB.
const MOST_WORDS: usize = 1 << 20;

/// What a word of ten letters takes while it is sorted and listed, with its path.
const LISTED_WORD_BYTES: usize = 140;

/// A larger best-path table gives its memory back when it is emptied.
const MOST_BYTES_KEPT: usize = 16 << 20;

/// The low bits of a packed score, which hold the word's length.
pub(super) const LENGTH_BITS: u32 = 5;
/// The most letters, and the highest score, that a [`packed_score`] holds.
pub(super) const LONGEST: usize = (1 << LENGTH_BITS) - 1;
pub(super) const HIGHEST_SCORE: u32 = (1 << 22) - 1;

/// A word's score above its length. No word has a packed score of 0.
#[inline(always)]
pub(super) fn packed_score(score: u32, length: usize) -> u32 {
    score << LENGTH_BITS | length as u32
}

/// The highest bits of a path, as many as a best-path table keeps. For totals it keeps none.
pub(super) trait PackedPath: Copy + Default + Ord {
    fn from_top(path: u128) -> Self;
    /// Removes the highest `bits`, and returns them.
    fn take(&mut self, bits: u32) -> usize;
}

impl PackedPath for () {
    #[inline(always)]
    fn from_top(_: u128) {}

    fn take(&mut self, _: u32) -> usize {
        0
    }
}

macro_rules! packed_paths {
    ($($integer:ty),*) => {$(
        impl PackedPath for $integer {
            #[inline(always)]
            fn from_top(path: u128) -> Self {
                (path >> (u128::BITS - Self::BITS)) as Self
            }

            #[inline(always)]
            fn take(&mut self, bits: u32) -> usize {
                *self = self.rotate_left(bits);
                *self as usize & ((1 << bits) - 1)
            }
        }
    )*};
}
packed_paths!(u64, u128);

/// A word and its best path so far. The default is an empty slot.
#[derive(Clone, Copy, Default)]
pub(super) struct Best<P> {
    /// [`FILLED`], the word's key, and in the low half its packed score.
    head: u64,
    pub path: P,
}

/// Set in each slot that holds a word, so that an empty slot is 0.
const FILLED: u64 = 1 << 63;

impl<P> Best<P> {
    #[inline(always)]
    pub fn key(&self) -> u32 {
        ((self.head & !FILLED) >> 32) as u32
    }

    #[inline(always)]
    pub fn score(&self) -> u32 {
        self.head as u32 >> LENGTH_BITS
    }

    /// It is 0 for a word that does not count.
    #[inline(always)]
    pub fn length(&self) -> usize {
        self.head as usize & LONGEST
    }
}

#[derive(Default)]
pub(super) struct BestPathTable<P> {
    /// The hash table's slots. Their number is a power of two.
    slots: Vec<Best<P>>,
    /// The first `word_count` are the slots in use, so that no pass reads the empty ones.
    filled: Vec<u32>,
    word_count: usize,
    /// The words that are being added.
    coming: Vec<Best<P>>,
}

impl<P: PackedPath> BestPathTable<P> {
    pub fn word_count(&self) -> usize {
        self.word_count
    }

    pub fn bytes(&self) -> usize {
        (self.slots.capacity() + self.coming.capacity()) * size_of::<Best<P>>()
            + size_of_val(&self.filled[..])
    }

    /// Adds word paths. `path` gives the one in a row.
    #[inline(always)]
    pub fn add(
        &mut self,
        keys: &[u32],
        packed_scores: &[u32],
        path: impl Fn(usize) -> u128,
    ) -> Result<(), Abort> {
        self.make_room(keys.len())?;
        // The compiler makes vectors of this loop, which it could not do within the next.
        self.coming.resize(keys.len(), Best::default());
        for (row, ((word, &key), &packed_score)) in
            self.coming.iter_mut().zip(keys).zip(packed_scores).enumerate()
        {
            word.head = FILLED | u64::from(key) << 32 | u64::from(packed_score);
            word.path = P::from_top(path(row));
        }
        self.insert_coming();
        Ok(())
    }

    #[inline(always)]
    fn insert_coming(&mut self) {
        let spare_bits = u32::BITS - self.slots.len().ilog2();
        // Until its turn comes, each word's home lies among the spare rows of `filled`.
        let filled = &mut self.filled[self.word_count..][..self.coming.len()];
        for (home, word) in filled.iter_mut().zip(&self.coming) {
            *home = word.key().wrapping_mul(0x9e37_79b1) >> spare_bits;
        }
        self.word_count += insert(&mut self.slots, &self.coming, filled);
    }

    fn make_room(&mut self, more: usize) -> Result<(), Abort> {
        let words = self.word_count + more;
        if words > MOST_WORDS {
            return Err(Abort::Outgrown);
        }
        if self.filled.len() < words || self.slots.len() < slots_for(words) {
            // The slots are about to double, and all the words that they can hold may be listed.
            let bytes_per_word = 2 * size_of::<Best<P>>() + LISTED_WORD_BYTES;
            memory::check_room_for(words.next_power_of_two() * bytes_per_word)?;
        }
        if self.filled.len() < words {
            self.filled.resize(words.next_power_of_two(), 0);
        }
        if self.slots.len() < slots_for(words) {
            let mut kept = Vec::with_capacity(self.word_count);
            self.for_each_taken(|word| kept.push(word));
            self.slots.resize(slots_for(words), Best::default());
            self.coming = kept;
            self.insert_coming();
        }
        Ok(())
    }

    #[inline(always)]
    fn for_each_taken(&mut self, mut each: impl FnMut(Best<P>)) {
        for &slot in &self.filled[..std::mem::take(&mut self.word_count)] {
            each(std::mem::take(&mut self.slots[slot as usize]));
        }
    }

    /// Makes the words that fail a test count for nothing.
    #[inline(always)]
    pub fn retain(&mut self, mut keeps: impl FnMut(&Best<P>) -> bool) {
        for &slot in &self.filled[..self.word_count] {
            let word = &mut self.slots[slot as usize];
            word.head &= select_unpredictable(keeps(word), u64::MAX, !u64::from(u32::MAX));
        }
    }

    /// Empties the best-path table, and calls `each` with every word and the number of its grid.
    #[inline(always)]
    pub fn drain(&mut self, mut each: impl FnMut(usize, Best<P>)) {
        // The next search is probably like this one, and would be slow in a far larger table.
        let slots = 2 * slots_for(self.word_count);
        self.for_each_taken(|word| each(grid_of(word.key()), word));
        self.slots.truncate(slots);
        if self.bytes() > MOST_BYTES_KEPT {
            *self = Self::default();
        }
    }

    /// Empties the best-path table, and gives each grid's number of words and their total score.
    #[inline(never)]
    pub fn take_totals(&mut self) -> [(usize, u64); GRIDS] {
        // One addition keeps both, with the count under the score.
        const COUNT_BITS: u32 = MOST_WORDS.ilog2() + 1;
        // Neighbouring words are of the same grid, and would each wait for the other's addition.
        let mut totals = [[0_u64; 4]; GRIDS];
        let mut turn = 0;
        self.drain(|grid, word| {
            totals[grid][turn % 4] +=
                u64::from(word.score()) << COUNT_BITS | u64::from(word.length() > 0);
            turn += 1;
        });
        let totals = totals.map(|turns| turns.iter().sum::<u64>());
        totals.map(|total| (total as usize % (1 << COUNT_BITS), total >> COUNT_BITS))
    }
}

/// Takes each word's home from `places`, and leaves at its start the slots of the new words.
/// Returns their number.
#[inline(never)]
fn insert<P: PackedPath>(slots: &mut [Best<P>], words: &[Best<P>], places: &mut [u32]) -> usize {
    let Some(last) = slots.len().checked_sub(1) else { return 0 };
    let places = Cell::from_mut(places).as_slice_of_cells();
    let mut new_words = 0;
    for (new, home) in words.iter().zip(places) {
        let mut slot = home.get() as usize & last;
        // An empty slot differs in the sign, and the same word only in the low half.
        while (slots[slot].head ^ new.head) as i64 > u32::MAX.into() {
            slot = next_slot(slot) & last;
        }
        let old = slots[slot];
        let is_better = (new.head > old.head) | (new.head == old.head) & (new.path < old.path);
        slots[slot] = Best {
            head: new.head.max(old.head),
            path: select_unpredictable(is_better, new.path, old.path),
        };
        places[new_words].set(slot as u32);
        new_words += usize::from(old.head == 0);
    }
    new_words
}

/// It is cold, so that the compiler lays the loop out for a word that is at home.
#[cold]
fn next_slot(slot: usize) -> usize {
    slot + 1
}

/// A sparser table has fewer collisions, but a large one pushes the dictionary out of the cache.
fn slots_for(words: usize) -> usize {
    const MOST_SPARSE_SLOTS: usize = 1 << 14;
    (4 * words).clamp(2, MOST_SPARSE_SLOTS).max(2 * words).next_power_of_two()
}
