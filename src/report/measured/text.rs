//! A sheet for a terminal.

use std::io::{self, Write};

use super::sheet::Sheet;
use crate::report::origin::Origin;
use crate::report::table::{self, HEADING, Left, Right};

pub fn write(out: &mut dyn Write, sheet: &Sheet, origin: &Origin) -> io::Result<()> {
    writeln!(out, "{HEADING}{}{HEADING:#}\n{}\n", sheet.title, origin.setting)?;
    write_table(out, sheet)?;
    write_notes(out, sheet, origin)
}

pub(super) fn write_table(out: &mut dyn Write, sheet: &Sheet) -> io::Result<()> {
    let columns = sheet
        .headings
        .iter()
        .enumerate()
        .map(|(at, &name)| (name, if at < sheet.labels { Left } else { Right }));
    table::write(out, columns, sheet.groups.join(&Vec::new()))?;
    writeln!(out)
}

pub(super) fn write_notes(out: &mut dyn Write, sheet: &Sheet, origin: &Origin) -> io::Result<()> {
    for note in sheet.legend.iter().chain(&sheet.notes) {
        writeln!(out, "{note}")?;
    }
    writeln!(out, "{}\nTo repeat it: {}", origin.machine(), origin.command)
}
