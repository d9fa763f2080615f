//! `compare`'s report for people: the figures, a chart, and whether the algorithms agree.

use std::io::{self, Write};

use ruzzle::compare::{Comparison, Measurement};
use ruzzle::{Dictionary, Rules};

use super::drawing::{self, write_lines};
use super::number::{duration, grouped, totals};
use super::phrases::setting;
use super::table::{self, Left, Right};
use crate::status;

/// The length that a bar gains for ten times the time.
const BAR_PER_DECADE: f64 = 8.0;

pub fn write(
    out: &mut dyn Write,
    comparison: &Comparison,
    dictionary: &Dictionary,
    rules: &Rules,
    by_depth: bool,
) -> io::Result<()> {
    write_lines(out, &drawing::numbered(comparison.grid()))?;
    writeln!(out, "\n{}\n", setting(dictionary, rules))?;
    write_figures(out, comparison)?;
    let first = comparison.finished().next();
    if first.is_some() {
        write_chart(out, comparison)?;
        if by_depth {
            write_depths(out, comparison)?;
        }
    }
    for (algorithm, outcome) in comparison.outcomes() {
        if let Err(error) = outcome {
            writeln!(out, "Skipped {algorithm}: {error}{}.", status::advice(error))?;
        }
    }
    match (comparison.disagreement(), first) {
        (Some((one, other)), _) => {
            writeln!(out, "{one} and {other} DISAGREE on the words, scores or paths.")
        }
        (None, Some((_, Measurement { solution, .. }))) => {
            let totals = totals(solution.word_count(), Some(solution.total_score()));
            writeln!(out, "The words, scores and paths agree: {totals}.")
        }
        (None, None) => Ok(()),
    }
}

fn write_figures(out: &mut dyn Write, comparison: &Comparison) -> io::Result<()> {
    let figures = ["Words", "Paths", "Frontier", "Runs", "Min", "Median", "Max"];
    let rows = comparison.outcomes().iter().map(|(algorithm, outcome)| {
        let Ok(Measurement { solution, effort, runs, seconds, .. }) = outcome else {
            return vec![algorithm.to_string(), "skipped".into()];
        };
        let counts = [
            solution.word_count() as u64,
            effort.paths_visited(),
            effort.peak_frontier() as u64,
            *runs as u64,
        ];
        let times = [seconds.min, seconds.median, seconds.max];
        [&[algorithm.to_string()][..], &counts.map(grouped), &times.map(duration)].concat()
    });
    table::write(
        out,
        [("Algorithm", Left)].into_iter().chain(figures.map(|name| (name, Right))),
        rows,
    )?;
    writeln!(out)
}

fn write_chart(out: &mut dyn Write, comparison: &Comparison) -> io::Result<()> {
    // A clock may be too coarse to see a run at all.
    let medians = comparison
        .finished()
        .map(|(algorithm, measured)| (algorithm, measured.seconds.median.max(1e-9)));
    let (fastest, slowest) = medians
        .clone()
        .fold((f64::MAX, 0.0), |(min, max), (_, time)| (time.min(min), time.max(max)));
    let rows = medians.map(|(algorithm, time)| {
        let speed = match slowest / time {
            speed if speed < 100.0 => format!("{speed:.1}×"),
            speed => format!("{}×", grouped(speed.round() as u64)),
        };
        let length = 1 + ((time / fastest).log10() * BAR_PER_DECADE).round() as usize;
        vec![algorithm.to_string(), speed, "█".repeat(length)]
    });
    table::write(
        out,
        [("Algorithm", Left), ("Speed", Right), ("Median time (log scale)", Left)],
        rows,
    )?;
    writeln!(out)
}

fn write_depths(out: &mut dyn Write, comparison: &Comparison) -> io::Result<()> {
    let names = comparison.finished().map(|(algorithm, _)| algorithm.name());
    let rows = (1..=comparison.deepest()).map(|depth| {
        let counts =
            comparison.finished().map(|(_, measured)| measured.effort.paths_at_depth(depth));
        [depth as u64].into_iter().chain(counts).map(grouped).collect()
    });
    table::write(out, ["Depth"].into_iter().chain(names).map(|name| (name, Right)), rows)?;
    writeln!(out)
}
