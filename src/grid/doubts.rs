//! What a user should hear about a grid that was read, but may not be the one that they meant.

use std::fmt;

use super::shape::{Position, Size};

/// A reason to think that a grid was misread. It displays as a note for the user.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Doubt {
    /// This first line was skipped as a title, but may have been a mistyped row.
    Title(String),
    /// This line has a comment, but would also make a row.
    Comment(String),
    /// The grid has this size, which is not square, and nothing said that it should.
    Shape(Size),
    /// These cells of a picture may have been misread. Each has the text that it was taken for.
    Unsure(Vec<(Position, String)>),
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Title(line) => write!(f, "skipped the first line as a title: `{line}`"),
            Self::Comment(line) => write!(
                f,
                "`{line}` looks like a row, but `#` starts a comment; write `.` for a hole"
            ),
            Self::Shape(size) => {
                write!(f, "read the grid as {size}, which is not square: {}", likely_cause(*size))
            }
            Self::Unsure(cells) => {
                let each =
                    Vec::from_iter(cells.iter().map(|(at, text)| format!("`{text}` at {at}")));
                write!(f, "unsure of {} in the picture", each.join(", "))
            }
        }
    }
}

pub(super) const SEVERAL_GRIDS: &str =
    "`ruzzle batch` solves several grids, and takes one grid to a line";

fn likely_cause(size: Size) -> String {
    let (rows, cols) = (size.rows(), size.cols());
    let is_a_grid = |cells: usize| cells >= 9 && Size::square(cells).is_some();
    let cause = if rows > 1 && is_a_grid(cols) || cols > 2 && rows % cols == 0 {
        return format!("it may be several grids; {SEVERAL_GRIDS}");
    } else if rows == 1 {
        "its tiles are all in one row"
    } else if cols == 2 * rows && rows > 2 {
        "each tile may have a mark beside it, and a letter, `_` or `.` is a cell of its own"
    } else if rows > cols {
        "the first row may be a heading or a stray word, or a column may be missing"
    } else {
        "a row may be missing, or the first column may be labels"
    };
    cause.into()
}
