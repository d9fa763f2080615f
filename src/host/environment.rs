//! The environment's variables, and its cores.

use std::num::NonZero;
use std::path::PathBuf;

/// A variable, unless it is unset or empty.
pub fn variable(name: &str) -> Option<PathBuf> {
    std::env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

/// How many threads to use, given the number that the user asked for.
pub fn threads(wanted: Option<NonZero<usize>>) -> NonZero<usize> {
    /// More would take memory and gain nothing.
    const MOST_PER_CORE: NonZero<usize> = NonZero::new(4).unwrap();
    let cores = std::thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
    wanted.map_or(cores, |wanted| wanted.min(cores.saturating_mul(MOST_PER_CORE)))
}
