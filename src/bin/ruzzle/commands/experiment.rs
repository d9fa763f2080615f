//! `ruzzle experiment`

use std::fs::File;
use std::io;
use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result};
use ruzzle::compare::Experiment;
use ruzzle::local::by_name;
use ruzzle::report::parts::number::grouped;
use ruzzle::{Algorithm, Dictionary, ErrorKind, Grid, OptionInfo, Size, answer, random_seed};

use crate::console::status::{Failure, Status};
use crate::console::{environment, interrupt, terminal};
use crate::input::grid_file;
use crate::options::{
    Context, FlagsOf, FormatOptions, MeasuredFormat as Format, Takes, TimingOptions, values,
};
use crate::report::measured;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  ruzzle experiment --sizes 3x3,4x4 --algorithm dfs-trie,fast\n  \
                        ruzzle experiment --sizes 2x2,2x3,3x3 --dict-words 1000,10000 --format svg > plot.svg"
)]
pub struct Args {
    /// The grids' shapes, separated by commas
    #[arg(
        long,
        value_name = "SIZES",
        value_delimiter = ',',
        default_value = "3x3,3x4,4x4,5x5",
        allow_hyphen_values = true
    )]
    sizes: Vec<Size>,

    /// How many grids of each size
    #[arg(long, value_name = "N", default_value = "3", value_parser = values::within(1..=100_000), allow_negative_numbers = true)]
    grids: u32,

    /// Take the grids from a file, one on each line; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["sizes", "grids"])]
    grids_from: Option<PathBuf>,

    /// The sizes of seeded samples of the dictionary, such as 1000,100000,all
    #[arg(long, value_name = "COUNTS", value_delimiter = ',', default_value = "all", value_parser = sample, allow_negative_numbers = true)]
    dict_words: Vec<Sample>,

    #[command(flatten)]
    flags: FlagsOf<Self>,

    #[command(flatten)]
    timing: TimingOptions,

    #[command(flatten)]
    format: FormatOptions<Format>,
}

impl Takes for Args {
    fn takes(option: &OptionInfo) -> bool {
        matches!(
            option.name,
            "seed" | "dict" | "lang" | "rules" | "timeout" | "min_length" | "max_length"
        )
    }
}

/// A number of words, or `None` for all.
#[derive(Clone, Copy)]
struct Sample(Option<NonZero<usize>>);

fn sample(text: &str) -> Result<Sample, &'static str> {
    match text {
        "all" => Ok(Sample(None)),
        _ => text
            .parse()
            .map(|count| Sample(Some(count)))
            .map_err(|_| "expected a number of words, 1 or more, or `all`"),
    }
}

pub fn run(args: &Args) -> Result<Status> {
    let algorithms = args.timing.algorithms()?;
    let context = args.flags.resolve_uncorrected()?;
    let seed = context.options.seed.unwrap_or_else(random_seed);
    let grids = match &args.grids_from {
        Some(path) => read_grids(path, &context)
            .with_context(|| format!("--grids-from {}", path.display()))?,
        None => make_grids(args, &context, seed).context("--sizes")?,
    };
    let whole = context.corrected_dictionary()?;
    let mut dictionaries = Vec::new();
    for &Sample(count) in &args.dict_words {
        dictionaries.push(match count {
            Some(count) => Experiment::sample(&whole, count.get(), seed).context("--dict-words")?,
            None => whole.clone(),
        });
    }

    let mut query = context.query.clone();
    query.goal = args.timing.goal;
    query.cancel = Some(interrupt::cancel_on_ctrl_c()?);
    let mut experiment = Experiment::new(&query, args.timing.runs());
    let is_complete = match measure(&mut experiment, algorithms, &grids, &dictionaries) {
        Err(error) if Failure::of(&error).kind == ErrorKind::Cancelled => false,
        Err(error) => return Err(error),
        Ok(()) => true,
    };
    let mut chosen_seed = Vec::new();
    if context.options.seed.is_none() {
        chosen_seed = vec!["--seed".into(), seed.to_string()];
    }
    let report = measured::report(&whole, &query.rules, &chosen_seed)?;
    match args.format.get().of_report() {
        Some(format) => measured::print(format, |out| report.experiment(out, &experiment, format))?,
        None => terminal::print_json(&answer::Experiment::new(
            &experiment,
            seed,
            is_complete,
            report.command(),
            report.cpu(),
        ))?,
    }
    if interrupt::was_pressed() {
        return Ok(Status::Interrupted);
    }
    experiment.check_finished()?;
    Ok(Status::from_answer(experiment.agrees()))
}

fn make_grids(args: &Args, context: &Context, seed: u64) -> Result<Vec<Grid>> {
    let mut grids = Vec::new();
    for &size in &args.sizes {
        grids.extend(Experiment::grids(
            &context.dictionary,
            &context.query,
            size,
            args.grids.into(),
            seed,
        )?);
    }
    Ok(grids)
}

fn read_grids(path: &Path, context: &Context) -> Result<Vec<Grid>> {
    let parser = context.parser();
    let lines = if path == "-" {
        grid_file::as_lines(&parser, Box::new(io::stdin()))?
    } else {
        grid_file::as_lines(&parser, Box::new(File::open(path)?))?
    };
    let file = by_name::decoded(lines, context.encoding)?;
    Ok(Experiment::read_grids(file, context.language(), &context.query)?)
}

fn measure(
    experiment: &mut Experiment,
    algorithms: &[Algorithm],
    grids: &[Grid],
    dictionaries: &[Dictionary],
) -> Result<()> {
    let cases = (grids.len() * dictionaries.len()) as u64;
    let progress =
        terminal::progress(Some(cases), "{spinner} {elapsed:>3} {bar:24} {pos}/{len} {msg}");
    for dictionary in dictionaries {
        let mut solvers = Vec::new();
        for &algorithm in algorithms {
            solvers.push((algorithm, environment::solver(algorithm, dictionary)?));
        }
        let words = grouped(dictionary.word_count() as u64);
        for grid in grids {
            experiment.measure(grid, &mut solvers, |algorithm| {
                progress.set_message(format!("{}, {words} words, {algorithm}", grid.size()))
            })?;
            progress.inc(1);
        }
    }
    Ok(())
}
