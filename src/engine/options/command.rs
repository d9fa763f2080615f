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
    /// Puzzles for people to solve.
    Puzzle,
    /// Whether a dictionary has some words.
    Lookup,
    /// A grid's totals, as `batch` gives them. It is what a request with no `command` asks for.
    Record,
    /// The number of words and the total score of many grids.
    Totals,
    /// The words of many grids.
    Words,
    /// The time and effort of several searches on one grid.
    Compare,
    /// The steps of a search.
    Trace,
    /// Comparisons over many grids and dictionaries.
    Experiment,
    /// The best grid that can be found.
    Optimize,
    /// Every grid that reaches a score.
    Prove,
    /// Help during a round of the real game.
    Live,
    /// A practice match.
    Play,
    /// The grid in a picture.
    Read,
    /// A dictionary's description, or its words.
    DictInfo,
    /// Compiling a dictionary, or correcting one.
    DictEdit,
}

impl Command {
    /// The commands that a request can name.
    pub const NAMED: &[Self] =
        &[Self::Solve, Self::Explain, Self::Review, Self::Generate, Self::Lookup, Self::Puzzle];
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Solve => "solve",
            Self::Explain => "explain",
            Self::Review => "review",
            Self::Generate => "generate",
            Self::Puzzle => "puzzle",
            Self::Lookup => "lookup",
            Self::Record => "record",
            Self::Totals => "totals",
            Self::Words => "words",
            Self::Compare => "compare",
            Self::Trace => "trace",
            Self::Experiment => "experiment",
            Self::Optimize => "optimize",
            Self::Prove => "prove",
            Self::Live => "live",
            Self::Play => "play",
            Self::Read => "read",
            Self::DictInfo => "dict info",
            Self::DictEdit => "dict edit",
        })
    }
}

impl FromStr for Command {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        names::named(Self::NAMED, name, "a command of a request")
    }
}
