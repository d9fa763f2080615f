//! How many threads to use.

use std::num::NonZero;

use clap::Args;

use super::values;

#[derive(Args)]
pub struct ThreadsOption {
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = values::whole::<NonZero<usize>>, allow_negative_numbers = true)]
    threads: Option<NonZero<usize>>,
}

impl ThreadsOption {
    pub fn get(&self) -> NonZero<usize> {
        /// More would take memory and gain nothing.
        const MOST_PER_CORE: NonZero<usize> = NonZero::new(4).unwrap();
        let cores = std::thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
        self.threads.map_or(cores, |threads| threads.min(cores.saturating_mul(MOST_PER_CORE)))
    }
}
