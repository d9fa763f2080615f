//! Which algorithms to time, and how often.

use std::num::NonZero;

use anyhow::Result;
use clap::Args;
use ruzzle::{Algorithm, Goal};

use super::values;

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub struct TimingOptions {
    /// The algorithms, separated by commas [default: all eight, or dfs-trie,greedy,astar for the best word]
    #[arg(long, value_name = "NAMES", value_delimiter = ',', value_parser = values::any_algorithm())]
    algorithm: Vec<Algorithm>,
    /// Find every word, or one of the highest score
    #[arg(long, default_value = "all", value_parser = values::goal())]
    pub goal: Goal,
    /// Time each algorithm this many times [default: until the figure is steady; a slow one once]
    #[arg(long, value_name = "N", value_parser = values::within(1..=1_000_000), allow_negative_numbers = true)]
    runs: Option<u32>,
}

impl TimingOptions {
    /// Fails before any is timed, if one cannot reach the goal.
    pub fn algorithms(&self) -> Result<&[Algorithm]> {
        for algorithm in &self.algorithm {
            algorithm.check_goal(self.goal)?;
        }
        if self.algorithm.is_empty() {
            return Ok(Algorithm::usual_race(self.goal));
        }
        Ok(&self.algorithm)
    }

    pub fn runs(&self) -> Option<NonZero<usize>> {
        NonZero::new(self.runs? as usize)
    }
}
