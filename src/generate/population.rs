//! Where the runs of a timed search start.
//!
//! Good grids resemble each other, often but for a shift by a row or a column, or for one corner. So
//! only the first runs start from random grids. Later ones start from where an earlier one was best.
//! If time is short, they choose among fewer and better parents as it runs out.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::source::{Draft, Source};
use crate::random::Random;

/// How many runs start at random, and how many parents are kept.
const PARENTS: usize = 20;
/// A search that is too short for so many gives them only this share of its time.
const EXPLORING: f64 = 0.15;
/// After this many runs with no new best, the parents are all of one family, and are dropped.
const MAX_RUNS_WITHOUT_GAIN: usize = 60;

#[derive(Default)]
pub(super) struct Population {
    /// One for each value of the objective, so that copies of the best do not crowd out the rest.
    drafts: BTreeMap<Reverse<u64>, Draft>,
    runs: usize,
    runs_without_gain: usize,
    /// How often the parents have been dropped. Each time, an independent search begins.
    pub restarts: usize,
}

impl Population {
    /// `restarts` is as it was when the draft's run began.
    pub fn add(&mut self, restarts: usize, draft: Draft, objective: u64) {
        // It would lead the new search back to where the old one ended.
        if restarts != self.restarts {
            return;
        }
        let gains = self.drafts.keys().next().is_none_or(|&Reverse(best)| objective > best);
        self.runs += 1;
        self.runs_without_gain = if gains { 0 } else { self.runs_without_gain + 1 };
        self.drafts.insert(Reverse(objective), draft);
        if self.runs_without_gain == MAX_RUNS_WITHOUT_GAIN {
            *self = Self { restarts: restarts + 1, ..Self::default() };
        } else if self.drafts.len() > PARENTS {
            self.drafts.pop_last();
        }
    }

    /// A draft to start from, or `None` for a random one. `time_left` is a share, from 1 to 0.
    /// If it has had a patch redrawn, only those cells are free.
    pub fn choose(&self, time_left: f64, source: &Source, random: &mut Random) -> Option<Draft> {
        // Once a search has had time to end, the next need not hurry.
        let time_left = if self.restarts > 0 { 1.0 } else { time_left };
        let can_explore = time_left > 1.0 - EXPLORING;
        if self.runs < PARENTS && can_explore {
            return None;
        }
        let choices = self.drafts.len().min(1 + (self.drafts.len() as f64 * time_left) as usize);
        let place = random.below(choices).min(random.below(choices));
        let mut draft = self.drafts.values().nth(place)?.clone();
        match random.below(4) {
            0 => {}
            1 => draft.shift(random),
            _ => {
                let middle = random.choose(&draft.free);
                draft.free = draft.grid.size().neighbours(middle, true).chain([middle]).collect();
                for cell in draft.free.clone() {
                    source.redraw(&mut draft, cell, random);
                }
            }
        }
        Some(draft)
    }
}
