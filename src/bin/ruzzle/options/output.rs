//! What is printed, and in which format.

use clap::{Args, ValueEnum};
use ruzzle::Order;
use ruzzle::answer::View;

use crate::values;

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

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum MeasuredFormat {
    Text,
    Json,
    Csv,
    Markdown,
    Latex,
    Svg,
}

impl Formats for MeasuredFormat {
    const JSON: Self = Self::Json;
}
