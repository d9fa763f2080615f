//! The cross-check: how one search's words differ from another's.

use std::fmt;

use hashbrown::HashMap;

use crate::model::grid::Position;
use crate::model::solution::{Solution, Word};
use crate::search::Search;

/// What the cross-check found wrong with a search. It displays as a sentence.
#[derive(Clone, Debug)]
pub struct Mistake {
    pub(super) search: Search,
    /// The search that it differs from, unless it broke a rule or failed.
    pub(super) against: Option<Search>,
    pub(super) what: String,
}

impl Mistake {
    /// The search that made the mistake.
    pub fn search(&self) -> &Search {
        &self.search
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { search: name, against, what } = self;
        match against {
            Some(other) => write!(f, "{other} and {name} DISAGREE: {name} {what}."),
            None => write!(f, "{name} is WRONG: {what}."),
        }
    }
}

/// What to say of a search that gave `found`, if that is not what was `expected`.
pub(super) fn difference(found: &Solution, expected: &Solution) -> Option<String> {
    if found == expected {
        return None;
    }
    let its_words = HashMap::<_, _>::from_iter(found.words().map(|word| (word.text(), word)));
    if let Some(missed) = expected.words().find(|word| !its_words.contains_key(word.text())) {
        let count = found.word_count();
        return Some(format!(
            "missed {}, and found {count} of the {} words",
            described(missed),
            expected.word_count()
        ));
    }
    for word in expected.words() {
        let its = its_words[word.text()];
        if (its.score(), its.path()) != (word.score(), word.path()) {
            return Some(format!(
                "has {}, and missed the path of {}",
                described(its),
                described(word)
            ));
        }
    }
    Some(format!(
        "has {} words for {} points, against {} for {}, or other paths",
        found.word_count(),
        found.total_score(),
        expected.word_count(),
        expected.total_score()
    ))
}

/// `RE for 3 on (0,0) (0,1)`
pub(super) fn described(word: Word) -> String {
    let path = Vec::from_iter(word.path().iter().map(Position::to_string)).join(" ");
    format!("{} for {} on {path}", word.text(), word.score())
}
