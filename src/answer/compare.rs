//! The answer of `compare`.

use serde::Serialize;

use super::parts::{GridText, Kind, Version};
use crate::compare::{Comparison, Measurement, Seconds};

/// Several algorithms' figures on one grid.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Compare<'a> {
    schema: Version,
    grid: GridText<'a>,
    /// Whether an algorithm finished, and all that did gave the same words, scores and paths.
    agree: bool,
    results: Vec<AlgorithmResult<'a>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
enum AlgorithmResult<'a> {
    Finished {
        algorithm: &'static str,
        word_count: usize,
        paths_visited: u64,
        /// The most paths that the search held at once.
        peak_frontier: usize,
        runs: usize,
        seconds: Seconds,
        /// The paths visited that have one cell, two cells, and so on.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schema", schemars(required))]
        paths_by_depth: Option<&'a [u64]>,
    },
    Skipped {
        algorithm: &'static str,
        /// `timeout` or `too-large`.
        skipped: Kind,
    },
}

impl<'a> Compare<'a> {
    /// With `by_depth`, each result also has its paths at each depth.
    pub fn new(comparison: &'a Comparison, by_depth: bool) -> Self {
        let results = comparison.outcomes().iter().map(|(algorithm, outcome)| match outcome {
            Ok(Measurement { solution, effort, runs, seconds }) => AlgorithmResult::Finished {
                algorithm: algorithm.name(),
                word_count: solution.word_count(),
                paths_visited: effort.paths_visited(),
                peak_frontier: effort.peak_frontier(),
                runs: *runs,
                seconds: *seconds,
                paths_by_depth: by_depth.then(|| effort.paths_by_depth()),
            },
            Err(error) => AlgorithmResult::Skipped {
                algorithm: algorithm.name(),
                skipped: error.kind().into(),
            },
        });
        Self {
            schema: Version,
            grid: GridText(comparison.grid()),
            agree: comparison.agrees(),
            results: results.collect(),
        }
    }
}
