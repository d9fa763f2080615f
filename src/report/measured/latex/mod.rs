//! A sheet and its plots as LaTeX. The file can be `\input`, and also compiles by itself.

mod pgfplots;
mod text;

use std::io::{self, Write};

use super::plot::Figure;
use super::sheet::{Sheet, Table};
use crate::report::origin::Origin;
use text::{escaped, typeset};

/// `\@nodocument` becomes `\relax` once a document has begun.
const START: &str = r"% \input this file in a document with \usepackage{booktabs,pgfplots}, or compile it by itself.
\expandafter\ifx\csname @nodocument\endcsname\relax
  \def\ruzzleend{}
\else
  \documentclass{article}
  \usepackage{booktabs,pgfplots}
  \pgfplotsset{compat=1.15}
  \def\ruzzleend{\end{document}}
  \begin{document}
\fi";

/// A table cannot break between pages, so a longer one is written in parts.
const MOST_ROWS: usize = 36;

pub fn write(
    out: &mut dyn Write,
    sheet: &Sheet,
    figure: &Figure,
    origin: &Origin,
) -> io::Result<()> {
    writeln!(out, "% To repeat it: {}\n{START}", origin.command)?;
    write_table(out, &sheet.table, origin)?;
    if let Some(depths) = &sheet.depths {
        write_table(out, depths, origin)?;
    }
    writeln!(out, r"\begin{{flushleft}}\footnotesize")?;
    for note in &sheet.notes {
        writeln!(out, r"{}\par", typeset(note))?;
    }
    writeln!(out, r"{} To repeat it:\par", escaped(&origin.machine()))?;
    writeln!(out, "\\texttt{{{}}}\n\\end{{flushleft}}", escaped(&origin.command))?;
    pgfplots::write(out, figure)?;
    writeln!(out, r"\ruzzleend")
}

fn write_table(out: &mut dyn Write, table: &Table, origin: &Origin) -> io::Result<()> {
    let alignments = "l".repeat(table.labels) + &"r".repeat(table.headings.len() - table.labels);
    // Without the braces, a row that starts with `[` or `*` would be an argument of the `\\` before it.
    let line = |row: &[String]| {
        format!(r"{{}}{} \\", Vec::from_iter(table.cells(row).map(typeset)).join(" & "))
    };
    let longest_group = table.groups.iter().map(Vec::len).fold(1, usize::max);
    for groups in table.groups.chunks((MOST_ROWS / longest_group).max(1)) {
        start_block(out, "table")?;
        writeln!(
            out,
            r"\caption{{{}. {}.}}\smallskip",
            typeset(&table.title),
            typeset(&origin.setting)
        )?;
        writeln!(out, r"\footnotesize\setlength{{\tabcolsep}}{{3pt}}")?;
        writeln!(out, "\\begin{{tabular}}{{{alignments}}}\n\\toprule\n{}", line(&table.headings))?;
        for group in groups {
            writeln!(out, r"\midrule")?;
            for row in group {
                writeln!(out, "{}", line(row))?;
            }
        }
        writeln!(out, "\\bottomrule\n\\end{{tabular}}")?;
        end_block(out)?;
    }
    Ok(())
}

/// Starts a numbered `table` or `figure` that does not float, so that a document may put it in one that does.
fn start_block(out: &mut dyn Write, kind: &str) -> io::Result<()> {
    writeln!(out, r"\begin{{center}}\begin{{minipage}}{{\linewidth}}\centering")?;
    writeln!(out, r"\expandafter\def\csname @captype\endcsname{{{kind}}}")
}

fn end_block(out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, r"\end{{minipage}}\end{{center}}")
}
