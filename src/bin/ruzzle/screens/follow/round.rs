//! All that a player would lose with a round: its grid, the words passed and the clock.

use ruzzle::Grid;
use ruzzle::game::Queue;

use super::rejections::Rejections;
use crate::screens::stopwatch::Stopwatch;

#[derive(Default)]
pub(super) struct Round {
    /// The grid as it first came. Mending cannot lead far from this.
    first: Option<Grid>,
    /// The grid as it was last mended. There is none while the first is being typed.
    pub grid: Option<Grid>,
    pub queue: Queue,
    pub stopwatch: Stopwatch,
    pub rejections: Rejections,
}

impl Round {
    pub fn is_on(&self, grid: &Grid) -> bool {
        self.first.as_ref().is_some_and(|first| first.is_same_board(grid))
    }

    pub fn play_on(&mut self, grid: &Grid) {
        self.first.get_or_insert_with(|| grid.clone());
        self.grid = Some(grid.clone());
        self.stopwatch.run();
    }
}
