//! A comparison for a terminal: its table, and a chart of its times.

use std::io::{self, Write};

use super::comparison::unfinished;
use super::sheet::Sheet;
use super::text;
use crate::compare::{Comparison, Measurement};
use crate::report::drawing::{self, FAINT, write_lines};
use crate::report::number::{bytes, duration, grouped};
use crate::report::origin::Origin;
use crate::report::output::Screen;
use crate::report::table::{self, Left, Right};

/// The length that a bar gains for ten times the time.
const BAR_PER_DECADE: f64 = 7.0;
const SHORT_BAR_PER_DECADE: f64 = 2.0;

/// A screen that is too low for the whole report gets one table in place of two.
pub fn write(
    out: &mut dyn Write,
    comparison: &Comparison,
    sheet: &Sheet,
    origin: &Origin,
    screen: Option<Screen>,
) -> io::Result<()> {
    let write_all = |out: &mut dyn Write| write_whole(out, comparison, sheet, origin);
    if sheet.depths.is_some() || screen.is_none_or(|screen| screen.has_room_for(write_all)) {
        write_all(out)
    } else {
        write_brief(out, comparison, sheet, origin)
    }
}

fn write_brief(
    out: &mut dyn Write,
    comparison: &Comparison,
    sheet: &Sheet,
    origin: &Origin,
) -> io::Result<()> {
    text::write_title(out, sheet, origin)?;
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
    text::write_notes(out, sheet, origin)
}

fn write_whole(
    out: &mut dyn Write,
    comparison: &Comparison,
    sheet: &Sheet,
    origin: &Origin,
) -> io::Result<()> {
    write_lines(out, &drawing::numbered(comparison.grid()))?;
    writeln!(out, "\n{}\n", origin.setting)?;
    // The memory would make the table too wide for a terminal, so it goes beside the chart.
    let mut table = sheet.table.clone();
    table.headings.pop();
    for row in table.groups.iter_mut().flatten() {
        row.truncate(table.headings.len());
    }
    text::write_table(out, &table)?;
    if comparison.finished().next().is_some() {
        write_chart(out, comparison)?;
    }
    if let Some(depths) = &sheet.depths {
        text::write_table(out, depths)?;
    }
    text::write_notes(out, sheet, origin)
}

/// The median times that the others are measured against.
struct TimeScale {
    /// That of the first search that was named, among those that finished.
    first: f64,
    fastest: f64,
}

impl TimeScale {
    fn of(comparison: &Comparison) -> Self {
        let mut times = comparison.finished().map(|(_, measured)| median(measured));
        let first = times.next().unwrap_or_default();
        Self { first, fastest: times.fold(first, f64::min) }
    }

    fn speed(&self, measured: &Measurement) -> String {
        let speed = self.first / median(measured);
        if speed >= 100.0 {
            return format!("{}×", grouped(speed.round() as u64));
        }
        // A speed below 1 still gets two significant digits.
        let decimals = (1.0 - speed.log10().floor()).max(1.0) as usize;
        format!("{speed:.decimals$}×")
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
