//! A reading, with how far it can be trusted.

/// Below this confidence, a cell is worth a second look.
pub(crate) const SURE: f32 = 0.9;
/// Above this confidence, a reading is likelier right than wrong.
pub(crate) const LIKELY: f32 = 0.5;
/// For a reading that something speaks against.
pub(crate) const UNSURE: f32 = SURE / 2.0;
/// A first look that is this confident needs no second.
pub(crate) const PLAIN: f32 = 0.98;

#[derive(Clone, Debug)]
pub(crate) struct Guess<T> {
    pub value: T,
    /// How sure the guess is, from 0 to 1.
    pub confidence: f32,
}

impl<T> Guess<T> {
    pub fn likeliest(guesses: impl IntoIterator<Item = Self>) -> Option<Self> {
        guesses.into_iter().max_by(|a, b| a.confidence.total_cmp(&b.confidence))
    }

    /// The likeliest of several looks at one thing. It loses confidence to any that disagrees.
    pub fn reconcile(mut looks: Vec<Self>, agree: impl Fn(&T, &T) -> bool) -> Option<Self> {
        looks.sort_by(|a, b| a.confidence.total_cmp(&b.confidence));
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
