//! `compare`'s figures as a sheet, and as text with a chart.

use std::io::{self, Write};

use ruzzle::Algorithm;
use ruzzle::compare::{Comparison, Measurement};

use super::origin::Origin;
use super::sheet::{Sheet, about_names, skips};
use super::text;
use crate::report::drawing::{self, write_lines};
use crate::report::number::{bytes, duration, grouped, totals};
use crate::report::table::{self, Left, Right};

/// The length that a bar gains for ten times the time.
const BAR_PER_DECADE: f64 = 7.0;

pub fn sheet(comparison: &Comparison) -> Sheet {
    let row = |(algorithm, outcome): &(Algorithm, ruzzle::Result<Measurement>)| {
        let Ok(Measurement { solution, effort, runs, seconds, .. }) = outcome else {
            return vec![algorithm.to_string(), "skipped".into()];
        };
        let counts = [
            solution.word_count() as u64,
            effort.paths_visited(),
            effort.peak_frontier() as u64,
            *runs as u64,
        ];
        let times = [seconds.min, seconds.median, seconds.max].map(duration);
        [
            &[algorithm.to_string()][..],
            &counts.map(grouped),
            &times,
            &[bytes(effort.peak_bytes() as f64)],
        ]
        .concat()
    };
    let verdict = match (comparison.disagreement(), comparison.finished().next()) {
        (Some((one, other)), _) => {
            Some(format!("{one} and {other} DISAGREE on the words, scores or paths."))
        }
        (None, first) => first.map(|(_, Measurement { solution, .. })| {
            format!(
                "The words, scores and paths agree: {}.",
                totals(solution.word_count(), Some(solution.total_score()))
            )
        }),
    };
    let names = about_names(comparison.outcomes().iter().map(|&(algorithm, _)| algorithm));
    Sheet {
        title: format!("The searches on the grid {}", comparison.grid()),
        headings: vec![
            "Algorithm",
            "Words",
            "Paths",
            "Frontier",
            "Runs",
            "Min",
            "Median",
            "Max",
            "Memory",
        ],
        labels: 1,
        groups: vec![comparison.outcomes().iter().map(row).collect()],
        legend: Vec::new(),
        notes: skips([comparison].into_iter()).into_iter().chain(verdict).chain(names).collect(),
    }
}

pub fn write_text(
    out: &mut dyn Write,
    comparison: &Comparison,
    origin: &Origin,
    by_depth: bool,
) -> io::Result<()> {
    write_lines(out, &drawing::numbered(comparison.grid()))?;
    writeln!(out, "\n{}\n", origin.setting)?;
    // The memory would make the table too wide for a terminal, so it goes beside the chart.
    let mut sheet = sheet(comparison);
    sheet.headings.pop();
    sheet.groups.iter_mut().flatten().for_each(|row| row.truncate(sheet.headings.len()));
    text::write_table(out, &sheet)?;
    if comparison.finished().next().is_some() {
        write_chart(out, comparison)?;
        if by_depth {
            write_depths(out, comparison)?;
        }
    }
    text::write_notes(out, &sheet, origin)
}

fn write_chart(out: &mut dyn Write, comparison: &Comparison) -> io::Result<()> {
    // A clock may be too coarse to see a run at all.
    let medians = comparison
        .finished()
        .map(|(algorithm, measured)| (algorithm, measured.seconds.median.max(1e-9)));
    let (fastest, slowest) = medians
        .clone()
        .fold((f64::MAX, 0.0), |(min, max), (_, time)| (time.min(min), time.max(max)));
    let rows = medians.zip(comparison.finished()).map(|((algorithm, time), (_, measured))| {
        let speed = match slowest / time {
            speed if speed < 100.0 => format!("{speed:.1}×"),
            speed => format!("{}×", grouped(speed.round() as u64)),
        };
        let length = 1 + ((time / fastest).log10() * BAR_PER_DECADE).round() as usize;
        vec![
            algorithm.to_string(),
            bytes(measured.effort.peak_bytes() as f64),
            speed,
            "█".repeat(length),
        ]
    });
    table::write(
        out,
        [
            ("Algorithm", Left),
            ("Memory", Right),
            ("Speed", Right),
            ("Median time (log scale)", Left),
        ],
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
