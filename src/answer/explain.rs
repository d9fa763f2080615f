//! The answer of `explain`.

use serde::Serialize;

use super::parts::{Path, Version};
use crate::game::{Explanation, Reason, Verdict};
use crate::model::rules::Terms;

/// One word's score, or why it does not count.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Explain<'a> {
    schema: Version,
    word: &'a str,
    #[serde(flatten)]
    details: Details<'a>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
enum Details<'a> {
    Valid {
        #[cfg_attr(feature = "schema", schemars(extend("const" = true)))]
        valid: bool,
        score: u64,
        path: Path<'a>,
        terms: Terms,
    },
    Invalid {
        #[cfg_attr(feature = "schema", schemars(extend("const" = false)))]
        valid: bool,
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
            Verdict::Valid { score, terms } => Details::Valid { valid: true, score, path, terms },
            Verdict::Invalid(reason) => Details::Invalid {
                valid: false,
                reason,
                reached: (reason == Reason::NotOnGrid).then_some(path),
            },
        };

        Self { schema: Version, word: &explanation.word, details }
    }
}
