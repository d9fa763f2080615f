//! A table of figures and the sentences that go with it, in no format yet.

use crate::compare::{Comparison, is_out_of_reach};
use crate::error::Error;
use crate::search::{Algorithm, Search};

use crate::report::origin::Origin;

pub struct Sheet {
    pub title: String,
    /// The first `labels` of them name a row, and the rest are figures.
    pub headings: Vec<&'static str>,
    pub labels: usize,
    /// Each group is set apart from the next. A row may be shorter than the headings.
    pub groups: Vec<Vec<Vec<String>>>,
    /// What the columns mean.
    pub legend: Vec<String>,
    /// What holds for the measurements, however they are shown.
    pub notes: Vec<String>,
}

/// A sentence for each reason to skip, with all the algorithms that had it.
pub(super) fn skips<'a>(
    comparisons: impl Iterator<Item = &'a Comparison>,
    origin: &Origin,
) -> Vec<String> {
    let mut reasons: Vec<(&Error, Vec<&str>)> = Vec::new();
    for (search, outcome) in comparisons.flat_map(Comparison::outcomes) {
        let Some(error) = outcome.as_ref().err().filter(|error| is_out_of_reach(error)) else {
            continue;
        };
        match reasons.iter_mut().find(|(reason, _)| *reason == error) {
            Some((_, names)) if names.contains(&search.name()) => {}
            Some((_, names)) => names.push(search.name()),
            None => reasons.push((error, vec![search.name()])),
        }
    }
    let sentence = |(error, names): (&Error, Vec<&str>)| {
        format!("Skipped {}: {error}{}.", names.join(", "), (origin.advice)(error))
    };
    reasons.into_iter().map(sentence).collect()
}

/// Students come with the report's names, and one of them means something else here.
pub(super) fn about_names<'a>(searches: impl Iterator<Item = &'a Search>) -> Option<String> {
    let is_affected = searches.filter_map(Search::algorithm).any(|algorithm| {
        matches!(algorithm, Algorithm::PerWord | Algorithm::Iddfs | Algorithm::IddfsTrie)
    });
    if !is_affected {
        return None;
    }
    Some(
        "What the Razzolo report calls \"iterative deepening\" is per-word here, not iddfs.".into(),
    )
}
