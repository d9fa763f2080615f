//! `compare`'s figures as a sheet, and as text with a chart.

use std::io::{self, Write};

use ruzzle::Algorithm;
use ruzzle::compare::{Comparison, Measurement};

use super::origin::Origin;
use super::sheet::{Sheet, about_names, skips};
use super::text;
use crate::console::terminal::Screen;
use crate::report::drawing::{self, FAINT, write_lines};
use crate::report::number::{bytes, duration, grouped, totals};
use crate::report::table::{self, HEADING, Left, Right};

/// The length that a bar gains for ten times the time.
const BAR_PER_DECADE: f64 = 7.0;
const SHORT_BAR_PER_DECADE: f64 = 2.0;

pub fn sheet(comparison: &Comparison) -> Sheet {
    let row = |(algorithm, outcome): &(Algorithm, ruzzle::Result<Measurement>)| {
        let Ok(Measurement { solution, effort, runs, seconds, .. }) = outcome else {
            return vec![algorithm.to_string(), "skipped".into()];
        };
        vec![
            algorithm.to_string(),
            grouped(solution.word_count() as u64),
            grouped(effort.paths_visited()),
            grouped(effort.peak_frontier() as u64),
            grouped(*runs as u64),
            duration(seconds.min),
            duration(seconds.median),
            duration(seconds.max),
            bytes(effort.peak_bytes() as f64),
        ]
    };
    let mut notes = skips([comparison].into_iter());
    if let Some((one, other)) = comparison.disagreement() {
        notes.push(format!("{one} and {other} DISAGREE on the words, scores or paths."));
    } else if let Some((_, Measurement { solution, .. })) = comparison.finished().next() {
        let totals = totals(solution.word_count(), Some(solution.total_score()));
        notes.push(format!("The words, scores and paths agree: {totals}."));
    }
    notes.extend(about_names(comparison.outcomes().iter().map(|&(algorithm, _)| algorithm)));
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
        notes,
    }
}

/// A screen that is too low for the whole report gets one table in place of two.
pub fn write_text(
    out: &mut dyn Write,
    comparison: &Comparison,
    origin: &Origin,
    by_depth: bool,
    screen: Option<Screen>,
) -> io::Result<()> {
    let write_all = |out: &mut dyn Write| write_whole(out, comparison, origin, by_depth);
    if by_depth || screen.is_none_or(|screen| screen.has_room_for(write_all)) {
        write_all(out)
    } else {
        write_brief(out, comparison, origin)
    }
}

fn write_brief(out: &mut dyn Write, comparison: &Comparison, origin: &Origin) -> io::Result<()> {
    let sheet = sheet(comparison);
    writeln!(out, "{HEADING}{}{HEADING:#}\n{}\n", sheet.title, origin.setting)?;
    let scale = TimeScale::of(comparison);
    let mut rows = Vec::new();
    for (algorithm, outcome) in comparison.outcomes() {
        let Ok(measured) = outcome else {
            rows.push(vec![algorithm.to_string(), "skipped".into()]);
            continue;
        };
        rows.push(vec![
            algorithm.to_string(),
            grouped(measured.effort.paths_visited()),
            grouped(measured.effort.peak_frontier() as u64),
            bytes(measured.effort.peak_bytes() as f64),
            duration(measured.seconds.median),
            scale.speed(measured),
            scale.bar(measured, SHORT_BAR_PER_DECADE),
        ]);
    }
    table::write(
        out,
        [
            ("Algorithm", Left),
            ("Paths", Right),
            ("Frontier", Right),
            ("Memory", Right),
            ("Median", Right),
            ("Speed", Right),
            ("Time (log)", Left),
        ],
        rows,
    )?;
    writeln!(
        out,
        "{FAINT}A taller window or a pipe also gets the runs, and their least and most time.{FAINT:#}"
    )?;
    text::write_notes(out, &sheet, origin)
}

fn write_whole(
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
    for row in sheet.groups.iter_mut().flatten() {
        row.truncate(sheet.headings.len());
    }
    text::write_table(out, &sheet)?;
    if comparison.finished().next().is_some() {
        write_chart(out, comparison)?;
        if by_depth {
            write_depths(out, comparison)?;
        }
    }
    text::write_notes(out, &sheet, origin)
}

/// The least and the most of the median times.
struct TimeScale {
    fastest: f64,
    slowest: f64,
}

impl TimeScale {
    fn of(comparison: &Comparison) -> Self {
        let mut scale = Self { fastest: f64::MAX, slowest: 0.0 };
        for (_, measured) in comparison.finished() {
            scale.fastest = scale.fastest.min(median(measured));
            scale.slowest = scale.slowest.max(median(measured));
        }
        scale
    }

    fn speed(&self, measured: &Measurement) -> String {
        let speed = self.slowest / median(measured);
        if speed < 100.0 {
            format!("{speed:.1}×")
        } else {
            format!("{}×", grouped(speed.round() as u64))
        }
    }

    fn bar(&self, measured: &Measurement, per_decade: f64) -> String {
        let decades = (median(measured) / self.fastest).log10();
        "█".repeat(1 + (decades * per_decade).round() as usize)
    }
}

/// A clock may be too coarse to see a run at all.
fn median(measured: &Measurement) -> f64 {
    measured.seconds.median.max(1e-9)
}

fn write_chart(out: &mut dyn Write, comparison: &Comparison) -> io::Result<()> {
    let scale = TimeScale::of(comparison);
    let mut rows = Vec::new();
    for (algorithm, measured) in comparison.finished() {
        rows.push(vec![
            algorithm.to_string(),
            bytes(measured.effort.peak_bytes() as f64),
            scale.speed(measured),
            scale.bar(measured, BAR_PER_DECADE),
        ]);
    }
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
    let mut columns = vec![("Depth", Right)];
    for (algorithm, _) in comparison.finished() {
        columns.push((algorithm.name(), Right));
    }
    let mut rows = Vec::new();
    for depth in 1..=comparison.deepest() {
        let mut row = vec![grouped(depth as u64)];
        for (_, measured) in comparison.finished() {
            row.push(grouped(measured.effort.paths_at_depth(depth)));
        }
        rows.push(row);
    }
    table::write(out, columns, rows)?;
    writeln!(out)
}
