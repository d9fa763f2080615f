//! Pictures of a grid in text, with or without a path on it.

use std::io::{self, Write};
use std::ops::Range;

use crate::model::grid::{Cell, Grid, Position};
use crate::model::tile::Bonus;
use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use crate::report::output::Screen;

pub const FAINT: Style = Style::new().dimmed();

/// Of a grid with more rows or columns than this, only the part around the path is drawn.
const WHOLE_SIDE: usize = 8;

/// The arrow for each step, by its change of row and then of column.
const ARROWS: [[&str; 3]; 3] = [["↖", "↑", "↗"], ["←", "", "→"], ["↙", "↓", "↘"]];

pub fn arrow(from: Position, to: Position) -> &'static str {
    ARROWS[to.row() + 1 - from.row()][to.col() + 1 - from.col()]
}

/// A line of styled text that knows its width on the screen.
#[derive(Clone, Default)]
pub struct Line {
    pub text: String,
    pub width: usize,
}

impl Line {
    pub fn styled(text: &str, style: Style) -> Self {
        let mut line = Self::default();
        line.put(0, text, style);
        line
    }

    /// Adds text at `column`, or as near after it as there is room.
    pub fn put(&mut self, column: usize, text: &str, style: Style) {
        let gap = column.saturating_sub(self.width);
        // Room for a whole line at once.
        self.text.reserve(Screen::DEFAULT.width.saturating_sub(self.text.len()));
        self.text.extend(std::iter::repeat_n(' ', gap));
        // A long list is mostly plain text, and formatting it would take longer than the search.
        if style.is_plain() {
            self.text += text;
        } else {
            self.text += &format!("{style}{text}{style:#}");
        }
        self.width += gap + if text.is_ascii() { text.len() } else { text.width() };
    }

    pub fn put_line(&mut self, column: usize, other: &Self) {
        if other.width > 0 {
            self.put(column, "", Style::new());
            self.text += &other.text;
            self.width += other.width;
        }
    }
}

pub fn write_lines(out: &mut dyn Write, lines: &[Line]) -> io::Result<()> {
    for line in lines.iter() {
        writeln!(out, "{}", line.text)?;
    }
    Ok(())
}

/// Ruzzle's colours.
fn bonus_style(cell: &Cell) -> Style {
    match cell.bonus() {
        Some(Bonus::DoubleLetter) => AnsiColor::Black.on(AnsiColor::Green),
        Some(Bonus::TripleLetter) => AnsiColor::BrightWhite.on(AnsiColor::Blue),
        Some(Bonus::DoubleWord) => AnsiColor::Black.on(AnsiColor::Yellow),
        Some(Bonus::TripleWord) => AnsiColor::BrightWhite.on(AnsiColor::Red),
        _ => Style::new(),
    }
}

/// Many terminals draw bold black as grey, which cannot be read on green or yellow.
fn strong_style(cell: &Cell) -> Style {
    let style = bonus_style(cell);
    if style.get_fg_color() == Some(AnsiColor::Black.into()) { style } else { style.bold() }
}

/// A combining mark takes no column, so it is shown on a dotted circle.
pub fn letters(cell: &Cell) -> String {
    let text = cell.text();
    if text.width() == 0 { format!("◌{text}") } else { text }
}

/// `Z:TL`
pub fn with_bonus(tile: String, cell: &Cell) -> String {
    match cell.bonus() {
        Some(bonus) => format!("{tile}:{bonus}"),
        None => tile,
    }
}

/// The grid under its column numbers and beside its row numbers.
pub fn numbered(grid: &Grid) -> Vec<Line> {
    labelled(grid, |cell| with_bonus(letters(cell), cell))
}

/// Draws a grid with the text that `label` gives in each cell.
pub fn labelled(grid: &Grid, label: impl Fn(&Cell) -> String) -> Vec<Line> {
    let labels: Vec<String> = grid.cells().map(|cell| label(&cell)).collect();
    let digits = |count: usize| (count - 1).to_string().len();
    let rows = grid.size().rows();
    let cols = grid.size().cols();
    let pitch = labels.iter().map(|label| label.width()).fold(digits(cols), usize::max) + 2;
    let column = |col: usize| digits(rows) + 2 + col * pitch;

    let mut lines = vec![Line::default()];
    for col in 0..cols {
        lines[0].put(column(col), &col.to_string(), FAINT);
    }
    for row in 0..rows {
        lines.push(Line::styled(&format!("{row:>0$}", digits(rows)), FAINT));
    }
    for (cell, label) in grid.cells().zip(&labels) {
        lines[cell.position().row() + 1].put(
            column(cell.position().col()),
            label,
            strong_style(&cell),
        );
    }
    lines
}

#[derive(Clone, Copy, PartialEq)]
pub enum Scale {
    /// Tiles only, with the first in brackets.
    Small,
    /// With step numbers and bonuses.
    Large,
}

/// The grid with arrows along `path`. Cells off the path are in lower case.
pub fn with_path(grid: &Grid, path: &[Position], scale: Scale) -> Vec<Line> {
    let rows = visible(grid.size().rows(), path.iter().map(|at| at.row()));
    let cols = visible(grid.size().cols(), path.iter().map(|at| at.col()));
    let mut cells = Vec::new();
    for row in rows.clone() {
        for col in cols.clone() {
            cells.extend(grid.cell(Position::new(row as u16, col as u16)));
        }
    }
    let labels: Vec<(String, Style)> = cells.iter().map(|cell| label(cell, path, scale)).collect();
    // Any tile may get the brackets, and pictures of one grid should be of one size.
    let room = |(cell, (text, _)): (&Cell, &(String, Style))| match scale {
        Scale::Small => letters(cell).width() + "[]".len(),
        Scale::Large => text.width(),
    };
    let width = cells.iter().zip(&labels).map(room).max().unwrap_or_default();
    // A large picture has a space on each side of an arrow. A small one's labels bring their own.
    let gap = if scale == Scale::Large { 3 } else { 1 };
    let middle = |at: Position| {
        (2 * (at.row() - rows.start), (at.col() - cols.start) * (width + gap) + (width - 1) / 2)
    };

    let mut marks: Vec<((usize, usize), &str, Style)> = Vec::new();
    for (cell, (text, style)) in cells.iter().zip(&labels) {
        let (line, column) = middle(cell.position());
        marks.push(((line, column - (text.width().max(1) - 1) / 2), text, *style));
    }
    for step in path.windows(2) {
        let arrow = arrow(step[0], step[1]);
        let from = middle(step[0]);
        let to = middle(step[1]);
        marks.push((((from.0 + to.0) / 2, (from.1 + to.1).div_ceil(2)), arrow, Style::new()));
    }
    // Two diagonals that cross have the same spot, and come out side by side.
    marks.sort_by_key(|&(spot, ..)| spot);
    let mut lines = vec![Line::default(); 2 * rows.len() - 1];
    for ((line, column), text, style) in marks {
        lines[line].put(column, text, style);
    }
    lines
}

/// The rows, or columns, to draw of the `count` that there are.
fn visible(count: usize, on_path: impl Iterator<Item = usize> + Clone) -> Range<usize> {
    match (on_path.clone().min(), on_path.max()) {
        (Some(first), Some(last)) if count > WHOLE_SIDE => {
            first.saturating_sub(1)..count.min(last + 2)
        }
        _ => 0..count.min(WHOLE_SIDE),
    }
}

fn label(cell: &Cell, path: &[Position], scale: Scale) -> (String, Style) {
    let step = path.iter().position(|&position| position == cell.position());
    let tile = if step.is_some() { letters(cell) } else { letters(cell).to_lowercase() };
    let text = match (scale, step) {
        (Scale::Small, Some(0)) => format!("[{tile}]"),
        (Scale::Small, _) => tile,
        (Scale::Large, Some(step)) => with_bonus(format!("{}.{tile}", step + 1), cell),
        (Scale::Large, None) => with_bonus(tile, cell),
    };
    (text, if step.is_some() { strong_style(cell) } else { bonus_style(cell).dimmed() })
}

/// Whether a picture with a path has the whole of this grid.
pub fn shows_whole(grid: &Grid) -> bool {
    grid.size().rows().max(grid.size().cols()) <= WHOLE_SIDE
}
