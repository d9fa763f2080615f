//! A table of figures and the sentences that go with it, in no format yet.

use ruzzle::compare::Comparison;
use ruzzle::{Algorithm, Error};

use crate::console::status;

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
pub(super) fn skips<'a>(comparisons: impl Iterator<Item = &'a Comparison>) -> Vec<String> {
    let mut reasons: Vec<(&Error, Vec<&str>)> = Vec::new();
    for (algorithm, outcome) in comparisons.flat_map(Comparison::outcomes) {
        let Err(error) = outcome.as_ref() else { continue };
        match reasons.iter_mut().find(|(reason, _)| *reason == error) {
            Some((_, names)) if names.contains(&algorithm.name()) => {}
            Some((_, names)) => names.push(algorithm.name()),
            None => reasons.push((error, vec![algorithm.name()])),
        }
    }
    let sentence = |(error, names): (&Error, Vec<&str>)| {
        format!("Skipped {}: {error}{}.", names.join(", "), status::advice(error))
    };
    reasons.into_iter().map(sentence).collect()
}

/// Students come with the report's names, and one of them means something else here.
pub(super) fn about_names(mut algorithms: impl Iterator<Item = Algorithm>) -> Option<String> {
    let is_affected = algorithms.any(|algorithm| {
        matches!(algorithm, Algorithm::PerWord | Algorithm::Iddfs | Algorithm::IddfsTrie)
    });
    if !is_affected {
        return None;
    }
    Some(
        "What the Razzolo report calls \"iterative deepening\" is per-word here, not iddfs.".into(),
    )
}
