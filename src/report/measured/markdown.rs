//! A sheet in Markdown, with a table as GitHub and Pandoc read it.

use std::io::{self, Write};

use super::sheet::Sheet;
use crate::report::origin::Origin;

pub fn write(out: &mut dyn Write, sheet: &Sheet, origin: &Origin) -> io::Result<()> {
    writeln!(out, "**{}**\n\n{}.\n", escaped(&sheet.title), escaped(&origin.setting))?;
    let columns = 0..sheet.headings.len();
    let rule = columns.clone().map(|at| if at < sheet.labels { "---" } else { "---:" });
    writeln!(out, "| {} |\n| {} |", sheet.headings.join(" | "), Vec::from_iter(rule).join(" | "))?;
    for row in sheet.groups.iter().flatten() {
        let cells =
            columns.clone().map(|at| row.get(at).map_or(String::new(), |cell| escaped(cell)));
        writeln!(out, "| {} |", Vec::from_iter(cells).join(" | "))?;
    }
    for note in sheet.legend.iter().chain(&sheet.notes) {
        writeln!(out, "\n{}", escaped(note))?;
    }
    // Nothing is special in an indented block.
    writeln!(out, "\n{} To repeat it:\n\n    {}", escaped(&origin.machine()), origin.command)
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
