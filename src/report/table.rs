//! The program's style of table: no lines, two spaces between columns, and bold headings.

use std::io::{self, Write};

use anstyle::Style;
pub use comfy_table::CellAlignment::{Left, Right};
use comfy_table::{CellAlignment, Table, presets};

pub const HEADING: Style = Style::new().bold();

/// A row may be shorter than the headings.
pub fn write<'a>(
    out: &mut dyn Write,
    columns: impl IntoIterator<Item = (&'a str, CellAlignment)>,
    rows: impl IntoIterator<Item = Vec<String>>,
) -> io::Result<()> {
    write_collected(out, Vec::from_iter(columns), Vec::from_iter(rows))
}

/// It is not generic, so that it is compiled once.
fn write_collected(
    out: &mut dyn Write,
    columns: Vec<(&str, CellAlignment)>,
    rows: Vec<Vec<String>>,
) -> io::Result<()> {
    let (headings, alignments): (Vec<_>, Vec<_>) = columns.into_iter().unzip();
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_header(headings).add_rows(rows);
    for (column, alignment) in table.column_iter_mut().zip(alignments) {
        column.set_padding((0, 2)).set_cell_alignment(alignment);
    }
    for (number, line) in table.lines().enumerate() {
        let style = if number == 0 { HEADING } else { Style::new() };
        writeln!(out, "{style}{}{style:#}", line.trim_end())?;
    }
    Ok(())
}
