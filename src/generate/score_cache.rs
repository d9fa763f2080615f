//! The totals of the grids that a search has tried lately. As it cools, it tries the same ones often.

use std::hash::BuildHasher;

use hashbrown::DefaultHashBuilder;

use crate::error::Result;
use crate::model::grid::Grid;
use crate::search::{Query, Solver};

const SLOTS: usize = 1 << 16;

/// A grid's words, and its score.
type Totals = (usize, u64);

/// Each slot has the latest grid whose hash points to it.
pub(super) struct ScoreCache {
    solver: Box<dyn Solver>,
    hasher: DefaultHashBuilder,
    slots: Vec<(u64, Totals)>,
}

impl ScoreCache {
    pub fn new(solver: Box<dyn Solver>) -> Self {
        Self { solver, hasher: DefaultHashBuilder::default(), slots: vec![(0, (0, 0)); SLOTS] }
    }

    /// The query must be the same in every call.
    pub fn totals<'a>(
        &mut self,
        grids: impl Iterator<Item = &'a Grid>,
        query: &Query,
    ) -> Result<Vec<Totals>> {
        let mut totals = Vec::new();
        let mut unknown = Vec::new();
        let mut places = Vec::new();
        for grid in grids {
            let hash = self.hasher.hash_one(grid.tiles());
            let (stored_hash, stored) = self.slots[hash as usize % SLOTS];
            if stored_hash != hash {
                unknown.push(grid.clone());
                places.push((totals.len(), hash));
            }
            totals.push(stored);
        }
        if unknown.is_empty() {
            // Only a search would notice that it has been cancelled.
            query.start_clock()?;
        }
        for ((place, hash), solution) in
            places.into_iter().zip(self.solver.solve_many(&unknown, query))
        {
            let solution = solution?;
            totals[place] = (solution.word_count(), solution.total_score());
            self.slots[hash as usize % SLOTS] = (hash, totals[place]);
        }
        Ok(totals)
    }
}
