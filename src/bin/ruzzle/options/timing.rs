//! Which algorithms to time, and how often.

use std::num::NonZero;

use clap::Args;
use ruzzle::Algorithm;

use super::values;

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub struct TimingOptions {
    /// The algorithms, separated by commas [default: all]
    #[arg(long, value_name = "NAMES", value_delimiter = ',', value_parser = values::algorithm())]
    algorithm: Vec<Algorithm>,
    /// Time each algorithm this many times [default: until the figure is steady; a slow one once]
    #[arg(long, value_name = "N", value_parser = values::within(1..=1_000_000), allow_negative_numbers = true)]
    runs: Option<u32>,
}

impl TimingOptions {
    pub fn algorithms(&self) -> &[Algorithm] {
        if self.algorithm.is_empty() { Algorithm::ALL } else { &self.algorithm }
    }

    pub fn runs(&self) -> Option<NonZero<usize>> {
        NonZero::new(self.runs? as usize)
    }
}
