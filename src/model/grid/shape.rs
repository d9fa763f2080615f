//! Sizes, positions and neighbours.

use std::fmt;
use std::str::FromStr;

use crate::error::{Cause, Error, Limit, Result};
use crate::limits;

/// The eight steps as (rows, columns), in the order N, NE, E, SE, S, SW, W, NW.
const STEPS: [(isize, isize); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

/// The rows and columns of a grid. It is written `4x4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u16,
    cols: u16,
}

impl Size {
    /// Fails for no cells, and for more than 16,384.
    #[inline]
    pub fn new(rows: usize, cols: usize) -> Result<Self> {
        match rows.saturating_mul(cols) {
            0 => {
                Err(Error::input(Cause::EmptyGrid, "a grid needs at least one row and one column"))
            }
            1..=limits::GRID_CELLS => Ok(Self { rows: rows as u16, cols: cols as u16 }),
            _ => Err(too_many_cells()),
        }
    }

    /// The number of rows.
    #[inline]
    pub fn rows(self) -> usize {
        usize::from(self.rows)
    }

    /// The number of columns.
    #[inline]
    pub fn cols(self) -> usize {
        usize::from(self.cols)
    }

    /// The cell so many rows down and columns right of `from`, or the nearest one to that.
    pub fn step(self, from: Position, down: i16, right: i16) -> Position {
        let row = from.row.saturating_add_signed(down).min(self.rows - 1);
        Position::new(row, from.col.saturating_add_signed(right).min(self.cols - 1))
    }

    /// The cause for a grid that should have had this size.
    pub(crate) fn unmet(self) -> Cause {
        Cause::WrongSize { rows: self.rows(), cols: self.cols() }
    }

    /// The square with this many cells, if there is one.
    #[inline]
    pub(crate) fn square(cells: usize) -> Option<Self> {
        let side = cells.isqrt();
        if side * side == cells { Self::new(side, side).ok() } else { None }
    }

    #[inline]
    pub(crate) fn cells(self) -> usize {
        self.rows() * self.cols()
    }

    /// Cells are numbered row by row, so their numbers sort as their positions do.
    #[inline]
    pub(crate) fn position(self, cell: usize) -> Position {
        Position::new(cell as u16 / self.cols, cell as u16 % self.cols)
    }

    #[inline]
    pub(crate) fn cell(self, position: Position) -> Result<usize> {
        if position.row >= self.rows || position.col >= self.cols {
            return Err(self.outside(position));
        }
        Ok(position.row() * self.cols() + position.col())
    }

    #[cold]
    fn outside(self, position: Position) -> Error {
        let last = self.position(self.cells() - 1);
        Error::input(
            Cause::OutsideGrid { cell: position.pair() },
            format!("{position} is outside the {self} grid, whose cells run from (0,0) to {last}"),
        )
    }

    /// The cells around `cell`, clockwise from the north.
    pub(crate) fn neighbours(
        self,
        cell: usize,
        has_diagonals: bool,
    ) -> impl Iterator<Item = usize> {
        let from = self.position(cell);
        STEPS.iter().step_by(if has_diagonals { 1 } else { 2 }).filter_map(move |&(down, right)| {
            let row = from.row().checked_add_signed(down).filter(|&row| row < self.rows())?;
            let col = from.col().checked_add_signed(right).filter(|&col| col < self.cols())?;
            Some(row * self.cols() + col)
        })
    }
}

impl Default for Size {
    /// Ruzzle's 4x4.
    fn default() -> Self {
        Self { rows: 4, cols: 4 }
    }
}

pub(super) fn too_many_cells() -> Error {
    Error::input(
        Limit::Cells.of(limits::GRID_CELLS as u64),
        "the grid is over the limit of 16,384 cells",
    )
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (rows, cols) = number_pair(text, &['x', 'X', '×']).ok_or_else(|| {
            Error::input(Cause::InvalidValue, "write a size as ROWSxCOLS, such as 4x4")
        })?;
        Self::new(rows, cols)
    }
}

/// Where a cell is, counted from `(0,0)` at the top left. It is written `(row,col)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    row: u16,
    col: u16,
}

impl Position {
    /// The position in this row and column.
    pub fn new(row: u16, col: u16) -> Self {
        Self { row, col }
    }

    /// The row and the column, as JSON has them.
    pub(crate) fn pair(self) -> [usize; 2] {
        [self.row(), self.col()]
    }

    /// The row, from 0 at the top.
    pub fn row(self) -> usize {
        usize::from(self.row)
    }

    /// The column, from 0 at the left.
    pub fn col(self) -> usize {
        usize::from(self.col)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

impl FromStr for Position {
    type Err = Error;

    /// Reads `1,2` or `(1,2)`.
    fn from_str(text: &str) -> Result<Self> {
        let (row, col) =
            number_pair(text.trim().trim_matches(['(', ')']), &[',']).ok_or_else(|| {
                Error::input(
                    Cause::InvalidValue,
                    "write a cell as ROW,COL counted from 0, such as 1,2",
                )
            })?;
        Ok(Self { row, col })
    }
}

fn number_pair<N: FromStr>(text: &str, separators: &[char]) -> Option<(N, N)> {
    let (first, second) = text.split_once(separators)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}
