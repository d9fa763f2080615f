//! `compare`'s figures as a sheet, and as text with a chart.

use std::io::{self, Write};

use crate::compare::comparison::Best;
use crate::compare::{Comparison, Measurement, is_out_of_reach};
use crate::error::{Error, Result};
use crate::model::solution::Solution;
use crate::search::{Goal, Search};

use super::sheet::{Sheet, about_names, skips};
use super::text;
use crate::report::drawing::{self, FAINT, write_lines};
use crate::report::number::{bytes, duration, grouped, share, totals};
use crate::report::origin::Origin;
use crate::report::output::{Screen, safe};
use crate::report::table::{self, HEADING, Left, Right};

/// The length that a bar gains for ten times the time.
const BAR_PER_DECADE: f64 = 7.0;
const SHORT_BAR_PER_DECADE: f64 = 2.0;

pub fn sheet(comparison: &Comparison, origin: &Origin) -> Sheet {
    let mut headings = vec!["Algorithm"];
    match comparison.goal() {
        Goal::All => headings.push("Words"),
        Goal::Best => headings.extend(["Best word", "Score"]),
    }
    headings.extend(["Paths", "Frontier", "Runs", "Min", "Median", "Max", "Memory"]);
    let mut notes = skips([comparison].into_iter(), origin);
    notes.extend(findings(comparison));
    notes.extend(origin.notes.iter().cloned());
    notes.extend(about_names(comparison.outcomes().iter().map(|(search, _)| search)));
    Sheet {
        title: format!("The searches on the grid {}", comparison.grid()),
        headings,
        labels: 1,
        groups: vec![
            comparison.outcomes().iter().map(|(search, outcome)| row(search, outcome)).collect(),
        ],
        legend: Vec::new(),
        notes,
    }
}

fn row(search: &Search, outcome: &Result<Measurement>) -> Vec<String> {
    let Measurement { solution, effort, runs, seconds, best } = match outcome {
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

fn unfinished(search: &Search, error: &Error) -> Vec<String> {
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
    let sheet = sheet(comparison, origin);
    writeln!(out, "{HEADING}{}{HEADING:#}\n{}\n", sheet.title, origin.setting)?;
    let scale = TimeScale::of(comparison);
    let mut rows = Vec::new();
    for (search, outcome) in comparison.outcomes() {
        let measured = match outcome {
            Ok(measured) => measured,
            Err(error) => {
                rows.push(unfinished(search, error));
                continue;
            }
        };
        rows.push(vec![
            search.name().to_owned(),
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
    let mut sheet = sheet(comparison, origin);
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
    for (search, measured) in comparison.finished() {
        rows.push(vec![
            search.name().to_owned(),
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
    for (search, _) in comparison.finished() {
        columns.push((search.name(), Right));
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
