//! The options that several commands share.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use ruzzle::answer::View;
use ruzzle::{
    Algorithm, Bonus, Dictionary, Encoding, Grid, GridParser, Language, Lexicon, Order, Pattern,
    Position, Query, Rules, Size,
};

use crate::{corrections, environment, load, values};

#[derive(Args)]
#[command(next_help_heading = "Dictionary")]
pub struct DictionaryOptions {
    /// `it`, `en`, an installed name, a compiled file or a word list [default: $RUZZLE_DICT, else the language's own]
    #[arg(long, value_name = "NAME_OR_PATH")]
    dict: Option<PathBuf>,

    #[command(flatten)]
    pub text: TextOptions,
}

impl DictionaryOptions {
    pub fn load(&self) -> Result<Dictionary> {
        self.load_or(None)
    }

    /// Loads `name`, or without one the dictionary that the options choose.
    pub fn load_or(&self, name: Option<&Path>) -> Result<Dictionary> {
        match name {
            Some(name) => self.text.dictionary(Some(name)),
            None => self.corrected(self.load_uncorrected()?),
        }
    }

    /// For making grids, which a seed must fix whatever the user has corrected.
    pub fn load_uncorrected(&self) -> Result<Dictionary> {
        self.text.dictionary(self.dict.as_deref())
    }

    /// Applies the user's corrections, unless `--dict` was given.
    pub fn corrected(&self, dictionary: Dictionary) -> Result<Dictionary> {
        if self.dict.is_some() { Ok(dictionary) } else { corrections::apply_to(dictionary) }
    }

    pub fn is_default(&self) -> bool {
        self.dict.is_none() && environment::variable("RUZZLE_DICT").is_none()
    }
}

#[derive(Args)]
pub struct TextOptions {
    /// it, en, de, es, fr, nl, pt, or a TOML file [default: the dictionary's, else $RUZZLE_LANG, else it]
    #[arg(long, value_name = "CODE_OR_PATH")]
    lang: Option<PathBuf>,

    /// The encoding of a text file, such as windows-1251 [default: guessed]
    #[arg(long, value_name = "LABEL")]
    pub encoding: Option<Encoding>,
}

impl TextOptions {
    pub fn language(&self) -> Result<Option<Language>> {
        self.lang.as_deref().map(|name| load::language(name, self.encoding)).transpose()
    }

    pub fn dictionary(&self, name: Option<&Path>) -> Result<Dictionary> {
        load::chosen_dictionary(name, self.language()?, self.encoding)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub struct RulesOptions {
    /// ruzzle, boggle, big-boggle, word-hunt, or a TOML file
    #[arg(long, value_name = "NAME_OR_PATH", default_value = "ruzzle")]
    rules: PathBuf,

    /// Limit on one grid's search; 0 for none
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = values::seconds, allow_negative_numbers = true)]
    timeout: Duration,
}

impl RulesOptions {
    pub fn query(&self, text: &TextOptions) -> Result<Query> {
        let mut query = Query::new(load::builtin_or_file(
            &self.rules,
            text.encoding,
            Rules::builtin,
            |file| Rules::read(file),
        )?);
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

#[derive(Args, Clone)]
#[command(next_help_heading = "Grid")]
pub struct GridOptions {
    /// The shape of a grid typed as one run [default: a square]
    #[arg(long, value_name = "ROWSxCOLS", allow_hyphen_values = true)]
    pub size: Option<Size>,

    /// Put a double letter bonus on a cell, counted from 0,0; repeatable
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    dl: Vec<Position>,

    /// Likewise a triple letter
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    tl: Vec<Position>,

    /// Likewise a double word
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    dw: Vec<Position>,

    /// Likewise a triple word
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    tw: Vec<Position>,
}

impl GridOptions {
    pub fn parser(&self, language: &Language, rules: &Rules) -> GridParser {
        self.size.into_iter().fold(GridParser::new(language, rules), GridParser::size)
    }

    #[inline]
    pub fn add_bonuses(&self, grid: &mut Grid) -> Result<()> {
        let flags = [
            (&self.dl, Bonus::DoubleLetter),
            (&self.tl, Bonus::TripleLetter),
            (&self.dw, Bonus::DoubleWord),
            (&self.tw, Bonus::TripleWord),
        ];
        for (positions, bonus) in flags {
            for &position in positions {
                grid.add_bonus(position, bonus)
                    .with_context(|| format!("--{}", bonus.code().to_lowercase()))?;
            }
        }
        Ok(())
    }
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct ListingOptions {
    /// Keep only the N best-scoring words; the totals do not change
    #[arg(long, value_name = "N", overrides_with = "all", value_parser = values::whole::<usize>, allow_negative_numbers = true)]
    top: Option<usize>,

    /// Keep every word, even past the end of the screen
    #[arg(long)]
    pub all: bool,

    /// The order of the words kept [default: score]
    #[arg(long, value_name = "ORDER")]
    sort: Option<Sort>,

    /// Words and paths only, in alphabetical order
    #[arg(long)]
    no_scores: bool,

    /// List every path of each word, with its own score
    #[arg(long)]
    all_paths: bool,

    /// Give each word its spelling, commonness and lemma
    #[arg(long)]
    details: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Sort {
    Score,
    Length,
    Word,
    Path,
    Family,
}

impl ListingOptions {
    pub fn view(&self) -> View {
        let mut view = View::default();
        (view.scores, view.all_paths, view.top) = (!self.no_scores, self.all_paths, self.top);
        view.details = self.details;
        view.order = self.sort.map(|sort| match sort {
            Sort::Score => Order::Score,
            Sort::Length => Order::Length,
            Sort::Word => Order::Word,
            Sort::Path => Order::Path,
            Sort::Family => Order::Family,
        });
        view
    }
}

/// A command's output formats. The first is the default.
pub trait Formats: ValueEnum + Copy + Send + Sync + 'static {
    const JSON: Self;
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct FormatOptions<F: Formats> {
    /// The form of the output; the first is the default
    #[arg(long, overrides_with = "json")]
    format: Option<F>,

    /// Short for --format json
    #[arg(long)]
    json: bool,
}

impl<F: Formats> FormatOptions<F> {
    pub fn get(&self) -> F {
        self.format.unwrap_or(if self.json { F::JSON } else { F::value_variants()[0] })
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum TextOrJson {
    Text,
    Json,
}

impl Formats for TextOrJson {
    const JSON: Self = Self::Json;
}

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub struct AlgorithmOption {
    /// How to search; all give the same result
    #[arg(long, value_name = "NAME", default_value = "fast", value_parser = values::algorithm())]
    pub algorithm: Algorithm,
}

#[derive(Args)]
pub struct ThreadsOption {
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = values::whole::<NonZero<usize>>, allow_negative_numbers = true)]
    threads: Option<NonZero<usize>>,
}

impl ThreadsOption {
    pub fn get(&self) -> NonZero<usize> {
        /// More would take memory and gain nothing.
        const MOST_PER_CORE: NonZero<usize> = NonZero::new(4).unwrap();
        let cores = std::thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
        self.threads.map_or(cores, |threads| threads.min(cores.saturating_mul(MOST_PER_CORE)))
    }
}

#[derive(Args)]
pub struct SeedOption {
    /// The same seed gives the same result [default: a random one, which is reported]
    #[arg(long, value_name = "N", value_parser = values::whole::<u64>, allow_negative_numbers = true)]
    pub seed: Option<u64>,
}

impl SeedOption {
    pub fn get(&self) -> u64 {
        self.seed.unwrap_or_else(random_seed)
    }
}

pub fn random_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    // JavaScript reads a larger number wrongly.
    RandomState::new().hash_one(()) % (1 << 53)
}
