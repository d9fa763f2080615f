//! `experiment`'s figures as a sheet.

use crate::compare::Experiment;
use crate::compare::experiment::Case;
use crate::compare::summary::{Figures, Summary};
use crate::error::ErrorKind;

use super::notes;
use super::sheet::{Sheet, Table};
use crate::report::number::{bytes, counted, duration, grouped};
use crate::report::origin::Origin;
use crate::report::output::safe;
use crate::search::Goal;

pub fn sheet(experiment: &Experiment, origin: &Origin) -> Sheet {
    let summaries = Summary::of(experiment.cases());
    let has_samples =
        summaries.iter().any(|summary| summary.dictionary_words != summaries[0].dictionary_words);
    let row = |summary: &Summary| {
        let mark = if summary.figures.is_some() && summary.skipped.is_some() { " *" } else { "" };
        let mut row = vec![summary.size.to_string()];
        if has_samples {
            row.push(grouped(summary.dictionary_words as u64));
        }
        row.push(format!("{}{mark}", summary.search));
        row.extend(figures(summary));
        row
    };
    let is_same_case = |one: &Summary, other: &Summary| {
        (one.size, one.dictionary_words) == (other.size, other.dictionary_words)
    };
    let labels: &[&str] =
        if has_samples { &["Size", "Words", "Algorithm"] } else { &["Size", "Algorithm"] };
    let last: &[&str] = if experiment.goal() == Goal::Best { &["Optimal"] } else { &[] };
    let headings =
        [labels, &["Q1", "Median", "Q3", "Paths", "Frontier", "Memory", "Branching"], last];
    let table = Table {
        title: format!(
            "The searches on {}",
            counted(experiment.cases().len() as u64, "case", "cases")
        ),
        labels: labels.len(),
        headings: headings.concat().into_iter().map(String::from).collect(),
        groups: summaries
            .chunk_by(is_same_case)
            .map(|group| group.iter().map(row).collect())
            .collect(),
    };
    Sheet {
        table,
        depths: None,
        notes: [legend(&summaries), findings(experiment, origin)].concat(),
    }
}

fn figures(summary: &Summary) -> Vec<String> {
    let Some(Figures {
        seconds, paths_visited, peak_frontier, peak_bytes, branching_factor, ..
    }) = summary.figures
    else {
        let why = match summary.skipped {
            Some(ErrorKind::Timeout) => "timeout",
            Some(ErrorKind::TooLarge) => "too large",
            _ => "wrong",
        };
        return vec![why.into()];
    };
    let mut row = [seconds.q1, seconds.median, seconds.q3].map(duration).to_vec();
    row.push(grouped(paths_visited.median.round() as u64));
    row.push(grouped(peak_frontier.median.round() as u64));
    row.push(bytes(peak_bytes.median));
    row.push(format!("{:.2}", branching_factor.median));
    if let Some(optimal) = summary.optimal {
        row.push(format!("{optimal} of {}", summary.finished));
    }
    row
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
        "Paths, peak frontier, peak memory and effective branching factor are medians.".into(),
    ];
    if summaries.iter().any(|summary| summary.figures.is_some() && summary.skipped.is_some()) {
        legend.push("A row with * has only the grids that it finished.".into());
    }
    if summaries.iter().any(|summary| summary.optimal.is_some()) {
        legend
            .push("Optimal counts the grids on which it found a word of the highest score.".into());
    }
    legend
}

fn findings(experiment: &Experiment, origin: &Origin) -> Vec<String> {
    let comparisons = experiment.comparisons();
    let mut notes = notes::skips(&comparisons, origin);
    if experiment.was_cancelled() {
        notes.push("It was interrupted, so later cases are missing.".into());
    }
    // One mistake of each search is lesson enough.
    let mut named = Vec::new();
    for Case { comparison, .. } in experiment.cases() {
        for mistake in comparison.mistakes() {
            if !named.contains(&mistake.search()) {
                named.push(mistake.search());
                notes.push(safe(&format!("On the grid {}, {mistake}", comparison.grid())));
            }
        }
    }
    let compared = comparisons.iter().filter(|it| it.check_finished().is_ok()).count();
    if compared == 0 {
        notes.push("Fewer than two searches finished any case, so nothing was compared.".into());
    } else if experiment.agrees() && experiment.goal() == Goal::All {
        let cases = if compared == comparisons.len() {
            "every case".to_owned()
        } else {
            format!("the {} with searches to compare", counted(compared as u64, "case", "cases"))
        };
        notes.push(format!("In {cases}, the words, scores and paths agree."));
    }
    notes.extend(notes::doubts(&comparisons));
    notes.extend(origin.notes.iter().cloned());
    notes
}
