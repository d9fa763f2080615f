//! Finds the columns of a list from its first lines, and tells a header from a line with a word.

use super::lines::is_padding;
use crate::columns::Splitter;

const SEPARATORS: [u8; 3] = [b'\t', b',', b';'];

pub(super) struct Columns {
    /// The one that most lines have, if any.
    separator: Option<u8>,
    /// Whether most lines start with a count, a rank or an empty column.
    pub has_numbers_first: bool,
    splitter: Splitter,
}

impl Columns {
    pub fn of(opening: &[String]) -> Self {
        let most = |has: &dyn Fn(&str) -> bool| {
            2 * opening.iter().filter(|line| has(line)).count() > opening.len()
        };
        let separator = if most(&|line| line.trim().contains('\t')) {
            Some(b'\t')
        } else {
            let is_in_most = |&mark: &u8| most(&|line| line.contains(char::from(mark)));
            // A comma or semicolon after another separator is part of a cell.
            let times_first = |&mark: &u8| {
                opening.iter().filter(|line| first_separator(line) == Some(mark)).count()
            };
            SEPARATORS[1..].iter().copied().filter(is_in_most).max_by_key(times_first)
        };
        let has_numbers_first = most(&|line| {
            let first = line.trim_matches(is_padding).split_once([' ', '\t', ',', ';']);
            first.is_some_and(|(piece, _)| !is_text(piece.trim_matches('"')))
        });
        Self { separator, has_numbers_first, splitter: Splitter::default() }
    }

    /// The cells of a line, by the separator of the whole list.
    pub fn cells(&mut self, line: &str) -> Vec<String> {
        match self.separator {
            Some(separator) => self.splitter.split(line, separator),
            None => {
                let cells = self.splitter.split(&line.replace(char::is_whitespace, " "), b' ');
                cells.into_iter().filter(|cell| !cell.is_empty()).collect()
            }
        }
    }

    /// The cells of a line by its own separator, which is never a space: `ad hoc` is one entry.
    pub fn own_cells(&mut self, line: &str) -> Vec<String> {
        let line = line.trim_matches(is_padding);
        let separator = first_separator(line).or(self.separator).unwrap_or(b'\t');
        self.splitter.split(line, separator)
    }

    /// Whether the list is a table of tabs, commas or semicolons.
    pub fn has_separator(&self) -> bool {
        self.separator.is_some()
    }

    /// Whether `line` has text in a column where the lines after it have numbers.
    pub fn is_header(&mut self, line: &str, later: &[String]) -> bool {
        let names = self.cells(line);
        let later: Vec<Vec<String>> = later.iter().map(|line| self.cells(line)).collect();
        let heads_numbers = |(column, name): (usize, &String)| {
            let cells = later.iter().map(|row| row.get(column));
            let numbers = cells.clone().flatten().filter(|cell| is_number(cell)).count();
            // A few cells may say `n/a`, and a column of row numbers may have no name.
            let others = cells.filter(|cell| cell.is_none_or(|cell| is_text(cell))).count();
            numbers > others && (is_text(name) || column == 0 && name.is_empty())
        };
        names.len() > 1 && names.iter().enumerate().any(heads_numbers)
    }
}

/// The first separator that is not within a quoted first cell, and is not a decimal comma.
fn first_separator(line: &str) -> Option<u8> {
    let bytes = line.as_bytes();
    let start = line.strip_prefix('"').and_then(|rest| rest.find('"')).unwrap_or(0);
    let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    let is_decimal =
        |at: usize| bytes[at] == b',' && is_digit(at.wrapping_sub(1)) && is_digit(at + 1);
    (start..bytes.len())
        .find(|&at| SEPARATORS.contains(&bytes[at]) && !is_decimal(at))
        .map(|at| bytes[at])
}

/// A cell without its padding, and without the counts that a frequency list puts beside a word.
pub(super) fn text_of(cell: &str, has_numbers_first: bool) -> &str {
    let mut text = cell.trim_matches(is_padding);
    while let Some((before, last)) = text.rsplit_once(char::is_whitespace)
        && is_number(last)
    {
        text = before.trim_end();
    }
    while let Some((first, after)) = text.split_once(char::is_whitespace)
        && has_numbers_first
        && is_number(first)
    {
        text = after.trim_start();
    }
    // CSV takes a quote after a space for part of the cell.
    text.strip_prefix('"').and_then(|text| text.strip_suffix('"')).unwrap_or(text)
}

pub(super) fn is_text(cell: &str) -> bool {
    !cell.chars().all(is_padding) && !is_number(cell)
}

fn is_number(text: &str) -> bool {
    let text = text.trim().trim_matches('"');
    let in_number = |c: char| c.is_numeric() || c.is_whitespace() || "+-.,'%eE):".contains(c);
    text.contains(char::is_numeric) && !text.starts_with(['e', 'E']) && text.chars().all(in_number)
}

/// The numbers of a row, be they in cells of their own or beside a word.
pub(super) fn numbers_in(row: &[String]) -> impl DoubleEndedIterator<Item = f64> {
    let pieces = row.iter().flat_map(|cell| {
        let is_whole = is_number(cell);
        cell.split(move |c: char| !is_whole && c.is_whitespace())
    });
    pieces.filter(|piece| is_number(piece)).filter_map(value_of)
}

/// Reads `1234.5` however its digits are grouped, and with a decimal comma too.
fn value_of(number: &str) -> Option<f64> {
    const GROUP_DIGITS: usize = 3;
    let number = number.replace(|c: char| c.is_whitespace() || "'%\"".contains(c), "");
    let (whole, fraction) = match number.rsplit_once(['.', ',']) {
        Some((whole, last)) if last.len() != GROUP_DIGITS || whole == "0" => (whole, last),
        _ => (number.as_str(), ""),
    };
    format!("{}.{fraction}", whole.replace(['.', ','], "")).parse().ok()
}
