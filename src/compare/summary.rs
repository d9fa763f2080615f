//! An experiment's figures, summed up over its grids.

use serde::Serialize;

use super::comparison::Measurement;
use super::experiment::Case;
use crate::error::{ErrorKind, Result};
use crate::model::grid::Size;
use crate::search::{Goal, Search};

/// One algorithm on all the grids of one size, with one dictionary.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Summary {
    /// The size of the grids.
    pub size: Size,
    /// How many words the dictionary has.
    pub dictionary_words: usize,
    /// The search.
    pub search: Search,
    /// How many grids it was given.
    pub grids: usize,
    /// How many of the grids the search finished.
    pub finished: usize,
    /// On how many grids the search found a word of the highest score, if that was [the
    /// goal](Goal::Best).
    pub optimal: Option<usize>,
    /// Why it first did not, if that happened.
    pub skipped: Option<ErrorKind>,
    /// The search's figures on the grids that it finished, if there are any.
    pub figures: Option<Figures>,
}

/// What an algorithm took, over several grids.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Figures {
    /// The quartiles of each grid's median time.
    pub seconds: Quartiles,
    /// The quartiles of the number of paths visited.
    pub paths_visited: Quartiles,
    /// The quartiles of the most paths held at once.
    pub peak_frontier: Quartiles,
    /// The quartiles of the most memory held.
    pub peak_bytes: Quartiles,
    /// The quartiles of the effective branching factor.
    pub branching_factor: Quartiles,
}

/// The values a quarter, half and three quarters of the way through some sorted ones, interpolated
/// as R and pandas do by default.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Quartiles {
    /// The first quartile.
    pub q1: f64,
    /// The second.
    pub median: f64,
    /// The third.
    pub q3: f64,
}

impl Quartiles {
    fn of(mut values: Vec<f64>) -> Option<Self> {
        values.sort_by(f64::total_cmp);
        let last = values.len().checked_sub(1)? as f64;
        let [q1, median, q3] = [0.25, 0.5, 0.75].map(|share| {
            let at: f64 = share * last;
            let below = values[at.floor() as usize];
            let above = values[at.ceil() as usize];
            below + (above - below) * at.fract()
        });
        Some(Self { q1, median, q3 })
    }
}

impl Summary {
    /// One for each size, dictionary and algorithm, in the order that they were first measured.
    pub fn of(cases: &[Case]) -> Vec<Self> {
        let mut groups: Vec<(_, Vec<&Result<Measurement>>)> = Vec::new();
        for Case { dictionary_words, comparison } in cases {
            for (search, outcome) in comparison.outcomes() {
                let key = (comparison.grid().size(), *dictionary_words, search, comparison.goal());
                match groups.iter_mut().find(|(other, _)| *other == key) {
                    Some((_, outcomes)) => outcomes.push(outcome),
                    None => groups.push((key, vec![outcome])),
                }
            }
        }
        let mut summaries = Vec::new();
        for ((size, dictionary_words, search, goal), outcomes) in groups {
            let finished = Vec::from_iter(outcomes.iter().copied().flatten());
            let first_error = outcomes.iter().find_map(|outcome| outcome.as_ref().err());
            let bests = finished.iter().filter_map(|measured| measured.best.as_ref());
            let optimal = bests.filter(|best| best.optimal == Some(true)).count();
            summaries.push(Self {
                size,
                dictionary_words,
                search: search.clone(),
                optimal: (goal == Goal::Best).then_some(optimal),
                grids: outcomes.len(),
                finished: finished.len(),
                skipped: first_error.map(|error| error.kind()),
                figures: Figures::of(&finished),
            });
        }
        summaries
    }
}

impl Figures {
    fn of(finished: &[&Measurement]) -> Option<Self> {
        let quartiles = |figure: fn(&Measurement) -> f64| {
            Quartiles::of(finished.iter().copied().map(figure).collect())
        };
        Some(Self {
            seconds: quartiles(|measured| measured.seconds.median)?,
            paths_visited: quartiles(|measured| measured.effort.paths_visited() as f64)?,
            peak_frontier: quartiles(|measured| measured.effort.peak_frontier() as f64)?,
            peak_bytes: quartiles(|measured| measured.effort.peak_bytes() as f64)?,
            branching_factor: quartiles(|measured| measured.effort.branching_factor())?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quartiles_are_interpolated() {
        assert_eq!(
            Quartiles::of(vec![10.0, 1.0, 4.0, 2.0]),
            Some(Quartiles { q1: 1.75, median: 3.0, q3: 5.5 })
        );
        assert_eq!(Quartiles::of(Vec::new()), None);
    }
}
