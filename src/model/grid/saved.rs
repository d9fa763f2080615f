//! Takes away what a file puts around a grid: comments, a title, a size line, spreadsheet cells.

use std::io::Read;

use super::cells::Grid;
use super::doubts::Doubt;
use super::labels::without_labels;
use super::notation::{Qu, bracketed};
use super::pieces::{CELL_SEPARATORS, is_json, pieces, rows, separates};
use super::shape::Size;
use super::typed::GridParser;
use crate::error::{Cause, Error, Result};
use crate::text::{self, excerpt};

impl GridParser {
    /// Reads a grid from a file: text in any common encoding, a spreadsheet's export, or JSON.
    ///
    /// Also returns each reason to think that the file meant another grid.
    pub fn read(&self, reader: impl Read) -> Result<(Grid, Vec<Doubt>)> {
        self.parse_file(&text::read(reader, self.notation.language().code())?)
    }

    fn parse_file(&self, text: &str) -> Result<(Grid, Vec<Doubt>)> {
        let mut body = text.trim_start();
        while let Some(comment) = body.strip_prefix('#') {
            body = comment.split_once('\n').map_or("", |(_, rest)| rest).trim_start();
        }
        if is_json(body) {
            let (grid, has_size) = self.parse_json(body)?;
            let doubt = if has_size { None } else { self.doubt_shape(&grid) };
            return Ok((grid, Vec::from_iter(doubt)));
        }
        let text = text.replace(['│', '┃', '║'], "|");
        if let Some(read) = self.with_hashes_as_holes(&text) {
            return Ok(read);
        }
        let mut lines = without_labels(lines_with_tiles(&text));
        let mut doubts = Vec::new();
        if let [first, rest @ ..] = &lines[..]
            && size_line(first).is_none()
            && let Ok(grid) = self.parse_lines(rest)
            && self.is_title(first, rest, &grid)
        {
            doubts.push(Doubt::Title(excerpt(lines.remove(0).trim_matches(separates))));
        }
        let grid =
            self.parse_lines(&lines).map_err(|error| self.several_grids(&text).unwrap_or(error))?;
        let looks_like_a_row = |line: &&str| {
            let is_row =
                |hash| self.is_row_like(&line.replace('#', hash), &lines, grid.size().cols());
            // A line's `#` may be a hole, or may have commented out a row that a square would need.
            line.contains('#')
                && (is_row(".") || grid.size().rows() < grid.size().cols() && is_row(""))
        };
        if let Some(line) = text.lines().find(looks_like_a_row) {
            doubts.push(Doubt::Comment(excerpt(line)));
        }
        if size_line(lines[0]).is_none() {
            doubts.extend(self.doubt_shape(&grid));
        }
        Ok((grid, doubts))
    }

    /// Crosswords write a hole as `#`. That reading wins if it alone gives a square.
    fn with_hashes_as_holes(&self, text: &str) -> Option<(Grid, Vec<Doubt>)> {
        let first_line = text.lines().find(|line| line.contains('#'))?;
        let square = |text: &str| {
            let grid = self.parse_lines(&lines_with_tiles(text)).ok()?;
            (grid.size().rows() == grid.size().cols()).then_some(grid)
        };
        if self.size.is_some() || square(text).is_some() {
            return None;
        }
        let lines = text.lines().filter(|line| !line.trim().is_empty()).count();
        let grid = square(&text.replace('#', ".")).filter(|grid| grid.size().rows() == lines)?;
        Some((grid, vec![Doubt::Holes(excerpt(first_line))]))
    }

    /// A doubt about a grid that this parser read, if it is not square and was given no size.
    pub fn doubt_shape(&self, grid: &Grid) -> Option<Doubt> {
        let size = grid.size();
        if self.size.is_some() || size.rows() == size.cols() {
            return None;
        }
        Some(Doubt::Shape(size))
    }

    /// The error for a file that has a whole grid on each line, or after each empty line.
    fn several_grids(&self, text: &str) -> Option<Error> {
        let is_square =
            |grid: Grid| grid.size().rows() == grid.size().cols() && grid.size().rows() > 2;
        for gap in ["\n", "\n\n"] {
            let parts: Vec<_> =
                text.split(gap).map(lines_with_tiles).filter(|lines| !lines.is_empty()).collect();
            let count = parts.len();
            if count > 1 && parts.iter().all(|lines| self.parse_lines(lines).is_ok_and(is_square)) {
                return Some(Error::input(
                    Cause::SeveralGrids,
                    format!("there are {count} grids here"),
                ));
            }
        }
        None
    }

    fn parse_lines(&self, lines: &[&str]) -> Result<Grid> {
        let Some((rows, cols)) = lines.first().and_then(|line| size_line(line)) else {
            return self.parse_rows(lines);
        };
        let size = Size::new(rows, cols)?;
        if let Some(given) = self.size.filter(|&given| given != size) {
            return Err(Error::input(
                given.unmet(),
                format!("the file's first line says {size}, but the size is given as {given}"),
            ));
        }
        self.clone().size(size).parse_rows(&lines[1..])
    }

    /// In a table with a row on each line, a cell such as `u/m` needs no brackets.
    fn parse_rows(&self, lines: &[&str]) -> Result<Grid> {
        self.parse(&lines.join("\n")).or_else(|error| {
            if lines.len() < 2 {
                return Err(error);
            }
            let mut text = String::new();
            for piece in lines.join("\n").split_inclusive(separates) {
                let cell = piece.trim_end_matches(separates);
                text += &bracketed(cell);
                text += &piece[cell.len()..];
            }
            let has_a_row_on_each_line = |grid: &Grid| grid.size().rows() == lines.len();
            self.parse(&text).ok().filter(has_a_row_on_each_line).ok_or(error)
        })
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
        let is_another_grid = rest.len() == 1
            && separator(first) == separator(rest[0])
            && self.parse(first).is_ok_and(|other| other.size() == size);
        !is_another_grid && !rows(first).any(|row| self.is_row_like(row, &others, width))
    }

    /// Whether `row` has `width` tiles, and is written as one of the `others` is.
    fn is_row_like(&self, row: &str, others: &[&str], width: usize) -> bool {
        let has_width = |qu| {
            let mut tiles = Vec::new();
            self.read_row(row, qu, &mut tiles).is_ok() && tiles.len() == width
        };
        (has_width(Qu::TwoTiles) || has_width(Qu::OneTile))
            && others.iter().any(|other| separator(other) == separator(row))
    }
}

/// Whether the first line of a list of grids is a column's heading. `grid` would also make a 2x2.
pub fn is_a_heading_of_grids(line: &str) -> bool {
    const HEADINGS: [&str; 8] =
        ["grid", "grids", "board", "boards", "letters", "griglia", "griglie", "lettere"];
    HEADINGS.iter().any(|heading| line.trim_matches(separates).eq_ignore_ascii_case(heading))
}

/// Drops comments, empty rows, a spreadsheet's `sep=` line, and the ruled lines of a table.
fn lines_with_tiles(text: &str) -> Vec<&str> {
    let is_ruling =
        |c| separates(c) || matches!(c, '-' | '=' | '+' | ':' | '`' | '\u{2500}'..='\u{257f}');
    let has_tiles = |line: &&str| {
        !line.chars().all(is_ruling) && !line.trim_start_matches(separates).starts_with("sep=")
    };
    text.lines().map(text::without_comment).filter(has_tiles).collect()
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
