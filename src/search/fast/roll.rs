//! Adds up words that score by their length alone, as under Boggle's rules.
//!
//! Such a word has no best path, and need only be ticked off. The roll has a byte for each word of
//! the dictionary, with a bit for each grid. So nothing is hashed, and nothing is scored until the end.

use super::formula::Formula;
use super::ledger::LONGEST;
use super::packing::{GRIDS, grid_of, letters_in, rank_of};
use super::paths::WORD_PATHS;
use crate::solution::Solution;

/// For more paths or words than this, a [ledger](super::ledger) takes less memory.
const MOST: usize = 1 << 22;
const LENGTHS: usize = LONGEST + 1;
/// Neighbouring words are alike, and with one counter each would wait for the other's addition.
const TURNS: usize = 4;
const COUNTERS: usize = TURNS * GRIDS * LENGTHS;

pub(super) struct Roll {
    /// Their number is a power of two, so that a forged rank needs no test.
    ticks: Vec<u8>,
    /// The rank of each path so far, so that its tick can be rubbed out.
    ranks: Vec<u32>,
    /// For each turn, grid and length, the sum of the new ticks.
    counters: [u32; COUNTERS],
    /// For each path that is being added, its counter above its tick.
    coming: [u32; WORD_PATHS],
}

impl Roll {
    /// Returns `None` for a dictionary that is too large.
    pub fn new(word_count: usize) -> Option<Box<Self>> {
        // The system hands out these pages only as they are touched.
        let ticks = (word_count <= MOST).then(|| vec![0; word_count.next_power_of_two()])?;
        let ranks = Vec::new();
        Some(Box::new(Self { ticks, ranks, counters: [0; _], coming: [0; _] }))
    }

    /// Adds word paths. Returns `None` if there are too many.
    #[inline(always)]
    pub fn add(&mut self, keys: &[u32], cursors: &[u32]) -> Option<()> {
        let first = self.ranks.len();
        if first > MOST {
            return None;
        }
        // The compiler makes vectors of these loops, which it could not do within the next.
        self.ranks.extend(keys.iter().map(|&key| rank_of(key)));
        for (((coming, &key), &cursor), row) in
            self.coming.iter_mut().zip(keys).zip(cursors).zip(0_u32..)
        {
            let grid = grid_of(key) as u32;
            let counter = (row % TURNS as u32 * GRIDS as u32 + grid) * LENGTHS as u32
                + letters_in(cursor) as u32;
            *coming = counter << u8::BITS | 1 << grid;
        }
        tick_off(&mut self.ticks, &self.ranks[first..], &self.coming, &mut self.counters);
        Some(())
    }

    /// Empties the roll, and gives each grid's totals.
    pub fn take_totals(&mut self, formula: &Formula) -> [Solution; GRIDS] {
        rub_out(&mut self.ticks, &self.ranks);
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
fn tick_off(ticks: &mut [u8], ranks: &[u32], coming: &[u32], counters: &mut [u32; COUNTERS]) {
    let Some(last) = ticks.len().checked_sub(1) else { return };
    for (&rank, &coming) in ranks.iter().zip(coming) {
        let before = ticks[rank as usize & last];
        let after = before | coming as u8;
        ticks[rank as usize & last] = after;
        counters[(coming >> u8::BITS) as usize % COUNTERS] += u32::from(after ^ before);
    }
}

#[inline(never)]
fn rub_out(ticks: &mut [u8], ranks: &[u32]) {
    let Some(last) = ticks.len().checked_sub(1) else { return };
    for &rank in ranks {
        ticks[rank as usize & last] = 0;
    }
}
