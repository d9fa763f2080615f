//! The answers of `compare` and `experiment`.

use serde::Serialize;

use super::parts::{BestGoal, GridText, Kind, Version};
use crate::compare::comparison::Best;
use crate::compare::summary::{Figures, Summary};
use crate::compare::timing::{Seconds, TimingDoubt};
use crate::compare::{self, Comparison, Measurement};

/// Several algorithms' figures on one grid.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Compare<'a> {
    schema: Version,
    grid: GridText<'a>,
    /// It is there only for `best`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(required))]
    goal: Option<BestGoal>,
    /// Whether two searches finished, or the only one did, and all gave the same words, scores and paths.
    agree: bool,
    /// The command that repeats it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(required))]
    command: Option<&'a str>,
    /// The processor that it ran on.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(required))]
    cpu: Option<&'a str>,
    results: Vec<AlgorithmResult<'a>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
enum AlgorithmResult<'a> {
    Finished {
        algorithm: &'a str,
        word_count: usize,
        paths_visited: u64,
        /// The most paths that the search held at once.
        peak_frontier: usize,
        /// The most memory that it held, dictionary aside.
        peak_bytes: usize,
        runs: usize,
        seconds: Seconds,
        /// Why the time may be off, if there is a reason.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schema", schemars(required))]
        timing_doubt: Option<TimingDoubt>,
        /// The paths visited that have one cell, two cells, and so on.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schema", schemars(required))]
        paths_by_depth: Option<&'a [u64]>,
        #[serde(flatten)]
        best: Option<&'a Best>,
    },
    Skipped {
        algorithm: &'a str,
        /// `timeout` or `too-large`, or another kind for a search of your own that failed.
        skipped: Kind,
    },
}

impl<'a> AlgorithmResult<'a> {
    fn all(comparison: &'a Comparison, by_depth: bool) -> Vec<Self> {
        let mut results = Vec::new();
        for (search, outcome) in comparison.outcomes() {
            results.push(match outcome {
                Ok(Measurement { solution, effort, runs, seconds, doubt, best }) => {
                    AlgorithmResult::Finished {
                        algorithm: search.name(),
                        best: best.as_ref(),
                        word_count: solution.word_count(),
                        paths_visited: effort.paths_visited(),
                        peak_frontier: effort.peak_frontier(),
                        peak_bytes: effort.peak_bytes(),
                        runs: *runs,
                        seconds: *seconds,
                        timing_doubt: *doubt,
                        paths_by_depth: by_depth.then(|| effort.paths_by_depth()),
                    }
                }
                Err(error) => AlgorithmResult::Skipped {
                    algorithm: search.name(),
                    skipped: error.kind().into(),
                },
            });
        }
        results
    }
}

impl<'a> Compare<'a> {
    /// With `by_depth`, each result also has its paths at each depth.
    pub fn new(comparison: &'a Comparison, by_depth: bool) -> Self {
        Self {
            schema: Version,
            grid: GridText(comparison.grid()),
            goal: BestGoal::of(comparison.goal()),
            agree: comparison.agrees(),
            command: None,
            cpu: None,
            results: AlgorithmResult::all(comparison, by_depth),
        }
    }

    /// Adds the command that repeats it, and the processor that it ran on.
    #[must_use]
    pub fn with_origin(self, command: &'a str, cpu: &'a str) -> Self {
        Self { command: Some(command), cpu: Some(cpu), ..self }
    }
}

/// The algorithms' figures over many grids and dictionaries.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Experiment<'a> {
    schema: Version,
    seed: u64,
    /// It is there only for `best`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(required))]
    goal: Option<BestGoal>,
    /// Whether some case had searches to compare, and all that finished each case gave the same solution.
    agree: bool,
    /// False if it was interrupted.
    complete: bool,
    /// The command that repeats it.
    command: &'a str,
    /// The processor that it ran on.
    cpu: &'a str,
    cases: Vec<Case<'a>>,
    /// For each size, dictionary and algorithm.
    summary: Vec<Row>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Case<'a> {
    grid: GridText<'a>,
    rows: usize,
    cols: usize,
    dictionary_words: usize,
    results: Vec<AlgorithmResult<'a>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Row {
    rows: usize,
    cols: usize,
    dictionary_words: usize,
    algorithm: String,
    grids: usize,
    /// How many of the grids the search finished. With none there are no figures.
    finished: usize,
    /// With the goal `best`, on how many it found a word of the highest score.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(required))]
    optimal: Option<usize>,
    #[serde(flatten)]
    figures: Option<Figures>,
}

impl<'a> Experiment<'a> {
    /// `command` and `cpu` say how to repeat it, and where it ran.
    pub fn new(
        experiment: &'a compare::Experiment,
        seed: u64,
        complete: bool,
        command: &'a str,
        cpu: &'a str,
    ) -> Self {
        let mut cases = Vec::new();
        for compare::experiment::Case { dictionary_words, comparison } in experiment.cases() {
            let size = comparison.grid().size();
            cases.push(Case {
                grid: GridText(comparison.grid()),
                rows: size.rows(),
                cols: size.cols(),
                dictionary_words: *dictionary_words,
                results: AlgorithmResult::all(comparison, false),
            });
        }
        let mut summary = Vec::new();
        for row in Summary::of(experiment.cases()) {
            summary.push(Row {
                rows: row.size.rows(),
                cols: row.size.cols(),
                dictionary_words: row.dictionary_words,
                algorithm: row.search.to_string(),
                grids: row.grids,
                finished: row.finished,
                optimal: row.optimal,
                figures: row.figures,
            });
        }
        Self {
            schema: Version,
            seed,
            goal: BestGoal::of(experiment.goal()),
            agree: experiment.agrees(),
            complete,
            command,
            cpu,
            cases,
            summary,
        }
    }
}
