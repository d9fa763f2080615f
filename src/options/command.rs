//! The questions that every front end can ask.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Result};
use crate::names;

/// A question that has [options](super::Options) of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// The words of a grid.
    Solve,
    /// One word's score, or why it does not count.
    Explain,
    /// The scores of the words that players found.
    Review,
    /// Random grids.
    Generate,
    /// Whether a dictionary has some words.
    Lookup,
    /// A grid's totals, as `batch` gives them. It is what a request with no `command` asks for.
    Record,
}

impl Command {
    /// Those that a request can name.
    pub const NAMED: &[Self] =
        &[Self::Solve, Self::Explain, Self::Review, Self::Generate, Self::Lookup];
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Solve => "solve",
            Self::Explain => "explain",
            Self::Review => "review",
            Self::Generate => "generate",
            Self::Lookup => "lookup",
            Self::Record => "record",
        })
    }
}

impl FromStr for Command {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        names::named(Self::NAMED, name, "a command of a request")
    }
}
