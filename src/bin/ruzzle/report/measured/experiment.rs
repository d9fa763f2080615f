//! `experiment`'s figures as a sheet.

use ruzzle::ErrorKind;
use ruzzle::compare::{Experiment, Figures, Summary};

use super::sheet::{Sheet, about_names, skips};
use crate::report::number::{bytes, counted, duration, grouped};

pub fn sheet(experiment: &Experiment, is_complete: bool) -> Sheet {
    let summaries = Summary::of(experiment.cases());
    let has_samples =
        summaries.iter().any(|summary| summary.dictionary_words != summaries[0].dictionary_words);
    let row = |summary: &Summary| {
        let mark = if summary.figures.is_some() && summary.skipped.is_some() { " *" } else { "" };
        let mut row = vec![summary.size.to_string()];
        if has_samples {
            row.push(grouped(summary.dictionary_words as u64));
        }
        row.push(format!("{}{mark}", summary.algorithm));
        row.extend(figures(summary));
        row
    };
    let is_same_case = |one: &Summary, other: &Summary| {
        (one.size, one.dictionary_words) == (other.size, other.dictionary_words)
    };
    let labels: &[&str] =
        if has_samples { &["Size", "Words", "Algorithm"] } else { &["Size", "Algorithm"] };
    Sheet {
        title: format!(
            "The searches on {}",
            counted(experiment.cases().len() as u64, "case", "cases")
        ),
        labels: labels.len(),
        headings: [labels, &["Q1", "Median", "Q3", "Paths", "Memory", "Branching"]].concat(),
        groups: summaries
            .chunk_by(is_same_case)
            .map(|group| group.iter().map(row).collect())
            .collect(),
        legend: legend(&summaries),
        notes: notes(experiment, &summaries, is_complete),
    }
}

fn figures(summary: &Summary) -> Vec<String> {
    let Some(Figures { seconds, paths_visited, peak_bytes, branching_factor, .. }) =
        summary.figures
    else {
        return vec![
            if summary.skipped == Some(ErrorKind::Timeout) { "timeout" } else { "too large" }
                .into(),
        ];
    };
    let others = [
        grouped(paths_visited.median.round() as u64),
        bytes(peak_bytes.median),
        format!("{:.2}", branching_factor.median),
    ];
    [[seconds.q1, seconds.median, seconds.q3].map(duration), others].concat()
}

fn legend(summaries: &[Summary]) -> Vec<String> {
    let most_grids = summaries.iter().map(|summary| summary.grids).max().unwrap_or(0) as u64;
    let is_even = summaries.iter().all(|summary| summary.grids as u64 == most_grids);
    let mut legend = vec![
        format!(
            "Each row is over {}{}. Q1, Median and Q3 are the quartiles of its times.",
            if is_even { "" } else { "up to " },
            counted(most_grids, "grid", "grids")
        ),
        "Paths visited, peak memory and the effective branching factor are medians.".into(),
    ];
    if summaries.iter().any(|summary| summary.figures.is_some() && summary.skipped.is_some()) {
        legend.push("A row with * has only the grids that it finished.".into());
    }
    legend
}

fn notes(experiment: &Experiment, summaries: &[Summary], is_complete: bool) -> Vec<String> {
    let mut notes = skips(experiment.cases().iter().map(|case| &case.comparison));
    if !is_complete {
        notes.push("It was interrupted, so later cases are missing.".into());
    }
    if let Some(case) = experiment.disagreement()
        && let Some((one, other)) = case.comparison.disagreement()
    {
        notes.push(format!("{one} and {other} DISAGREE on the grid {}.", case.comparison.grid()));
    } else if experiment.agrees() {
        notes.push("In every case, the words, scores and paths agree.".into());
    }
    notes.extend(about_names(summaries.iter().map(|summary| summary.algorithm)));
    notes
}
