//! The answer of `explain`.

use serde::Serialize;

use super::parts::{Path, Version};
use crate::game::{Explanation, Reason, Verdict};
use crate::rules::Terms;

/// One word's score, or why it does not count.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Explain<'a> {
    schema: Version,
    word: &'a str,
    valid: bool,
    #[serde(flatten)]
    details: Details<'a>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
enum Details<'a> {
    Valid {
        score: u64,
        path: Path<'a>,
        terms: Terms,
    },
    Invalid {
        reason: Reason,
        /// For `not-on-grid`: the path of the longest start that can be traced. It may be empty.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schema", schemars(required))]
        reached: Option<Path<'a>>,
    },
}

impl<'a> Explain<'a> {
    /// The answer for what [`explain`](crate::game::explain) found.
    pub fn new(explanation: &'a Explanation) -> Self {
        let path = Path(&explanation.path);
        let details = match explanation.verdict {
            Verdict::Valid { score, terms } => Details::Valid { score, path, terms },
            Verdict::Invalid(reason) => {
                Details::Invalid { reason, reached: (reason == Reason::NotOnGrid).then_some(path) }
            }
        };
        let valid = matches!(details, Details::Valid { .. });
        Self { schema: Version, word: &explanation.word, valid, details }
    }
}
