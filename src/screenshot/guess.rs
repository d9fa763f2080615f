//! A reading, with how far it can be trusted.

use crate::sorting;

/// Below this confidence, a cell is worth a second look.
pub(super) const SURE: f32 = 0.9;
/// For a reading that something speaks against.
pub(super) const UNSURE: f32 = SURE / 2.0;
/// A first look that is this confident needs no second.
pub(super) const PLAIN: f32 = 0.98;

#[derive(Clone, Debug)]
pub(super) struct Guess<T> {
    pub value: T,
    /// From 0 to 1.
    pub confidence: f32,
}

impl<T> Guess<T> {
    pub fn likeliest(guesses: impl IntoIterator<Item = Self>) -> Option<Self> {
        guesses.into_iter().max_by(|a, b| a.confidence.total_cmp(&b.confidence))
    }

    /// The likeliest of several looks at one thing. It loses confidence to any that disagrees.
    pub fn reconcile(mut looks: Vec<Self>, agree: impl Fn(&T, &T) -> bool) -> Option<Self> {
        sorting::sort_by(&mut looks, |a, b| a.confidence.total_cmp(&b.confidence));
        let mut best = looks.pop()?;
        let rival = looks.iter().rfind(|look| !agree(&look.value, &best.value));
        if let Some(rival) = rival {
            best.confidence *= 1.0 - rival.confidence / 3.0;
        }
        Some(best)
    }
}

impl<T: PartialEq> Guess<T> {
    /// [`reconcile`](Self::reconcile), for two.
    pub fn or(self, other: Self) -> Self {
        Self::reconcile(vec![self, other], T::eq).expect("there are two")
    }
}
