//! A sheet for a terminal.

use std::io::{self, Write};

use super::sheet::{Sheet, Table};
use crate::report::origin::Origin;
use crate::report::table::{self, HEADING, Left, Right};

pub fn write(out: &mut dyn Write, sheet: &Sheet, origin: &Origin) -> io::Result<()> {
    write_title(out, sheet, origin)?;
    write_table(out, &sheet.table)?;
    write_notes(out, sheet, origin)
}

pub(super) fn write_title(out: &mut dyn Write, sheet: &Sheet, origin: &Origin) -> io::Result<()> {
    writeln!(out, "{HEADING}{}{HEADING:#}\n{}\n", sheet.table.title, origin.setting)
}

pub(super) fn write_table(out: &mut dyn Write, table: &Table) -> io::Result<()> {
    let side = |column| if column < table.labels { Left } else { Right };
    let columns = table.headings.iter().enumerate().map(|(at, name)| (name.as_str(), side(at)));
    table::write(out, columns, table.groups.join(&Vec::new()))?;
    writeln!(out)
}

pub(super) fn write_notes(out: &mut dyn Write, sheet: &Sheet, origin: &Origin) -> io::Result<()> {
    for note in &sheet.notes {
        writeln!(out, "{note}")?;
    }
    writeln!(out, "{}\nTo repeat it: {}", origin.machine(), origin.command)
}
