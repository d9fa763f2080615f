//! `compare`'s figures as a sheet.

use crate::compare::comparison::Best;
use crate::compare::{Comparison, Measurement, is_out_of_reach};
use crate::error::{Error, Result};
use crate::model::solution::Solution;
use crate::search::{Goal, Search};

use super::notes;
use super::sheet::{Sheet, Table};
use crate::report::number::{bytes, duration, grouped, share, totals};
use crate::report::origin::Origin;
use crate::report::output::safe;

pub fn sheet(comparison: &Comparison, origin: &Origin, by_depth: bool) -> Sheet {
    let mut headings = vec!["Algorithm"];
    match comparison.goal() {
        Goal::All => headings.push("Words"),
        Goal::Best => headings.extend(["Best word", "Score"]),
    }
    headings.extend(["Paths", "Frontier", "Runs", "Min", "Median", "Max", "Memory"]);
    let rows = comparison.outcomes().iter().map(|(search, outcome)| row(search, outcome));
    let table = Table {
        title: format!("The searches on the grid {}", comparison.grid()),
        headings: headings.into_iter().map(String::from).collect(),
        labels: 1,
        groups: vec![rows.collect()],
    };
    let mut notes = notes::skips(&[comparison], origin);
    notes.extend(findings(comparison));
    notes.extend(notes::doubts(&[comparison]));
    notes.extend(origin.notes.iter().cloned());
    Sheet {
        table,
        depths: (by_depth && comparison.deepest() > 0).then(|| depths(comparison)),
        notes,
    }
}

fn depths(comparison: &Comparison) -> Table {
    let mut headings = vec!["Depth".to_owned()];
    headings.extend(comparison.finished().map(|(search, _)| search.to_string()));
    let mut rows = Vec::new();
    for depth in 1..=comparison.deepest() {
        let mut row = vec![grouped(depth as u64)];
        for (_, measured) in comparison.finished() {
            row.push(grouped(measured.effort.paths_at_depth(depth)));
        }
        rows.push(row);
    }
    Table {
        title: "The paths visited at each depth".into(),
        headings,
        labels: 0,
        groups: vec![rows],
    }
}

fn row(search: &Search, outcome: &Result<Measurement>) -> Vec<String> {
    let Measurement { solution, effort, runs, seconds, best, .. } = match outcome {
        Ok(measured) => measured,
        Err(error) => return unfinished(search, error),
    };
    let mut row = vec![search.name().to_owned()];
    match best {
        Some(best) => row.extend([best.word.clone().unwrap_or("none".into()), grouped(best.score)]),
        None => row.push(grouped(solution.word_count() as u64)),
    }
    row.extend([
        grouped(effort.paths_visited()),
        grouped(effort.peak_frontier() as u64),
        grouped(*runs as u64),
        duration(seconds.min),
        duration(seconds.median),
        duration(seconds.max),
        bytes(effort.peak_bytes() as f64),
    ]);
    row
}

pub(super) fn unfinished(search: &Search, error: &Error) -> Vec<String> {
    vec![search.name().into(), if is_out_of_reach(error) { "skipped" } else { "wrong" }.into()]
}

/// What the cross-check found.
fn findings(comparison: &Comparison) -> Vec<String> {
    let mut notes = Vec::from_iter(comparison.mistakes().iter().map(|it| safe(&it.to_string())));
    let Some(expected) = comparison.expected() else {
        if comparison.finished().next().is_some() {
            notes.push("No full search finished, so these results are not checked.".into());
        }
        return notes;
    };
    if comparison.goal() == Goal::Best {
        notes.extend(about_the_best(comparison, expected));
    } else if comparison.agrees() {
        let totals = totals(expected.word_count(), Some(expected.total_score()));
        notes.push(format!("The words, scores and paths agree: {totals}."));
    }
    if comparison.check_finished().is_err() {
        notes.push("Fewer than two searches finished, so nothing was compared.".into());
    }
    notes
}

fn about_the_best(comparison: &Comparison, expected: &Solution) -> Vec<String> {
    let Some(top) = expected.words().next() else { return vec!["The grid has no word.".into()] };
    let mut notes =
        vec![format!("The highest score is {}, for {}.", grouped(top.score()), top.text())];
    for (search, measured) in comparison.finished() {
        if let Some(Best { word, score, optimal: Some(false) }) = &measured.best {
            let word = word.as_deref().unwrap_or("no word");
            let share = share(*score, top.score());
            notes.push(format!(
                "{} missed it: {word} scores {}, or {share}.",
                search.name(),
                grouped(*score)
            ));
        }
    }
    notes
}
