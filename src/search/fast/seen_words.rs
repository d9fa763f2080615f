//! Adds up words that score by their length alone, as under Boggle's rules.
//!
//! Such a word has no best path, so it is enough to mark it as seen. There is a byte for each word of
//! the dictionary, with a bit for each grid. Nothing is hashed, and nothing is scored until the end.

use super::best_paths::LONGEST;
use super::formula::Formula;
use super::packing::{GRIDS, grid_of, letters_in, rank_of};
use super::paths::WORD_PATHS;
use crate::model::solution::Solution;

/// For more paths or words than this, a [best-path table](super::best_paths) takes less memory.
const MAX_ENTRIES: usize = 1 << 22;
const LENGTHS: usize = LONGEST + 1;
/// Neighbouring words are alike, and with one counter each would wait for the other's addition.
const TURNS: usize = 4;
const COUNTERS: usize = TURNS * GRIDS * LENGTHS;

pub(super) struct SeenWords {
    /// A byte for each word, with a bit for each grid that has it. The length is a power of two, so
    /// that masking keeps even a damaged dictionary's rank in bounds.
    seen: Vec<u8>,
    /// The rank of each path so far, so that its byte can be cleared afterwards.
    ranks: Vec<u32>,
    /// For each turn, grid and length, the sum of the grid's bit over the words that were new.
    counters: [u32; COUNTERS],
    /// One for each path that is being added. The counter's index is in bits 8 and up, and the grid's
    /// bit in bits 0 to 7.
    marks: [u32; WORD_PATHS],
}

impl SeenWords {
    /// Returns `None` for a dictionary that is too large.
    pub fn new(word_count: usize) -> Option<Box<Self>> {
        // The system hands out these pages only as they are touched.
        let seen = (word_count <= MAX_ENTRIES).then(|| vec![0; word_count.next_power_of_two()])?;
        let ranks = Vec::new();
        Some(Box::new(Self { seen, ranks, counters: [0; _], marks: [0; _] }))
    }

    /// Adds word paths. Returns `None` if there are too many.
    #[inline(always)]
    pub fn add(&mut self, keys: &[u32], cursors: &[u32]) -> Option<()> {
        let first = self.ranks.len();
        if first > MAX_ENTRIES {
            return None;
        }
        // The compiler makes vectors of these loops, which it could not do within the next.
        self.ranks.extend(keys.iter().map(|&key| rank_of(key)));
        for (((mark, &key), &cursor), row) in
            self.marks.iter_mut().zip(keys).zip(cursors).zip(0_u32..)
        {
            let grid = grid_of(key) as u32;
            let counter = (row % TURNS as u32 * GRIDS as u32 + grid) * LENGTHS as u32
                + letters_in(cursor) as u32;
            *mark = counter << u8::BITS | 1 << grid;
        }
        mark_seen(&mut self.seen, &self.ranks[first..], &self.marks, &mut self.counters);
        Some(())
    }

    /// Empties the set, and gives each grid's totals.
    pub fn take_totals(&mut self, formula: &Formula) -> [Solution; GRIDS] {
        clear(&mut self.seen, &self.ranks);
        self.ranks.clear();
        let mut sums = [0; GRIDS * LENGTHS];
        for turn in self.counters.chunks_exact_mut(sums.len()) {
            for (sum, counter) in sums.iter_mut().zip(turn) {
                *sum += std::mem::take(counter);
            }
        }
        std::array::from_fn(|grid| {
            let mut totals = Solution::default();
            for (length, sum) in sums[grid * LENGTHS..][..LENGTHS].iter().enumerate() {
                if let Some(score) = formula.score_of_length(length) {
                    let words = sum >> grid;
                    totals.word_count += words as usize;
                    totals.total_score += u64::from(words) * u64::from(score);
                }
            }
            totals
        })
    }
}

#[inline(never)]
fn mark_seen(seen: &mut [u8], ranks: &[u32], marks: &[u32], counters: &mut [u32; COUNTERS]) {
    let Some(last) = seen.len().checked_sub(1) else { return };
    for (&rank, &mark) in ranks.iter().zip(marks) {
        let before = seen[rank as usize & last];
        let after = before | mark as u8;
        seen[rank as usize & last] = after;
        counters[(mark >> u8::BITS) as usize % COUNTERS] += u32::from(after ^ before);
    }
}

#[inline(never)]
fn clear(seen: &mut [u8], ranks: &[u32]) {
    let Some(last) = seen.len().checked_sub(1) else { return };
    for &rank in ranks {
        seen[rank as usize & last] = 0;
    }
}
