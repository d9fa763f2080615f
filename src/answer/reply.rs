//! The answer to a request that names its command.

use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use super::dict::DictLookup;
use super::explain::Explain;
use super::generate::Generated;
use super::request::Request;
use super::review::Review;
use super::solve::Solved;
use crate::game::{self, Explanation};

/// What a [`Request`] asked for. It serializes as its command's JSON.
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
            Self::Lookup(lookup) => lookup.serialize(serializer),
        }
    }
}

/// An answer as `batch` gives it: with the number of its line, and the request's id.
#[doc(hidden)]
#[derive(Debug, Serialize)]
pub struct Reply<'a> {
    #[serde(flatten)]
    answer: &'a Answer,
    line: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a RawValue>,
}

impl<'a> Reply<'a> {
    /// The reply to the request on this line.
    pub fn new(line: u64, request: &'a Request, answer: &'a Answer) -> Self {
        Self { answer, line, id: request.id() }
    }
}
