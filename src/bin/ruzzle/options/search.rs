//! Which words count, and how they are searched for.

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use ruzzle::{Algorithm, Language, Lexicon, Pattern, Position, Query, Rules};

use super::dictionary::TextOptions;
use crate::{load, values};

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub struct RulesOption {
    /// ruzzle, boggle, big-boggle, word-hunt, or a TOML file
    #[arg(long, value_name = "NAME_OR_PATH", default_value = "ruzzle")]
    rules: PathBuf,
}

impl RulesOption {
    pub fn load(&self, text: &TextOptions) -> Result<Rules> {
        load::builtin_or_file(&self.rules, text.encoding, Rules::builtin, |file| Rules::read(file))
    }
}

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub struct RulesOptions {
    #[command(flatten)]
    rules: RulesOption,

    /// Limit on one grid's search; 0 for none
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = values::seconds, allow_negative_numbers = true)]
    timeout: Duration,
}

impl RulesOptions {
    pub fn query(&self, text: &TextOptions) -> Result<Query> {
        let mut query = Query::new(self.rules.load(text)?);
        query.timeout = Some(self.timeout).filter(|timeout| !timeout.is_zero());
        Ok(query)
    }
}

#[derive(Args)]
pub struct SearchOptions {
    #[command(flatten)]
    rules: RulesOptions,

    /// Count only words of at least N letters [default: as the rules say]
    #[arg(long, value_name = "N", value_parser = values::whole::<usize>, allow_negative_numbers = true)]
    min_length: Option<usize>,

    /// Count only words of at most N letters, and search no deeper
    #[arg(long, value_name = "N", value_parser = values::whole::<NonZero<usize>>, allow_negative_numbers = true)]
    max_length: Option<NonZero<usize>>,
}

impl SearchOptions {
    pub fn query(&self, text: &TextOptions) -> Result<Query> {
        let mut query = self.rules.query(text)?;
        (query.min_length, query.max_length) = (self.min_length, self.max_length.map(NonZero::get));
        if let (Some(min), Some(max)) = (query.min_length, query.max_length) {
            ensure!(
                min <= max,
                "--min-length {min} is above --max-length {max}, so no word could count"
            );
        }
        Ok(query)
    }
}

#[derive(Args)]
pub struct GivenGridSearchOptions {
    #[command(flatten)]
    search: SearchOptions,

    /// Count only words with a path through this cell
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    through: Option<Position>,

    #[command(flatten)]
    common: CommonOption,

    /// Count only words that fit: ? is one letter and * any run, as in 'c?s*'
    #[arg(long, value_name = "PATTERN")]
    matching: Option<String>,
}

impl GivenGridSearchOptions {
    pub fn query(&self, text: &TextOptions, language: &Language) -> Result<Query> {
        let mut query = self.search.query(text)?;
        let pattern = self.matching.as_ref().map(|pattern| Pattern::new(pattern, language));
        query.matching = pattern.transpose().context("--matching")?;
        (query.through, query.common) = (self.through, self.common.get(language)?);
        Ok(query)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub struct CommonOption {
    /// Count only everyday words
    #[arg(long)]
    common: bool,
}

impl CommonOption {
    pub fn get(&self, language: &Language) -> Result<bool> {
        if self.common {
            Lexicon::of(language).check_has_frequencies().context("--common")?;
        }
        Ok(self.common)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub struct AlgorithmOption {
    /// How to search; all give the same result
    #[arg(long, value_name = "NAME", default_value = "fast", value_parser = values::algorithm())]
    pub algorithm: Algorithm,
}

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub struct TimingOptions {
    /// The algorithms, separated by commas [default: all]
    #[arg(long, value_name = "NAMES", value_delimiter = ',', value_parser = values::algorithm())]
    algorithm: Vec<Algorithm>,

    /// Time each algorithm this many times [default: until the figure is steady; a slow one once]
    #[arg(long, value_name = "N", value_parser = values::within(1..=1_000_000), allow_negative_numbers = true)]
    runs: Option<u32>,
}

impl TimingOptions {
    pub fn algorithms(&self) -> &[Algorithm] {
        if self.algorithm.is_empty() { Algorithm::ALL } else { &self.algorithm }
    }

    pub fn runs(&self) -> Option<NonZero<usize>> {
        NonZero::new(self.runs? as usize)
    }
}
