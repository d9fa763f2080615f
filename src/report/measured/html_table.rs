//! A sheet as a piece of HTML. It has no script, and takes its look from the page around it.

use std::io::{self, Write};

use super::sheet::{Sheet, Table};
use crate::report::html::escaped;
use crate::report::origin::Origin;

pub fn write(out: &mut dyn Write, sheet: &Sheet, origin: &Origin) -> io::Result<()> {
    // A notebook would take the text between two `$` for a formula.
    writeln!(out, r#"<div class="tex2jax_ignore mathjax_ignore">"#)?;
    writeln!(
        out,
        "<p><b>{}</b><br>{}.</p>",
        escaped(&sheet.table.title),
        escaped(&origin.setting)
    )?;
    write_table(out, &sheet.table)?;
    if let Some(depths) = &sheet.depths {
        writeln!(out, "<p><b>{}</b></p>", depths.title)?;
        write_table(out, depths)?;
    }
    for note in &sheet.notes {
        writeln!(out, "<p>{}</p>", escaped(note))?;
    }
    let machine = escaped(&origin.machine());
    writeln!(
        out,
        "<p>{machine} To repeat it: <code>{}</code></p>\n</div>",
        escaped(&origin.command)
    )
}

fn write_table(out: &mut dyn Write, table: &Table) -> io::Result<()> {
    write!(out, "<table>\n<thead>")?;
    write_row(out, table, "th", &table.headings)?;
    writeln!(out, "</thead>")?;
    for group in &table.groups {
        writeln!(out, "<tbody>")?;
        for row in group {
            write_row(out, table, "td", row)?;
        }
        writeln!(out, "</tbody>")?;
    }
    writeln!(out, "</table>")
}

fn write_row(out: &mut dyn Write, table: &Table, tag: &str, row: &[String]) -> io::Result<()> {
    write!(out, "<tr>")?;
    for (column, cell) in table.cells(row).enumerate() {
        let side = if column < table.labels { "left" } else { "right" };
        write!(out, r#"<{tag} style="text-align: {side}">{}</{tag}>"#, escaped(cell))?;
    }
    writeln!(out, "</tr>")
}
