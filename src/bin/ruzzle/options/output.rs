//! The format of the output.

use clap::{Args, ValueEnum};
use ruzzle::report::Format;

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

impl MeasuredFormat {
    /// Returns `None` for JSON, which is an answer and no report.
    pub fn of_report(self) -> Option<Format> {
        match self {
            Self::Text => Some(Format::Text),
            Self::Json => None,
            Self::Csv => Some(Format::Csv),
            Self::Markdown => Some(Format::Markdown),
            Self::Latex => Some(Format::Latex),
            Self::Svg => Some(Format::Svg),
        }
    }
}
