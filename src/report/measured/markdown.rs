//! A sheet in Markdown, with a table as GitHub and Pandoc read it.

use std::io::{self, Write};

use super::sheet::{Sheet, Table};
use crate::report::origin::Origin;

pub fn write(out: &mut dyn Write, sheet: &Sheet, origin: &Origin) -> io::Result<()> {
    writeln!(out, "**{}**\n\n{}.\n", escaped(&sheet.table.title), escaped(&origin.setting))?;
    write_table(out, &sheet.table)?;
    if let Some(depths) = &sheet.depths {
        writeln!(out, "\n**{}**\n", depths.title)?;
        write_table(out, depths)?;
    }
    for note in &sheet.notes {
        writeln!(out, "\n{}", escaped(note))?;
    }
    // Nothing is special in an indented block.
    writeln!(out, "\n{} To repeat it:\n\n    {}", escaped(&origin.machine()), origin.command)
}

fn write_table(out: &mut dyn Write, table: &Table) -> io::Result<()> {
    let line = |row: &[String]| Vec::from_iter(table.cells(row).map(escaped)).join(" | ");
    let rule = (0..table.headings.len()).map(|at| if at < table.labels { "---" } else { "---:" });
    writeln!(out, "| {} |\n| {} |", line(&table.headings), Vec::from_iter(rule).join(" | "))?;
    for row in table.groups.iter().flatten() {
        writeln!(out, "| {} |", line(row))?;
    }
    Ok(())
}

fn escaped(text: &str) -> String {
    let mut markdown = String::new();
    for character in text.chars() {
        if r"\`*_[]<>|~&$".contains(character) {
            markdown.push('\\');
        }
        markdown.push(character);
    }
    markdown
}
