//! A row for each algorithm on each grid.

use std::io::{self, Write};

use crate::compare::comparison::Best;
use crate::compare::experiment::Case;
use crate::compare::{Comparison, Experiment, Measurement};
use crate::error::{ErrorKind, Result};
use crate::search::{Goal, Search};

use crate::report::csv;
use crate::report::origin::Origin;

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

/// With the goal `best`, these come last.
const BEST: [&str; 3] = ["best_word", "best_score", "optimal"];

type Outcome<'a> = &'a (Search, Result<Measurement>);

pub fn write_comparison(
    out: &mut dyn Write,
    comparison: &Comparison,
    origin: &Origin,
    by_depth: bool,
) -> io::Result<()> {
    let depths = 1..=if by_depth { comparison.deepest() } else { 0 };
    let mut header = names(&FIGURES);
    for depth in depths.clone() {
        header.push(format!("paths_at_depth_{depth}"));
    }
    header.extend(names(&LATER));
    header.push("grid".into());
    header.extend(best_names(comparison.goal()));
    let mut writer = csv::Writer::new(out);
    writer.row(&header)?;

    for outcome in comparison.outcomes() {
        let mut row = figures(outcome);
        for depth in depths.clone() {
            match outcome {
                (_, Ok(measured)) => row.push(measured.effort.paths_at_depth(depth).to_string()),
                (_, Err(_)) => row.push(String::new()),
            }
        }
        row.extend(later(outcome, origin));
        row.push(comparison.grid().to_string());
        row.extend(best(outcome, comparison.goal()));
        writer.row(&row)?;
    }
    writer.finish()
}

pub fn write_cases(
    out: &mut dyn Write,
    experiment: &Experiment,
    origin: &Origin,
) -> io::Result<()> {
    let mut header = names(&["grid", "rows", "cols", "dictionary_words"]);
    header.extend(names(&FIGURES));
    header.extend(names(&LATER));
    header.extend(best_names(experiment.goal()));
    let mut writer = csv::Writer::new(out);
    writer.row(&header)?;

    for Case { dictionary_words, comparison, .. } in experiment.cases() {
        let size = comparison.grid().size();
        for outcome in comparison.outcomes() {
            let mut row = vec![
                comparison.grid().to_string(),
                size.rows().to_string(),
                size.cols().to_string(),
                dictionary_words.to_string(),
            ];
            row.extend(figures(outcome));
            row.extend(later(outcome, origin));
            row.extend(best(outcome, experiment.goal()));
            writer.row(&row)?;
        }
    }
    writer.finish()
}

fn names(names: &[&str]) -> Vec<String> {
    names.iter().map(ToString::to_string).collect()
}

fn figures((search, outcome): Outcome) -> Vec<String> {
    let mut row = vec![search.name().to_owned()];
    match outcome {
        Err(error) if error.kind() == ErrorKind::Timeout => row.push("timeout".into()),
        Err(error) if error.kind() == ErrorKind::TooLarge => row.push("too-large".into()),
        Err(_) => row.push("wrong".into()),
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

fn later((_, outcome): Outcome, origin: &Origin) -> Vec<String> {
    let mut bytes = String::new();
    let mut branching = String::new();
    if let Ok(Measurement { effort, .. }) = outcome {
        bytes = effort.peak_bytes().to_string();
        branching = format!("{:.4}", effort.branching_factor());
    }
    vec![bytes, branching, origin.cpu.clone(), csv::as_text(&origin.command)]
}

fn best_names(goal: Goal) -> Vec<String> {
    if goal == Goal::Best { names(&BEST) } else { Vec::new() }
}

fn best((_, outcome): Outcome, goal: Goal) -> Vec<String> {
    let Ok(Measurement { best: Some(Best { word, score, optimal }), .. }) = outcome else {
        return vec![String::new(); best_names(goal).len()];
    };
    let optimal = optimal.map(|optimal| optimal.to_string());
    vec![word.clone().unwrap_or_default(), score.to_string(), optimal.unwrap_or_default()]
}
