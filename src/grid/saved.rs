//! Takes away what a file puts around a grid: comments, a title, a size line, spreadsheet cells.

use std::io::Read;

use super::cells::Grid;
use super::json;
use super::notation::{Qu, empty_cell};
use super::shape::Size;
use super::typed::{GridParser, pieces, row_name, rows};
use crate::error::{Error, Result};
use crate::text::{self, excerpt};

const CELL_SEPARATORS: [char; 4] = [';', ',', '|', '\t'];

impl GridParser {
    /// Reads a grid from a file: text in any common encoding, a spreadsheet's export, or JSON.
    ///
    /// Also returns the title line that it skipped, if there was one. Tell the user, since it
    /// may have been a mistyped row.
    pub fn read(&self, reader: impl Read) -> Result<(Grid, Option<String>)> {
        let text = text::read(reader)?;
        let mut body = text.trim_start();
        while let Some(comment) = body.strip_prefix('#') {
            body = comment.split_once('\n').map_or("", |(_, rest)| rest).trim_start();
        }
        if json::is_json(body) {
            return Ok((self.parse_json(body)?, None));
        }
        let text = text.replace('"', " ");
        let lines: Vec<&str> = text
            .lines()
            .map(|line| line.split('#').next().unwrap_or_default())
            .filter(|line| pieces(line).next().is_some() && !line.trim_start().starts_with("sep="))
            .collect();
        if let [first, rest @ ..] = &lines[..]
            && size_line(first).is_none()
            && let Ok(grid) = self.parse_lines(rest)
            && self.is_title(first, rest, &grid)
        {
            let title =
                first.trim_matches(|c: char| c.is_whitespace() || CELL_SEPARATORS.contains(&c));
            return Ok((grid, Some(excerpt(title))));
        }
        Ok((self.parse_lines(&lines)?, None))
    }

    fn parse_lines(&self, lines: &[&str]) -> Result<Grid> {
        let (parser, lines) = match lines.first().and_then(|line| size_line(line)) {
            None => (self.clone(), lines),
            Some((rows, cols)) => {
                let size = Size::new(rows, cols)?;
                if let Some(given) = self.size.filter(|&given| given != size) {
                    let reason = format!(
                        "the file's first line says {size}, but the size is given as {given}"
                    );
                    return Err(Error::input(reason));
                }
                (self.clone().size(size), &lines[1..])
            }
        };
        check_no_empty_cell(lines)?;
        parser.parse(&lines.join("\n"))
    }

    /// Whether `first` is a title above `grid`, which is what `rest` reads as.
    fn is_title(&self, first: &str, rest: &[&str], grid: &Grid) -> bool {
        if size_line(rest[0]).is_some() {
            return true;
        }
        let size = grid.size();
        let others: Vec<&str> = rest.iter().flat_map(|line| rows(line)).collect();
        // Four tiles on one line are a row more often than they are a 2x2 grid.
        if size.rows() != size.cols() || (others.len() == 1 && size.rows() < 3) {
            return false;
        }
        let width = if others.len() == 1 { size.cells() } else { size.cols() };
        let is_like_the_others = |row: &str| {
            let has_width = |qu| {
                let mut tiles = Vec::new();
                self.read_row(row, qu, &mut tiles).is_ok() && tiles.len() == width
            };
            (has_width(Qu::TwoTiles) || has_width(Qu::OneTile))
                && others.iter().any(|other| separator(other) == separator(row))
        };
        !rows(first).any(is_like_the_others)
    }
}

/// Reads a line that holds only `ROWS COLS`.
fn size_line(line: &str) -> Option<(usize, usize)> {
    let line = line.replace(['x', 'X', '×'], " ");
    match pieces(&line).take(3).collect::<Vec<_>>()[..] {
        [rows, cols] => Some((rows.parse().ok()?, cols.parse().ok()?)),
        _ => None,
    }
}

/// What stands between a row's tiles, if anything does.
fn separator(row: &str) -> Option<char> {
    pieces(row).nth(1)?;
    // Tabs and spaces look alike, so they count as the same.
    Some(row.chars().find(|c| CELL_SEPARATORS.contains(c) && *c != '\t').unwrap_or(' '))
}

/// Refuses a gap in a spreadsheet, which would otherwise shift the tiles after it.
fn check_no_empty_cell(lines: &[&str]) -> Result<()> {
    let is_filled = |cell: &str| !cell.trim().is_empty();
    let divides = |separator: &char| {
        lines.iter().any(|line| line.split(*separator).filter(|cell| is_filled(cell)).count() > 1)
    };
    let Some(separator) = CELL_SEPARATORS.into_iter().find(divides) else { return Ok(()) };
    let cells = || {
        lines.iter().enumerate().flat_map(|(row, line)| {
            line.split(separator).enumerate().map(move |(col, cell)| (row, col, is_filled(cell)))
        })
    };
    let used_columns: std::collections::BTreeSet<usize> =
        cells().filter(|&(.., filled)| filled).map(|(_, col, _)| col).collect();
    match cells().find(|(_, col, filled)| !filled && used_columns.contains(col)) {
        Some((row, col, _)) => Err(empty_cell(col).at(row_name(row + 1, lines[row]))),
        None => Ok(()),
    }
}
