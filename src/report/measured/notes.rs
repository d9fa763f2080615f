//! The sentences that comparisons and experiments both need.

use crate::compare::timing::TimingDoubt;
use crate::compare::{Comparison, is_out_of_reach};
use crate::report::origin::Origin;
use crate::search::{Algorithm, Search};

/// A sentence for each reason to skip, with all the searches that had it.
pub(super) fn skips(comparisons: &[&Comparison], origin: &Origin) -> Vec<String> {
    let outcomes = comparisons.iter().flat_map(|comparison| comparison.outcomes());
    let errors = outcomes.filter_map(|(search, outcome)| Some((outcome.as_ref().err()?, search)));
    let reasons = names_by_reason(errors.filter(|(error, _)| is_out_of_reach(error)));
    let sentence = |(error, names)| format!("Skipped {names}: {error}{}.", (origin.advice)(error));
    reasons.into_iter().map(sentence).collect()
}

/// A sentence for each reason not to trust the times.
pub fn doubts(comparisons: &[&Comparison]) -> Vec<String> {
    let finished = comparisons.iter().flat_map(|comparison| comparison.finished());
    let doubts = finished.filter_map(|(search, measured)| Some((measured.doubt?, search)));
    let place = if comparisons.len() > 1 { " on some or all grids" } else { "" };
    let sentence = |(doubt, names)| match doubt {
        TimingDoubt::ColdRun => {
            format!("The timeout left {names} only one run{place}, with cold caches.")
        }
        TimingDoubt::OneRun => format!("Only one run of {names} was timed{place}."),
        TimingDoubt::RunsDisagree => {
            format!("The runs of {names} disagree{place}, so the machine may have been busy.")
        }
    };
    let mut sentences = Vec::from_iter(names_by_reason(doubts).into_iter().map(sentence));
    if cfg!(debug_assertions) {
        sentences.push("This build is not optimized, so its times are far too long.".into());
    }
    sentences
}

/// Each reason once, with the names of the searches that had it.
fn names_by_reason<'a, Reason: PartialEq>(
    reasons: impl Iterator<Item = (Reason, &'a Search)>,
) -> Vec<(Reason, String)> {
    let mut groups: Vec<(Reason, Vec<&str>)> = Vec::new();
    for (reason, search) in reasons {
        match groups.iter_mut().find(|(other, _)| *other == reason) {
            Some((_, names)) if names.contains(&search.name()) => {}
            Some((_, names)) => names.push(search.name()),
            None => groups.push((reason, vec![search.name()])),
        }
    }
    groups.into_iter().map(|(reason, names)| (reason, names.join(", "))).collect()
}

/// Students come with the Razzolo report's names, and one of them means something else here.
pub fn about_names(comparisons: &[&Comparison]) -> Option<String> {
    let outcomes = comparisons.iter().flat_map(|comparison| comparison.outcomes());
    let is_affected = outcomes.filter_map(|(search, _)| search.algorithm()).any(|algorithm| {
        matches!(algorithm, Algorithm::PerWord | Algorithm::Iddfs | Algorithm::IddfsTrie)
    });
    let note = "What the Razzolo report calls \"iterative deepening\" is per-word here, not iddfs.";
    is_affected.then(|| note.to_owned())
}
