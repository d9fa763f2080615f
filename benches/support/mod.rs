//! The dictionary that the benchmarks run on, and their rows of figures.

use std::time::Duration;

use ruzzle::Dictionary;

/// The compiled file that `RUZZLE_BENCH_DICT` names, or else the built-in Italian dictionary.
pub fn dictionary() -> Dictionary {
    dictionary_in("RUZZLE_BENCH_DICT", "it")
}

/// The compiled file that a variable names, or else a built-in dictionary.
pub fn dictionary_in(variable: &str, builtin: &str) -> Dictionary {
    std::env::var_os(variable)
        .map_or_else(|| Dictionary::builtin(builtin), Dictionary::open)
        .unwrap()
}

/// Columns of microseconds a grid, each with its speed over the first.
#[allow(dead_code, reason = "Criterion prints the benchmark that does not use it")]
pub fn times_and_ratios(times: &[Duration], grids: usize) -> String {
    let column = |time: &Duration| {
        let each = time.as_secs_f64() * 1e6 / grids as f64;
        format!("{each:>9.2} {:>5.1}x", times[0].div_duration_f64(*time))
    };
    times.iter().map(column).collect()
}
