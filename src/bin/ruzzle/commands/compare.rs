//! `ruzzle compare`

use std::num::NonZero;

use anyhow::Result;
use clap::ValueEnum;
use ruzzle::compare::Comparison;
use ruzzle::{Algorithm, answer};

use crate::grid_input::GridInput;
use crate::options::{DictionaryOptions, FormatOptions, Formats, GivenGridSearchOptions};
use crate::report::{comparison_csv, comparison_text};
use crate::status::Status;
use crate::{environment, terminal, values};

#[derive(clap::Args)]
#[command(after_help = "With no grid it takes abcd efgh ilmn opqr.\n\n\
                        Example:\n  ruzzle compare --algorithm bfs,bfs-trie,fast --by-depth")]
pub struct Args {
    #[command(flatten)]
    grid: GridInput,

    #[command(flatten)]
    dictionary: DictionaryOptions,

    #[command(flatten)]
    search: GivenGridSearchOptions,

    /// The algorithms, separated by commas [default: all]
    #[arg(long, value_name = "NAMES", value_delimiter = ',', value_parser = values::algorithm(), help_heading = "Search")]
    algorithm: Vec<Algorithm>,

    /// Time each algorithm this many times [default: until the figure is steady; a slow one once]
    #[arg(long, value_name = "N", value_parser = values::within(1..=1_000_000), allow_negative_numbers = true, help_heading = "Search")]
    runs: Option<u32>,

    /// Also show the paths visited at each depth
    #[arg(long, help_heading = "Output")]
    by_depth: bool,

    #[command(flatten)]
    format: FormatOptions<Format>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
    Csv,
}

impl Formats for Format {
    const JSON: Self = Self::Json;
}

pub fn run(args: &Args) -> Result<Status> {
    let dictionary = args.dictionary.load()?;
    let query = args.search.query(&args.dictionary.text, dictionary.language())?;
    let grid = args.grid.read(
        &dictionary,
        &query,
        args.dictionary.text.encoding,
        Some("abcd efgh ilmn opqr"),
    )?;
    let algorithms = if args.algorithm.is_empty() { Algorithm::ALL } else { &args.algorithm };

    let progress =
        terminal::progress(Some(algorithms.len() as u64), "{spinner} {pos}/{len} Timing {msg}");
    let runs = args.runs.and_then(|runs| NonZero::new(runs as usize));
    let mut comparison = Comparison::new(&grid, &query, runs);
    for &algorithm in algorithms {
        progress.set_message(algorithm.name());
        progress.inc(1);
        comparison.measure(algorithm, &mut *environment::solver(algorithm, &dictionary)?)?;
    }
    drop(progress);

    match args.format.get() {
        Format::Text => terminal::print_text(|out| {
            comparison_text::write(out, &comparison, &dictionary, &query.rules, args.by_depth)
        }),
        Format::Json => terminal::print_json(&answer::Compare::new(&comparison, args.by_depth)),
        Format::Csv => {
            terminal::print_data(|out| comparison_csv::write(out, &comparison, args.by_depth))
        }
    }?;
    comparison.check_finished()?;
    Ok(Status::from_answer(comparison.agrees()))
}
