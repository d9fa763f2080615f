//! `ruzzle experiment`

use std::fs::File;
use std::io;
use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result};
use ruzzle::compare::Experiment;
use ruzzle::internal::host::by_name;
use ruzzle::internal::report::number::grouped;
use ruzzle::internal::report::shell;
use ruzzle::internal::{Command, random_seed};
use ruzzle::{Algorithm, Engine, Grid, Options, Size, answer};

use super::measured;
use super::repeat::RepeatCommand;
use crate::console::status::Status;
use crate::console::{interrupt, terminal};
use crate::input::grid_file;
use crate::options::{
    AlgorithmsOption, Context, FlagsOf, ForCommand, FormatOptions, MeasuredFormat as Format, values,
};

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
    algorithms: AlgorithmsOption,

    #[command(flatten)]
    format: FormatOptions<Format>,
}

impl ForCommand for Args {
    const COMMAND: Command = Command::Experiment;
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
    let mut context = args.flags.resolve()?;
    let mut given_grids = None;
    if let Some(path) = &args.grids_from {
        let grids = read_grids(path, &mut context);
        given_grids = Some(grids.with_context(|| format!("--grids-from {}", path.display()))?);
    }
    let mut engine = context.engine()?;
    let mut options = context.options.clone();
    let seed = *options.seed.get_or_insert_with(random_seed);
    let grids = match given_grids {
        Some(grids) => grids,
        None => {
            engine.experiment_grids(&args.sizes, args.grids.into(), &options).context("--sizes")?
        }
    };
    engine.set_cancel(Some(interrupt::cancel_on_ctrl_c()?));
    let experiment = measure(args, &engine, &grids, &options)?;

    let mut command = RepeatCommand::new(&args.flags, &context);
    command.set("--seed", Some(seed.to_string()));
    command.set("--grids-from", args.grids_from.as_deref().map(shell::file_name));
    let report = measured::report(&context)?.with_command(&command.to_string());
    let format = args.format.get().of_report();
    match format {
        Some(format) => measured::print(format, |out| report.experiment(out, &experiment, format))?,
        None => terminal::print_json(&answer::Experiment::new(
            &experiment,
            seed,
            !experiment.was_cancelled(),
            report.command(),
            report.cpu(),
        ))?,
    }
    measured::note_doubts(format, &experiment.comparisons());
    if interrupt::was_pressed() {
        return Ok(Status::Interrupted);
    }
    experiment.check_finished()?;
    Ok(Status::from_answer(experiment.agrees()))
}

fn read_grids(path: &Path, context: &mut Context) -> Result<Vec<Grid>> {
    let lines = if path == "-" {
        grid_file::as_lines(context, Box::new(io::stdin()))?
    } else {
        grid_file::as_lines(context, Box::new(File::open(path)?))?
    };
    let file = by_name::decoded(lines, context.encoding);
    Ok(Experiment::read_grids(file, context.language(), &context.query)?)
}

fn measure(args: &Args, engine: &Engine, grids: &[Grid], options: &Options) -> Result<Experiment> {
    let searches = args.algorithms.searches();
    let samples = Vec::from_iter(args.dict_words.iter().map(|&Sample(size)| size));
    let searches_per_case = match searches.len() {
        0 => Algorithm::default_to_compare(options.goal.unwrap_or_default()).len(),
        named => named,
    };
    let timings = (grids.len() * samples.len() * searches_per_case) as u64;
    let progress =
        terminal::progress(Some(timings), "{spinner} {elapsed:>3} {bar:24} {pos}/{len} {msg}");
    Ok(engine.experiment(grids, &searches, &samples, options, |search, grid, words| {
        progress.set_message(format!("{}, {} words, {search}", grid.size(), grouped(words as u64)));
        progress.inc(1);
    })?)
}
