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
    /// The `#` of this line, and any other, was read as a hole and not as a comment.
    Holes(String),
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
            Self::Holes(line) => write!(f, "read each `#` as a hole, as in `{line}`"),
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

impl Doubt {
    /// Whether the likeliest mistake is that several grids were read as one.
    pub fn suggests_several_grids(&self) -> bool {
        matches!(*self, Self::Shape(size) if may_be_several_grids(size))
    }
}

fn may_be_several_grids(size: Size) -> bool {
    let has_a_grid_in_each_row =
        size.rows() > 1 && size.cols() >= 9 && Size::square(size.cols()).is_some();
    let is_a_stack_of_squares = size.cols() > 2 && size.rows().is_multiple_of(size.cols());
    has_a_grid_in_each_row || is_a_stack_of_squares
}

fn likely_cause(size: Size) -> &'static str {
    let rows = size.rows();
    let cols = size.cols();
    if may_be_several_grids(size) {
        "it may be several grids"
    } else if rows == 1 {
        "its tiles are all in one row"
    } else if cols == 2 * rows && rows > 2 {
        "each tile may have a mark beside it, and a letter, `_` or `.` is a cell of its own"
    } else if rows > cols {
        "the first row may be a heading or a stray word, or a column may be missing"
    } else {
        "a row may be missing, or the first column may be labels"
    }
}
