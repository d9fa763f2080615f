//! The answer of `solve`.

use std::sync::LazyLock;

use serde::Serialize;

use super::parts::{DictionaryUsed, GridText, Version, Words};
use crate::dictionary::Dictionary;
use crate::engine::{Solved, View};
use crate::model::grid::Grid;
use crate::model::rules::Rules;
use crate::model::solution::Solution;

impl Solved {
    /// The JSON answer.
    pub fn answer(&self) -> Solve<'_> {
        Solve::new(&self.grid, &self.rules, &self.dictionary, &self.solution, &self.view)
    }
}

/// The words of one grid.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Solve<'a> {
    schema: Version,
    grid: GridText<'a>,
    rows: usize,
    cols: usize,
    /// The code of the dictionary's language.
    language: &'a str,
    /// The name of the rules.
    rules: &'a str,
    dictionary: DictionaryUsed<'a>,
    /// How many words count, including any that are not listed.
    word_count: usize,
    /// The sum of their scores.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(required))]
    total_score: Option<u64>,
    words: Words<'a>,
}

impl<'a> Solve<'a> {
    /// The words come as they are in `solution`, so [arrange](View::arrange) it first.
    pub fn new(
        grid: &'a Grid,
        rules: &'a Rules,
        dictionary: &'a Dictionary,
        solution: &'a Solution,
        view: &'a View,
    ) -> Self {
        Self {
            schema: Version,
            grid: GridText(grid),
            rows: grid.size().rows(),
            cols: grid.size().cols(),
            language: dictionary.language().code(),
            rules: rules.name(),
            dictionary: DictionaryUsed::new(dictionary),
            word_count: solution.word_count(),
            total_score: view.scores.then_some(solution.total_score()),
            words: Words(solution, view, dictionary),
        }
    }

    /// With an empty list of words, for a front end that has a quicker way to fill it.
    pub fn without_words(mut self) -> Self {
        static NONE: LazyLock<Solution> = LazyLock::new(Solution::default);
        self.words.0 = &NONE;
        self
    }
}
