//! A row for each algorithm on each grid.

use std::io::{self, Write};

use ruzzle::compare::{Case, Comparison, Measurement};
use ruzzle::{Algorithm, ErrorKind};

use super::origin::Origin;
use crate::report::csv;

const FIGURES: [&str; 9] = [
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
/// Scripts count on the columns before these, so in `compare` they come even after the depths.
const LATER: [&str; 4] = ["peak_bytes", "branching_factor", "cpu", "command"];

type Outcome = (Algorithm, ruzzle::Result<Measurement>);

pub fn write_comparison(
    out: &mut dyn Write,
    comparison: &Comparison,
    origin: &Origin,
    by_depth: bool,
) -> io::Result<()> {
    let depths = 1..=if by_depth { comparison.deepest() } else { 0 };
    let depth_names = Vec::from_iter(depths.clone().map(|depth| format!("paths_at_depth_{depth}")));
    let header = [names(&FIGURES), depth_names, names(&LATER), names(&["grid"])].concat();
    let rows = comparison.outcomes().iter().map(|outcome| {
        let at_depth = |depth| {
            outcome
                .1
                .as_ref()
                .map_or(String::new(), |measured| measured.effort.paths_at_depth(depth).to_string())
        };
        let depths = depths.clone().map(at_depth).collect();
        [figures(outcome), depths, later(outcome, origin), vec![comparison.grid().to_string()]]
            .concat()
    });
    csv::write(out, [header].into_iter().chain(rows))
}

pub fn write_cases(out: &mut dyn Write, cases: &[Case], origin: &Origin) -> io::Result<()> {
    let header =
        [names(&["grid", "rows", "cols", "dictionary_words"]), names(&FIGURES), names(&LATER)]
            .concat();
    let rows = cases.iter().flat_map(|Case { dictionary_words, comparison, .. }| {
        let grid = comparison.grid().to_string();
        let size = comparison.grid().size();
        let case = vec![
            grid,
            size.rows().to_string(),
            size.cols().to_string(),
            dictionary_words.to_string(),
        ];
        comparison
            .outcomes()
            .iter()
            .map(move |outcome| [case.clone(), figures(outcome), later(outcome, origin)].concat())
    });
    csv::write(out, [header].into_iter().chain(rows))
}

fn names(names: &[&str]) -> Vec<String> {
    names.iter().map(ToString::to_string).collect()
}

fn figures((algorithm, outcome): &Outcome) -> Vec<String> {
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
            row.extend([seconds.min, seconds.median, seconds.max].map(|time| format!("{time:.9}")));
        }
    }
    row.resize(FIGURES.len(), String::new());
    row
}

fn later((_, outcome): &Outcome, origin: &Origin) -> Vec<String> {
    let effort = outcome.as_ref().map(|measured| &measured.effort);
    let (bytes, branching) = effort
        .map(|effort| {
            (effort.peak_bytes().to_string(), format!("{:.4}", effort.branching_factor()))
        })
        .unwrap_or_default();
    vec![bytes, branching, origin.cpu.clone(), origin.command.clone()]
}
