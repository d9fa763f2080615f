//! Turns the sweep's hits into solutions, counting each word once.
//!
//! Each step is a short loop of its own, which runs faster than one long loop that does them all.

use bytemuck::{Zeroable, zeroed_box};

use super::group::{GRIDS, Group};
use super::lanes::{Lanes, WIDEST};
use super::listing::{self, Choice};
use super::paths::{Hits, LONGEST, MOST_HITS, grid_of, length_of};
use super::scores::SCORE_BITS;
use crate::error::Result;
use crate::grid::Grid;
use crate::search::query::Query;
use crate::solution::Solution;

/// With this many slots to a hit, nearly every look-up ends at its first slot, as predicted.
const SLOTS_PER_HIT: usize = 8;
const SLOTS: usize = 1 << u16::BITS;
const EMPTY: u16 = u16::MAX;

/// A worth is a score above a count of one word, so that one addition keeps both totals. It is
/// zero for a word that is too short.
const COUNT_BITS: u32 = u32::BITS - SCORE_BITS;

#[derive(Zeroable)]
struct Buffers {
    /// A hash table from a word's key to its first hit.
    slots: [u16; SLOTS],
    /// For each hit, the first hit of the same word.
    firsts: [u16; MOST_HITS],
    worths: [u32; MOST_HITS + WIDEST],
}

pub(super) struct Tally {
    buffers: Box<Buffers>,
    choices: [Vec<Choice>; GRIDS],
}

impl Tally {
    pub fn new() -> Self {
        Self { buffers: zeroed_box(), choices: Default::default() }
    }

    /// Appends a solution for each grid, or returns `None` if a path outgrew its packed form.
    #[inline(always)]
    pub fn settle<L: Lanes, const PLANES: usize, const PATH: usize>(
        &mut self,
        lanes: L,
        hits: Hits<PLANES, PATH>,
        group: &Group,
        grids: &[Grid],
        query: &Query,
        solutions: &mut Vec<Result<Solution>>,
    ) -> Option<()> {
        let buffers = &mut *self.buffers;
        buffers.find_firsts(hits);
        buffers.weigh(lanes, hits, group, query);
        if PATH == 0 {
            let totals = buffers.totals(hits.keys(), query.rules.uses_letter_values());
            solutions.extend(totals[..grids.len()].iter().map(|&total| {
                let word_count = total as usize % (1 << COUNT_BITS);
                Ok(Solution { word_count, total_score: total >> COUNT_BITS, ..Solution::default() })
            }));
        } else {
            buffers.choose(hits, &mut self.choices)?;
            for (grid, choices) in grids.iter().zip(&mut self.choices) {
                solutions.push(Ok(listing::list(grid, hits, choices)));
            }
        }
        Some(())
    }
}

impl Buffers {
    #[inline(always)]
    fn find_firsts<const PLANES: usize, const PATH: usize>(&mut self, hits: Hits<PLANES, PATH>) {
        let keys = hits.keys();
        let slot_count = (keys.len() * SLOTS_PER_HIT).next_power_of_two().clamp(2, SLOTS);
        self.slots[..slot_count].fill(EMPTY);
        // Each hit's place holds its slot until its first hit is known.
        for (slot, key) in self.firsts.iter_mut().zip(keys) {
            *slot = (key.wrapping_mul(0x9e37_79b1) >> (u32::BITS - slot_count.ilog2())) as u16;
        }
        for (hit, (first, &key)) in self.firsts.iter_mut().zip(keys).enumerate() {
            let mut slot = usize::from(*first);
            // An empty slot gives `hit`, so a new word and a repeat take the same branch.
            let mut found = usize::from(self.slots[slot]).min(hit);
            while hits.key(found) != key {
                slot = (slot + 1) & (slot_count - 1);
                found = usize::from(self.slots[slot]).min(hit);
            }
            (*first, self.slots[slot]) = (found as u16, found as u16);
        }
    }

    #[inline(always)]
    fn weigh<L: Lanes, const PLANES: usize, const PATH: usize>(
        &mut self,
        lanes: L,
        hits: Hits<PLANES, PATH>,
        group: &Group,
        query: &Query,
    ) {
        let rules = &query.rules;
        // A score is linear in the tiles' part, so two numbers for each length describe the rules.
        let (mut fixed, mut per_point) = ([0; LONGEST + 1], [0; LONGEST + 1]);
        for length in *query.lengths().start()..LONGEST + 1 {
            fixed[length] = (rules.length_points(length) as u32) << COUNT_BITS | 1;
            per_point[length] = (rules.length_multiplier(length) as u32) << COUNT_BITS;
        }
        let uses_tiles = rules.uses_letter_values();
        if uses_tiles {
            let tile_score = group.scores.tile_scorer();
            for (hit, (&key, worth)) in hits.keys().iter().zip(&mut self.worths).enumerate() {
                *worth = tile_score(grid_of(key), hits.used(hit));
            }
        }
        for at in (0..hits.keys().len()).step_by(L::WIDTH) {
            let worths = &mut self.worths[at % MOST_HITS..];
            let length = length_of(lanes, lanes.load(hits.places_from(at)));
            let mut worth = lanes.look_up(&fixed, length);
            if uses_tiles {
                worth = lanes.add(
                    worth,
                    lanes.multiply(lanes.load(worths), lanes.look_up(&per_point, length)),
                );
            }
            lanes.store(worths, worth);
        }
    }

    #[inline(always)]
    fn totals(&mut self, keys: &[u32], paths_differ: bool) -> [u64; GRIDS] {
        let firsts = &self.firsts[..keys.len()];
        if paths_differ {
            for (hit, &first) in firsts.iter().enumerate() {
                let first = usize::from(first) % MOST_HITS;
                self.worths[first] = self.worths[first].max(self.worths[hit]);
            }
        }
        for (hit, (worth, &first)) in self.worths.iter_mut().zip(firsts).enumerate() {
            *worth *= u32::from(first == hit as u16);
        }
        // Neighbouring hits are of the same grid, and would each wait for the other's addition.
        let mut totals = [[0; GRIDS]; 4];
        let (blocks, rest) = keys.as_chunks::<4>();
        let mut add = |keys: &[u32], worths: &[u32]| {
            for ((totals, &key), &worth) in totals.iter_mut().zip(keys).zip(worths) {
                totals[grid_of(key)] += u64::from(worth);
            }
        };
        blocks
            .iter()
            .zip(self.worths.as_chunks::<4>().0)
            .for_each(|(keys, worths)| add(keys, worths));
        add(rest, &self.worths[4 * blocks.len()..]);
        std::array::from_fn(|grid| totals.iter().map(|totals| totals[grid]).sum())
    }

    /// Lists the best hit of each word, grid by grid.
    #[inline(always)]
    fn choose<const PLANES: usize, const PATH: usize>(
        &mut self,
        hits: Hits<PLANES, PATH>,
        choices: &mut [Vec<Choice>; GRIDS],
    ) -> Option<()> {
        if (0..hits.keys().len()).fold(false, |any, hit| any | hits.outgrew_its_path(hit)) {
            return None;
        }
        // The slots are free again. At each first hit, they hold the best hit so far.
        let (firsts, bests) = (&self.firsts[..hits.keys().len()], &mut self.slots);
        let merit = |hit: usize| (self.worths[hit % MOST_HITS], !hits.path_from_the_top(hit));
        for (hit, &first) in firsts.iter().enumerate() {
            bests[hit] = hit as u16;
            let best = &mut bests[usize::from(first)];
            let ((worth, path), (best_worth, best_path)) = (merit(hit), merit(usize::from(*best)));
            let is_better = (worth > best_worth) | (worth == best_worth) & (path > best_path);
            *best = std::hint::select_unpredictable(is_better, hit as u16, *best);
        }
        choices.iter_mut().for_each(Vec::clear);
        for (hit, (&first, &key)) in firsts.iter().zip(hits.keys()).enumerate() {
            let (best, choices) = (bests[hit], &mut choices[grid_of(key)]);
            let worth = self.worths[usize::from(best) % MOST_HITS];
            choices.push(Choice::new(worth >> COUNT_BITS, key, best));
            choices
                .truncate(choices.len() - usize::from((usize::from(first) != hit) | (worth == 0)));
        }
        Some(())
    }
}
