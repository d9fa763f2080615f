//! Any text, as LaTeX that prints it.

use crate::report::number::{THIN_SPACE, with_thin_spaces};

/// For text with numbers, which are then grouped with thin spaces.
pub(super) fn typeset(text: &str) -> String {
    escaped(&with_thin_spaces(text))
}

/// A character that LaTeX's own fonts lack would stop it, so that is given by its number.
pub(super) fn escaped(text: &str) -> String {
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
            '\'' => latex += r"\textquotesingle{}",
            THIN_SPACE => latex += r"\,",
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
