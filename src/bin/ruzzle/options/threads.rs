//! How many threads to use.

use std::num::NonZero;

use clap::Args;
use ruzzle::internal::host::environment;

use super::values;

#[derive(Args)]
pub struct ThreadsOption {
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = values::whole::<NonZero<usize>>, allow_negative_numbers = true)]
    threads: Option<NonZero<usize>>,
}

impl ThreadsOption {
    pub fn get(&self) -> NonZero<usize> {
        environment::threads(self.threads)
    }
}
