//! A sheet as a piece of HTML. It has no script, and takes its look from the page around it.

use std::io::{self, Write};

use super::sheet::Sheet;
use crate::report::origin::Origin;

pub fn write(out: &mut dyn Write, sheet: &Sheet, origin: &Origin) -> io::Result<()> {
    // A notebook would take the text between two `$` for a formula.
    writeln!(out, r#"<div class="tex2jax_ignore mathjax_ignore">"#)?;
    writeln!(out, "<p><b>{}</b><br>{}.</p>", escaped(&sheet.title), escaped(&origin.setting))?;
    write!(out, "<table>\n<thead>")?;
    write_row(out, sheet, "th", &sheet.headings)?;
    writeln!(out, "</thead>")?;
    for group in &sheet.groups {
        writeln!(out, "<tbody>")?;
        for row in group {
            write_row(out, sheet, "td", row)?;
        }
        writeln!(out, "</tbody>")?;
    }
    writeln!(out, "</table>")?;
    for note in sheet.legend.iter().chain(&sheet.notes) {
        writeln!(out, "<p>{}</p>", escaped(note))?;
    }
    let machine = escaped(&origin.machine());
    writeln!(
        out,
        "<p>{machine} To repeat it: <code>{}</code></p>\n</div>",
        escaped(&origin.command)
    )
}

fn write_row(
    out: &mut dyn Write,
    sheet: &Sheet,
    tag: &str,
    cells: &[impl AsRef<str>],
) -> io::Result<()> {
    write!(out, "<tr>")?;
    for column in 0..sheet.headings.len() {
        let side = if column < sheet.labels { "left" } else { "right" };
        let text = escaped(cells.get(column).map_or("", AsRef::as_ref));
        write!(out, r#"<{tag} style="text-align: {side}">{text}</{tag}>"#)?;
    }
    writeln!(out, "</tr>")
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
