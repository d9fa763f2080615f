//! Which algorithms to time.

use clap::Args;
use ruzzle::{Algorithm, Search};

use super::values;

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub struct AlgorithmsOption {
    /// The algorithms, separated by commas [default: all eight, or dfs-trie,greedy,astar for the best word]
    #[arg(long, value_name = "NAMES", value_delimiter = ',', value_parser = values::any_algorithm())]
    algorithm: Vec<Algorithm>,
}

impl AlgorithmsOption {
    pub fn searches(&self) -> Vec<Search> {
        self.algorithm.iter().map(|&algorithm| algorithm.into()).collect()
    }
}
