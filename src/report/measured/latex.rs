//! A sheet as a LaTeX document, which needs only what comes with LaTeX itself.

use std::io::{self, Write};

use super::sheet::Sheet;
use crate::report::origin::Origin;

const PREAMBLE: &str = r"\documentclass{article}
\usepackage[margin=2cm]{geometry}
\usepackage{longtable}
% In one chunk, the columns line up on the first run.
\setcounter{LTchunksize}{5000}
\pagestyle{empty}
\begin{document}
% To use the table in your own report, copy from here to the end, and load longtable.";

pub fn write(out: &mut dyn Write, sheet: &Sheet, origin: &Origin) -> io::Result<()> {
    let count = sheet.headings.len();
    let alignments = "l".repeat(sheet.labels) + &"r".repeat(count - sheet.labels);
    writeln!(out, "{PREAMBLE}\n\\begin{{longtable}}{{{alignments}}}")?;
    writeln!(out, "\\caption{{{}. {}.}} \\\\", escaped(&sheet.title), escaped(&origin.setting))?;
    writeln!(out, "\\hline\n{} \\\\", sheet.headings.join(" & "))?;
    for group in &sheet.groups {
        writeln!(out, r"\hline")?;
        for row in group {
            let cells =
                (0..count).map(|at| row.get(at).map_or(String::new(), |cell| escaped(cell)));
            writeln!(out, r"{} \\", Vec::from_iter(cells).join(" & "))?;
        }
    }
    writeln!(out, "\\hline\n\\end{{longtable}}\n\\begin{{flushleft}}\\small")?;
    for note in sheet.legend.iter().chain(&sheet.notes) {
        writeln!(out, "{}\\par", escaped(note))?;
    }
    writeln!(
        out,
        "{} To repeat it:\\par\n\\texttt{{{}}}",
        escaped(&origin.machine()),
        escaped(&origin.command)
    )?;
    writeln!(out, "\\end{{flushleft}}\n\\end{{document}}")
}

/// A character that LaTeX's own fonts lack would stop it, so that is given by its number.
fn escaped(text: &str) -> String {
    let mut latex = String::new();
    for (at, character) in text.char_indices() {
        match character {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => latex.extend(['\\', character]),
            '\\' => latex += r"\textbackslash{}",
            '^' => latex += r"\textasciicircum{}",
            '~' => latex += r"\textasciitilde{}",
            '<' => latex += r"\textless{}",
            '>' => latex += r"\textgreater{}",
            '|' => latex += r"\textbar{}",
            'µ' => latex += r"$\mu$",
            '"' if text[..at].ends_with(' ') => latex += "``",
            // Two hyphens would become a dash.
            '-' if text[..at].ends_with('-') => latex += "{}-",
            ' '..='}' | 'À'..='Ï' | 'Ñ'..='Ö' | 'Ø'..='Ý' | 'ß'..='ï' | 'ñ'..='ö' | 'ø'..='ý' => {
                latex.push(character)
            }
            _ => latex += &format!("[U+{:04X}]", u32::from(character)),
        }
    }
    latex
}
