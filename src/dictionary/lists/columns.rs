//! Finds the word in a line of a list, and tells a header from a line with a word.

use crate::text::BYTE_ORDER_MARK;

const COLUMN_SEPARATORS: [char; 3] = ['\t', ',', ';'];

/// A line without its padding and comment, or `None` if nothing is left.
pub(super) fn content(line: &str) -> Option<&str> {
    let line = line.trim_matches(is_padding);
    let comment = line
        .match_indices('#')
        .map(|(at, _)| at)
        .find(|&at| at == 0 || line[..at].ends_with(char::is_whitespace));
    let line = line[..comment.unwrap_or(line.len())].trim_end();
    // Spreadsheets write empty rows as bare separators, and may declare the separator first.
    let is_empty = line.chars().all(|c| COLUMN_SEPARATORS.contains(&c) || c == '"' || c == ' ');
    (!is_empty && !line.starts_with("\"#") && !line.starts_with("sep=")).then_some(line)
}

/// The entry that a line's content starts with. It may not be playable.
pub(super) fn entry(content: &str) -> &str {
    if let Some((quoted, after)) = content.strip_prefix('"').and_then(|rest| rest.split_once('"'))
        && without_numbers(first_column(after)).is_empty()
    {
        return quoted.trim_matches(is_padding);
    }
    match without_numbers(first_column(content)) {
        "" => content,
        word => word,
    }
}

/// Whether `line` has text in a column where the lines after it have numbers.
pub(super) fn is_header(line: &str, later: &[String]) -> bool {
    let names = columns(line);
    let later: Vec<Vec<&str>> = later.iter().map(|line| columns(line)).collect();
    let heads_numbers = |(column, name): (usize, &&str)| {
        let cells = later.iter().filter_map(|row| row.get(column)).filter(|cell| !cell.is_empty());
        let (numbers, others): (Vec<&&str>, Vec<_>) = cells.partition(|cell| is_number(cell));
        // A few cells may say `n/a`.
        !name.is_empty() && !is_number(name) && numbers.len() > others.len()
    };
    names.len() > 1 && names.iter().enumerate().any(heads_numbers)
}

fn columns(line: &str) -> Vec<&str> {
    // A comma in a file with tabs or semicolons is a decimal mark, or part of a cell.
    let cells: Vec<&str> = match ['\t', ';', ','].into_iter().find(|&c| line.contains(c)) {
        Some(separator) => line.split(separator).collect(),
        None => line.split_whitespace().collect(),
    };
    cells.into_iter().map(|cell| cell.trim().trim_matches('"')).collect()
}

fn first_column(content: &str) -> &str {
    content.split(COLUMN_SEPARATORS).next().unwrap_or_default()
}

/// Drops the counts that a frequency list puts after a space.
fn without_numbers(column: &str) -> &str {
    let mut column = column.trim_end();
    while let Some((before, last)) = column.rsplit_once(char::is_whitespace)
        && is_number(last)
    {
        column = before.trim_end();
    }
    column
}

fn is_number(text: &str) -> bool {
    let in_number = |c: char| c.is_numeric() || c.is_whitespace() || "+-.,'%eE".contains(c);
    text.contains(char::is_numeric) && !text.starts_with(['e', 'E']) && text.chars().all(in_number)
}

fn is_padding(character: char) -> bool {
    // Old DOS files end with the last of these.
    character.is_whitespace() || matches!(character, BYTE_ORDER_MARK | '\u{200b}' | '\u{1a}')
}
