//! Sets up the library's reports of `compare`, `experiment` and `trace`, and prints them.

use std::io::{self, Write};

use anyhow::Result;
use ruzzle::compare::Comparison;
use ruzzle::internal::report::timing_doubts;
use ruzzle::report::{Format, Report};

use crate::console::{environment, status, terminal};
use crate::options::Context;

pub fn report(context: &Context) -> Result<Report> {
    Ok(Report::new(&context.dictionary, &context.query.rules)
        .on_kernel(environment::kernel()?)
        .styled(terminal::screen())
        .with_advice(status::advice, "; --steps 0 shows them all"))
}

pub fn print(format: Format, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    if format == Format::Text { terminal::print_text(write) } else { terminal::print_data(write) }
}

/// Notes why the times may be off, for a format that has no sentences. `None` is JSON.
pub fn note_doubts(format: Option<Format>, comparisons: &[&Comparison]) {
    if matches!(format, None | Some(Format::Csv | Format::Svg)) {
        timing_doubts(comparisons).into_iter().for_each(terminal::note);
    }
}
