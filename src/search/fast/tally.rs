//! Turns the paths that spell words into solutions, counting each word once.
//!
//! Each step is a short loop of its own, which runs faster than one long loop that does them all.

use bytemuck::{Zeroable, zeroed_box};

use super::group::Group;
use super::lanes::{Lanes, WIDEST};
use super::listing::{self, SortKey};
use super::packing::{GRIDS, NO_PATH, grid_of};
use super::paths::{MOST_WORD_PATHS, WordPaths, length_of};
use super::scores::{LengthScores, SCORE_BITS};
use crate::error::Result;
use crate::grid::Grid;
use crate::search::query::Query;
use crate::solution::Solution;

/// With this many slots to a path, nearly every look-up ends at its first slot, as predicted.
const SLOTS_PER_PATH: usize = 8;
const SLOTS: usize = 1 << u16::BITS;
const EMPTY: u16 = u16::MAX;

/// A *counted score* is a word's score in the high bits and a count of 1 in these low ones, so that
/// one addition keeps both totals. It is zero for a word that is too short.
const COUNT_BITS: u32 = u32::BITS - SCORE_BITS;

#[derive(Zeroable)]
struct Buffers {
    /// A hash table from a word's key to the first row that has it.
    slots: [u16; SLOTS],
    /// For each row, the first row of the same word.
    firsts: [u16; MOST_WORD_PATHS],
    counted_scores: [u32; MOST_WORD_PATHS + WIDEST],
}

pub(super) struct Tally {
    buffers: Box<Buffers>,
    sort_keys: [Vec<SortKey>; GRIDS],
}

impl Tally {
    pub fn new() -> Self {
        Self { buffers: zeroed_box(), sort_keys: Default::default() }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Buffers>()
            + self.sort_keys.iter().map(|keys| size_of_val(&keys[..])).sum::<usize>()
    }

    /// Appends a solution for each grid, or returns `None` if a path outgrew its packed form.
    #[inline(always)]
    pub fn append_solutions<L: Lanes, const PLANES: usize, const PATH_PARTS: usize>(
        &mut self,
        lanes: L,
        word_paths: WordPaths<PLANES, PATH_PARTS>,
        group: &Group,
        grids: &[Grid],
        query: &Query,
        solutions: &mut Vec<Result<Solution>>,
    ) -> Option<()> {
        let buffers = &mut *self.buffers;
        buffers.find_firsts(word_paths);
        buffers.score_paths(lanes, word_paths, group, query);
        if PATH_PARTS == NO_PATH {
            let totals = buffers.totals(word_paths.keys(), query.rules.uses_letter_values());
            solutions.extend(totals[..grids.len()].iter().map(|&total| {
                let word_count = total as usize % (1 << COUNT_BITS);
                Ok(Solution { word_count, total_score: total >> COUNT_BITS, ..Solution::default() })
            }));
        } else {
            buffers.choose_best_paths(word_paths, &mut self.sort_keys)?;
            for (grid, sort_keys) in grids.iter().zip(&mut self.sort_keys) {
                solutions.push(Ok(listing::list(grid, word_paths, sort_keys)));
            }
        }
        Some(())
    }
}

impl Buffers {
    #[inline(always)]
    fn find_firsts<const PLANES: usize, const PATH_PARTS: usize>(
        &mut self,
        word_paths: WordPaths<PLANES, PATH_PARTS>,
    ) {
        let keys = word_paths.keys();
        let slot_count = (keys.len() * SLOTS_PER_PATH).next_power_of_two().clamp(2, SLOTS);
        self.slots[..slot_count].fill(EMPTY);
        // `firsts` holds each row's slot until its first row is known.
        for (slot, key) in self.firsts.iter_mut().zip(keys) {
            *slot = (key.wrapping_mul(0x9e37_79b1) >> (u32::BITS - slot_count.ilog2())) as u16;
        }
        for (row, (first, &key)) in self.firsts.iter_mut().zip(keys).enumerate() {
            let mut slot = usize::from(*first);
            // An empty slot gives `row`, so a new word and a repeat take the same branch.
            let mut found = usize::from(self.slots[slot]).min(row);
            while word_paths.key(found) != key {
                slot = (slot + 1) & (slot_count - 1);
                found = usize::from(self.slots[slot]).min(row);
            }
            (*first, self.slots[slot]) = (found as u16, found as u16);
        }
    }

    #[inline(always)]
    fn score_paths<L: Lanes, const PLANES: usize, const PATH_PARTS: usize>(
        &mut self,
        lanes: L,
        word_paths: WordPaths<PLANES, PATH_PARTS>,
        group: &Group,
        query: &Query,
    ) {
        let rules = &query.rules;
        let LengthScores { fixed, per_point } =
            LengthScores::new(rules, *query.lengths().start(), |score| score << COUNT_BITS | 1);
        let uses_tiles = rules.uses_letter_values();
        if uses_tiles {
            let tile_score = group.scores.tile_scorer();
            for (row, (&key, counted)) in
                word_paths.keys().iter().zip(&mut self.counted_scores).enumerate()
            {
                *counted = tile_score(grid_of(key), word_paths.used(row));
            }
        }
        for at in (0..word_paths.keys().len()).step_by(L::WIDTH) {
            let counted_scores = &mut self.counted_scores[at % MOST_WORD_PATHS..];
            let length = length_of(lanes, lanes.load(word_paths.cursors_from(at)));
            let mut counted = lanes.look_up(&fixed, length);
            if uses_tiles {
                counted = lanes.add(
                    counted,
                    lanes.multiply(lanes.load(counted_scores), lanes.look_up(&per_point, length)),
                );
            }
            lanes.store(counted_scores, counted);
        }
    }

    #[inline(always)]
    fn totals(&mut self, keys: &[u32], paths_differ: bool) -> [u64; GRIDS] {
        let firsts = &self.firsts[..keys.len()];
        if paths_differ {
            for (row, &first) in firsts.iter().enumerate() {
                let first = usize::from(first) % MOST_WORD_PATHS;
                self.counted_scores[first] =
                    self.counted_scores[first].max(self.counted_scores[row]);
            }
        }
        for (row, (counted, &first)) in self.counted_scores.iter_mut().zip(firsts).enumerate() {
            *counted *= u32::from(first == row as u16);
        }
        // Neighbouring rows are of the same grid, and would each wait for the other's addition.
        let mut totals = [[0; GRIDS]; 4];
        let (blocks, rest) = keys.as_chunks::<4>();
        let mut add = |keys: &[u32], counted_scores: &[u32]| {
            for ((totals, &key), &counted) in totals.iter_mut().zip(keys).zip(counted_scores) {
                totals[grid_of(key)] += u64::from(counted);
            }
        };
        blocks
            .iter()
            .zip(self.counted_scores.as_chunks::<4>().0)
            .for_each(|(keys, counted_scores)| add(keys, counted_scores));
        add(rest, &self.counted_scores[4 * blocks.len()..]);
        std::array::from_fn(|grid| totals.iter().map(|totals| totals[grid]).sum())
    }

    /// Lists the best path of each word, grid by grid.
    #[inline(always)]
    fn choose_best_paths<const PLANES: usize, const PATH_PARTS: usize>(
        &mut self,
        word_paths: WordPaths<PLANES, PATH_PARTS>,
        sort_keys: &mut [Vec<SortKey>; GRIDS],
    ) -> Option<()> {
        if (0..word_paths.keys().len())
            .fold(false, |any, row| any | word_paths.outgrew_its_path(row))
        {
            return None;
        }
        // The slots are free again. At each word's first row, they hold its best row so far.
        let (firsts, bests) = (&self.firsts[..word_paths.keys().len()], &mut self.slots);
        let merit = |row: usize| {
            (self.counted_scores[row % MOST_WORD_PATHS], !word_paths.path_from_the_top(row))
        };
        for (row, &first) in firsts.iter().enumerate() {
            bests[row] = row as u16;
            let best = &mut bests[usize::from(first)];
            let ((counted, path), (best_counted, best_path)) =
                (merit(row), merit(usize::from(*best)));
            let is_better =
                (counted > best_counted) | (counted == best_counted) & (path > best_path);
            *best = std::hint::select_unpredictable(is_better, row as u16, *best);
        }
        sort_keys.iter_mut().for_each(Vec::clear);
        for (row, (&first, &key)) in firsts.iter().zip(word_paths.keys()).enumerate() {
            let (best, sort_keys) = (bests[row], &mut sort_keys[grid_of(key)]);
            let counted = self.counted_scores[usize::from(best) % MOST_WORD_PATHS];
            sort_keys.push(SortKey::new(counted >> COUNT_BITS, key, best));
            sort_keys.truncate(
                sort_keys.len() - usize::from((usize::from(first) != row) | (counted == 0)),
            );
        }
        Some(())
    }
}
