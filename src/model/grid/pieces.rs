//! Cuts a grid's text into rows, and a row into the pieces between its separators.

use crate::columns::Splitter;
use crate::error::{Cause, Error, Result};
use crate::text::excerpt;

/// What spreadsheets and tables put between cells.
pub(super) const CELL_SEPARATORS: [char; 4] = [';', ',', '|', '\t'];

/// The rows that have something in them.
pub(super) fn rows(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    let rows = std::iter::from_fn(move || {
        let (row, after) = split_at_row_end(rest?).unzip();
        row.or(std::mem::replace(&mut rest, after))
    });
    rows.filter(|row| !row.chars().all(separates))
}

/// The first row and what follows it, if anything ends that row. The `/` of `[U/M]` does not.
fn split_at_row_end(text: &str) -> Option<(&str, &str)> {
    let mut tile_end = 0;
    for (at, character) in text.char_indices() {
        match character {
            '[' => {
                let end = text[at + 1..].find(|c| matches!(c, '[' | ']') || separates(c));
                let end = end.map(|end| at + 1 + end).filter(|&end| text[end..].starts_with(']'));
                tile_end = end.unwrap_or(at);
            }
            '/' | '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' if at >= tile_end => {
                return Some((&text[..at], &text[at + character.len_utf8()..]));
            }
            _ => {}
        }
    }
    None
}

/// Whether some `/` ends a row.
pub(super) fn has_slashed_row(text: &str) -> bool {
    text.matches('/').count() > rows(text).map(|row| row.matches('/').count()).sum()
}

pub(crate) fn pieces(row: &str) -> impl Iterator<Item = &str> {
    row.split(separates).filter(|piece| !piece.is_empty())
}

pub(super) fn separates(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, ',' | ';' | '|' | '"' | '\u{200b}' | '\u{feff}')
}

pub(super) fn row_name(number: usize, row: &str) -> String {
    format!("row {number} (`{}`)", excerpt(row))
}

/// Refuses a gap between separators, which would otherwise shift the tiles after it. A column that
/// is empty on each of several lines is no gap.
pub(super) fn check_no_empty_cell(text: &str) -> Result<()> {
    if !text.bytes().any(|byte| CELL_SEPARATORS.contains(&byte.into())) {
        return Ok(());
    }
    let is_filled = |cell: &str| !cell.chars().all(separates);
    let lines: Vec<&str> = text.lines().filter(|line| is_filled(line)).collect();
    let divides = |&mark: &char| {
        lines.iter().any(|line| line.split(mark).filter(|cell| is_filled(cell)).count() > 1)
    };
    let Some(separator) = CELL_SEPARATORS.into_iter().find(divides) else { return Ok(()) };
    let mut splitter = Splitter::default();
    let mut filled = |line: &str| -> Vec<bool> {
        // Building the CSV reader would take longer than solving the grid.
        if line.contains('"') {
            splitter.split(line, separator as u8).iter().map(|cell| is_filled(cell)).collect()
        } else {
            line.split(separator).map(is_filled).collect()
        }
    };
    let table: Vec<Vec<bool>> = lines.iter().map(|line| filled(line)).collect();
    let mut is_used = vec![false; table.iter().map(Vec::len).max().unwrap_or(0)];
    for row in &table {
        for (col, &is_filled) in row.iter().enumerate() {
            is_used[col] |= is_filled;
        }
    }
    if lines.len() == 1
        && let Some(first) = is_used.iter().position(|&is_used| is_used)
        && let Some(last) = is_used.iter().rposition(|&is_used| is_used)
    {
        is_used[first..last].fill(true);
    }
    for ((row, line), number) in table.iter().zip(lines).zip(1..) {
        if let Some(col) = (0..row.len()).find(|&col| !row[col] && is_used[col]) {
            return Err(empty_cell(col).at(row_name(number, line)).in_row(number - 1));
        }
    }
    Ok(())
}

pub(super) fn empty_cell(col: usize) -> Error {
    Error::input(Cause::EmptyCell, format!("cell {} is empty; write `.` for a hole", col + 1))
        .in_col(col)
}

/// Tells JSON from text that starts with a tile such as `[QU]`.
pub(super) fn is_json(text: &str) -> bool {
    let inside_array = text.strip_prefix('[').map(str::trim_start);
    text.starts_with('{') || inside_array.is_some_and(|inside| inside.starts_with(['"', '[', ']']))
}
