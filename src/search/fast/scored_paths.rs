//! Adds up the words of a few grids, when only their totals are wanted.
//!
//! A word counts once, on its best path. A hash table would have to probe and to be emptied. Here
//! each path writes itself to its word's slot, over whatever is there, and then reads the
//! slot back:
//!
//! ```text
//! for path in paths: slots[hash(path.word)] = path
//! for path in paths:
//!     owner = slots[hash(path.word)]
//!     if owner is path: it counts
//!     else if owner.word is path.word: owner.score = max(owner.score, path.score)
//!     else: leave it for the next turn
//! ```
//!
//! All the paths of a word share a slot, so they are settled in the same turn. No slot is read that
//! has not just been written, so none is ever emptied.
//!
//! What a path writes is its *tag*: the bits of its hash that did not choose the slot, and then its
//! row. No two keys have the same hash, so comparing two tags tells all three cases apart, a vector
//! at a time.

use super::best_paths::{LENGTH_BITS, LONGEST};
use super::lanes::{Lanes, WIDEST};
use super::packing::GRIDS;
use crate::dictionary::RANK_BITS;
use crate::model::solution::Solution;

/// For more paths than this, a [best-path table](super::best_paths) takes less memory.
const MOST_PATHS: usize = 1 << 18;
/// With more, fewer words share a slot, but the slots leave the nearest cache.
const SLOTS_PER_PATH: usize = 2;
/// It is odd, so that multiplying by it loses nothing.
const HASH_FACTOR: u32 = 0x9e37_79b1;
/// A lane adds up scores above a count of words. Neither overflows in so many vectors.
const VECTORS_PER_SUM: usize = (1 << LENGTH_BITS) - 1;

#[derive(Default)]
pub(super) struct ScoredPaths {
    keys: Vec<u32>,
    packed_scores: Vec<u32>,
    slots: Vec<u32>,
    /// For each row, its slot.
    homes: Vec<u32>,
    tags: Vec<u32>,
    /// The owner's row and the packed score of each later path of a word.
    repeats: [Vec<u32>; 2],
    /// The key and the packed score of each path that is left for the next turn.
    left: [Vec<u32>; 2],
}

impl ScoredPaths {
    /// Returns `None` if there are too many.
    #[inline(always)]
    pub fn add(&mut self, keys: &[u32], packed_scores: &[u32]) -> Option<()> {
        self.keys.extend_from_slice(keys);
        self.packed_scores.extend_from_slice(&packed_scores[..keys.len()]);
        (self.keys.len() <= MOST_PATHS).then_some(())
    }

    pub fn clear(&mut self) {
        self.keys.clear();
        self.packed_scores.clear();
    }

    /// Leaves it empty. Unless `paths_differ` in score, whichever path owns a word's slot will do.
    pub fn take_totals<L: Lanes>(&mut self, lanes: L, paths_differ: bool) -> [Solution; GRIDS] {
        let mut totals: [Solution; GRIDS] = Default::default();
        lanes.with_features(
            #[inline(always)]
            || {
                while let Some((&key, &score)) = self.keys.last().zip(self.packed_scores.last()) {
                    // Copies of a path change nothing, so they can fill the last vector.
                    let rows = self.keys.len().next_multiple_of(L::WIDTH);
                    self.keys.resize(rows, key);
                    self.packed_scores.resize(rows, score);

                    let row_bits = (SLOTS_PER_PATH * rows).next_power_of_two().ilog2();
                    self.find_owners(row_bits);
                    let left = self.settle(lanes, row_bits, paths_differ);
                    self.add_up(lanes, &mut totals);
                    self.clear();
                    self.keys.extend_from_slice(&self.left[0][..left]);
                    self.packed_scores.extend_from_slice(&self.left[1][..left]);
                }
            },
        );
        totals
    }

    /// Leaves the tag of each row's owner in `homes`.
    #[inline(always)]
    fn find_owners(&mut self, row_bits: u32) {
        let hashes = self.keys.iter().map(|key| key.wrapping_mul(HASH_FACTOR));
        self.homes.clear();
        self.homes.extend(hashes.clone().map(|hash| hash >> (u32::BITS - row_bits)));
        self.tags.clear();
        self.tags.extend(hashes.enumerate().map(|(row, hash)| hash << row_bits | row as u32));

        let slots = at_least(&mut self.slots, 1 << row_bits);
        let Some(last) = slots.len().checked_sub(1) else { return };
        for (&home, &tag) in self.homes.iter().zip(&self.tags) {
            slots[home as usize & last] = tag;
        }
        for home in &mut self.homes {
            *home = slots[*home as usize & last];
        }
    }

    /// Leaves each owner with its word's best score, and the other rows with none. Returns how many
    /// paths are left for the next turn.
    #[inline(always)]
    fn settle<L: Lanes>(&mut self, lanes: L, row_bits: u32, paths_differ: bool) -> usize {
        let rows = self.keys.len();
        let row_mask = (1 << row_bits) - 1;
        let [repeat_owners, repeat_scores] =
            self.repeats.each_mut().map(|column| at_least(column, rows + WIDEST));
        let [left_keys, left_scores] =
            self.left.each_mut().map(|column| at_least(column, rows + WIDEST));
        let mut repeats = 0;
        let mut left = 0;
        let tags = self.tags.chunks_exact(L::WIDTH).zip(self.homes.chunks_exact(L::WIDTH));
        let paths =
            self.keys.chunks_exact(L::WIDTH).zip(self.packed_scores.chunks_exact_mut(L::WIDTH));
        for ((tags, owners), (keys, packed_scores)) in tags.zip(paths) {
            let tags = lanes.load(tags);
            let owners = lanes.load(owners);
            let scores = lanes.load(packed_scores);
            let difference = lanes.or(lanes.and_not(tags, owners), lanes.and_not(owners, tags));
            lanes.store(packed_scores, lanes.where_zero(difference, scores));

            let of_another_word = lanes.any_of(difference, !row_mask);
            lanes.store(&mut left_keys[left..], lanes.pack(of_another_word, lanes.load(keys)));
            lanes.store(&mut left_scores[left..], lanes.pack(of_another_word, scores));
            left += L::count(of_another_word);

            if paths_differ {
                let repeated = lanes.any_of(difference, row_mask) & !of_another_word;
                lanes.store(&mut repeat_owners[repeats..], lanes.pack(repeated, owners));
                lanes.store(&mut repeat_scores[repeats..], lanes.pack(repeated, scores));
                repeats += L::count(repeated);
            }
        }
        let packed_scores = &mut self.packed_scores[..];
        for (&owner, &score) in repeat_owners[..repeats].iter().zip(&*repeat_scores) {
            let best = &mut packed_scores[(owner & row_mask) as usize];
            *best = score.max(*best);
        }
        left
    }

    #[inline(always)]
    fn add_up<L: Lanes>(&self, lanes: L, totals: &mut [Solution; GRIDS]) {
        let rows_per_sum = VECTORS_PER_SUM * L::WIDTH;
        let one = lanes.splat(1);
        for (keys, scores) in
            self.keys.chunks(rows_per_sum).zip(self.packed_scores.chunks(rows_per_sum))
        {
            let mut sums = [lanes.splat(0); GRIDS];
            for (keys, scores) in keys.chunks_exact(L::WIDTH).zip(scores.chunks_exact(L::WIDTH)) {
                let scores = lanes.load(scores);
                let count = lanes.sub(one, lanes.where_zero(scores, one));
                let value = lanes.or(lanes.and_not(scores, lanes.splat(LONGEST as u32)), count);
                let grids = lanes.shift_right(lanes.load(keys), RANK_BITS);
                for (sum, grid) in sums.iter_mut().zip(0..) {
                    *sum = lanes
                        .add(*sum, lanes.where_zero(lanes.sub(grids, lanes.splat(grid)), value));
                }
            }
            for (total, sum) in totals.iter_mut().zip(sums) {
                let mut by_lane = [0; WIDEST];
                lanes.store(&mut by_lane, sum);
                let by_lane = by_lane[..L::WIDTH].iter();
                total.word_count +=
                    by_lane.clone().map(|sum| sum & LONGEST as u32).sum::<u32>() as usize;
                total.total_score += u64::from(by_lane.map(|sum| sum >> LENGTH_BITS).sum::<u32>());
            }
        }
    }
}

/// The first `length` numbers of a buffer, which grows if it must. They may hold anything.
#[inline(always)]
fn at_least(buffer: &mut Vec<u32>, length: usize) -> &mut [u32] {
    if buffer.len() < length {
        buffer.resize(length, 0);
    }
    &mut buffer[..length]
}
