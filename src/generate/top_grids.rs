//! The best different grids that a search has seen.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::plan::{Best, Objective, Plan, RunnerUp};
use crate::model::grid::Grid;
use crate::model::language::Letters;
use crate::model::tile::Kind;

/// The objective, and then the other total.
pub(super) type Fitness = (u64, u64);
type Tiles = Vec<(Letters, Kind)>;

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
        let fitness = match self.objective {
            Objective::Score => (total_score, word_count as u64),
            Objective::Words => (word_count as u64, total_score),
        };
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

    /// The first grid, with up to `runners_up` of the others.
    pub fn best(&self, grids_tried: u64, runners_up: usize) -> Option<Best> {
        let mut grids = self.grids.values().cloned();
        let RunnerUp { grid, word_count, total_score } = grids.next()?;
        let runners_up = grids.take(runners_up).collect();
        Some(Best { grid, word_count, total_score, grids_tried, runners_up })
    }
}

fn tiles(grid: &Grid) -> Tiles {
    grid.tiles().iter().map(|tile| (tile.written().into(), tile.kind)).collect()
}

/// The grid, mirrored or turned so that it keeps its shape and its tiles sort first.
fn upright(grid: &Grid) -> Grid {
    let rows = grid.size().rows();
    let cols = grid.size().cols();
    let image = |symmetry: usize| {
        let mut image = grid.clone();
        for (cell, tile) in image.tiles_mut().iter_mut().enumerate() {
            let row = if symmetry & 1 == 0 { cell / cols } else { rows - 1 - cell / cols };
            let col = if symmetry & 2 == 0 { cell % cols } else { cols - 1 - cell % cols };
            *tile =
                grid.tiles()[if symmetry & 4 == 0 { row * cols + col } else { col * cols + row }];
        }
        image
    };
    let symmetries = if rows == cols { 8 } else { 4 };
    (0..symmetries).map(image).min_by_key(tiles).unwrap_or_else(|| grid.clone())
}
