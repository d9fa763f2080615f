//! The answer of whichever command a request names.

use serde::{Serialize, Serializer};

use super::dict::DictLookup;
use super::explain::Explain;
use super::review::Review;
use crate::engine::{Generated, Solved};
use crate::game::{self, Explanation};
use crate::generate::puzzle::Puzzles;

/// What a [`Request`](super::Request) asked for. It serializes as its command's JSON.
#[derive(Debug)]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "there is only ever one at a time")]
pub enum Answer {
    /// The words of a grid.
    Solve(Solved),
    /// One word's score.
    Explain(Explanation),
    /// The players' scores.
    Review(game::Review),
    /// Random grids.
    Generate(Generated),
    /// Puzzles.
    Puzzle(Puzzles),
    /// Which words the dictionary has.
    Lookup(DictLookup),
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Solve(solved) => solved.answer().serialize(serializer),
            Self::Explain(explanation) => Explain::new(explanation).serialize(serializer),
            Self::Review(review) => Review::new(review).serialize(serializer),
            Self::Generate(generated) => generated.answer().serialize(serializer),
            Self::Puzzle(puzzles) => puzzles.answer().serialize(serializer),
            Self::Lookup(lookup) => lookup.serialize(serializer),
        }
    }
}
