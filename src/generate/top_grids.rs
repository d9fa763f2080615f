//! The best different grids that a search has seen.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::plan::{Fitness, Objective, Plan, RunnerUp};
use super::symmetry::{Tiles, tiles, upright};
use crate::model::grid::Grid;

pub(super) struct TopGrids {
    objective: Objective,
    room: usize,
    /// Ties go by the tiles, so the order in which lists are merged does not matter.
    grids: BTreeMap<(Reverse<Fitness>, Tiles), RunnerUp>,
}

impl TopGrids {
    pub fn new(plan: &Plan) -> Self {
        Self { objective: plan.objective, room: plan.top.get(), grids: BTreeMap::new() }
    }

    /// Keeps a grid if there is room or it beats the last, and returns its fitness.
    pub fn offer(&mut self, grid: &Grid, word_count: usize, total_score: u64) -> Fitness {
        let fitness = self.objective.fitness(word_count, total_score);
        let last = self.grids.last_key_value();
        if self.grids.len() < self.room
            || last.is_none_or(|((Reverse(last), _), _)| fitness > *last)
        {
            let grid = upright(grid);
            self.keep((Reverse(fitness), tiles(&grid)), RunnerUp { grid, word_count, total_score });
        }
        fitness
    }

    pub fn merge(&mut self, other: &Self) {
        for (rank, grid) in &other.grids {
            if !self.grids.contains_key(rank) {
                self.keep(rank.clone(), grid.clone());
            }
        }
    }

    fn keep(&mut self, rank: (Reverse<Fitness>, Tiles), grid: RunnerUp) {
        self.grids.insert(rank, grid);
        if self.grids.len() > self.room {
            self.grids.pop_last();
        }
    }

    /// Best first.
    pub fn grids(&self) -> impl Iterator<Item = &RunnerUp> {
        self.grids.values()
    }

    /// The objective of the best grid.
    pub fn highest(&self) -> Option<u64> {
        self.grids.keys().next().map(|&(Reverse((objective, _)), _)| objective)
    }
}
