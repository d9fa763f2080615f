//! `compare`'s figures, a row for each algorithm.

use std::io::{self, Write};

use ruzzle::ErrorKind;
use ruzzle::compare::{Comparison, Measurement};

use super::csv;

const COLUMNS: [&str; 9] = [
    "algorithm",
    "skipped",
    "word_count",
    "paths_visited",
    "peak_frontier",
    "runs",
    "seconds_min",
    "seconds_median",
    "seconds_max",
];

pub fn write(out: &mut dyn Write, comparison: &Comparison, by_depth: bool) -> io::Result<()> {
    let depths = 1..=if by_depth { comparison.deepest() } else { 0 };
    let mut header = COLUMNS.map(String::from).to_vec();
    header.extend(depths.clone().map(|depth| format!("paths_at_depth_{depth}")));
    let width = header.len();

    let rows = comparison.outcomes().iter().map(|(algorithm, outcome)| {
        let mut row = vec![algorithm.to_string()];
        match outcome {
            Err(error) if error.kind() == ErrorKind::Timeout => row.push("timeout".into()),
            Err(_) => row.push("too-large".into()),
            Ok(Measurement { solution, effort, runs, seconds, .. }) => {
                row.extend([
                    String::new(),
                    solution.word_count().to_string(),
                    effort.paths_visited().to_string(),
                    effort.peak_frontier().to_string(),
                    runs.to_string(),
                ]);
                row.extend(
                    [seconds.min, seconds.median, seconds.max].map(|time| format!("{time:.9}")),
                );
                row.extend(depths.clone().map(|depth| effort.paths_at_depth(depth).to_string()));
            }
        }
        row.resize(width, String::new());
        row
    });
    csv::write(out, [header].into_iter().chain(rows))
}
