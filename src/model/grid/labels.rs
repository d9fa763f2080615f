//! Takes away the numbers of rows and columns that pandas, R and spreadsheets put around a grid.

use super::pieces::{pieces, separates};

/// Removes the labels of rows and columns. No tile starts with a digit, so no tile is lost.
pub(super) fn without_labels(mut lines: Vec<&str>) -> Vec<&str> {
    let labelled_rows = Vec::from_iter(lines.iter().rev().map_while(|line| split_row_label(line)));
    let (numbers, mut rows): (Vec<_>, Vec<_>) = labelled_rows.into_iter().rev().unzip();
    if !are_consecutive(&numbers) {
        rows.clear();
    }
    lines.truncate(lines.len() - rows.len());
    if rows.is_empty() {
        // The headings come first, or after a title.
        if let Some(index) = lines.iter().take(2).position(|line| numbers_the_columns(line)) {
            lines.remove(index);
        }
    } else {
        // Above labelled rows, any headings leave the labels' own column empty.
        lines.pop_if(|line| line.starts_with(separates) || numbers_the_columns(line));
    }
    lines.extend(rows);
    lines
}

/// A row's number, and the tiles after it. R prints the number as `[1,]`.
fn split_row_label(line: &str) -> Option<(usize, &str)> {
    let label_start = line.trim_start_matches(|c| separates(c) || c == '[');
    let rest = label_start.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = label_start[..label_start.len() - rest.len()].parse().ok()?;
    // The separator after the label stays, so that an empty first cell can still be seen.
    let rest = rest.strip_prefix(",]").or(rest.strip_prefix('"')).unwrap_or(rest);
    let has_tiles = pieces(rest).any(|piece| piece.parse::<usize>().is_err());
    (rest.starts_with(separates) && has_tiles).then_some((number, rest))
}

/// Whether a line is like `0,1,2`, `V1,V2,V3` or `[,1] [,2] [,3]`.
fn numbers_the_columns(line: &str) -> bool {
    let mut numbers = Vec::new();
    for heading in pieces(line).filter(|&piece| piece != "[") {
        let number = heading.trim_start_matches(|c: char| c.is_alphabetic() || c == '_');
        match number.trim_end_matches(']').parse() {
            Ok(number) => numbers.push(number),
            Err(_) => return false,
        }
    }
    // A first line `1 2` is the size of a grid.
    are_consecutive(&numbers) && !pieces(line).eq(["1", "2"])
}

/// Whether there are several numbers, which count up from 0 or 1.
fn are_consecutive(numbers: &[usize]) -> bool {
    matches!(numbers, [0 | 1, _, ..]) && numbers.windows(2).all(|pair| pair[1] == pair[0] + 1)
}
