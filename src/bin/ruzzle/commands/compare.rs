//! `ruzzle compare`

use anyhow::{Result, ensure};

use ruzzle::compare::Comparison;
use ruzzle::{OptionInfo, answer};

use crate::console::environment;
use crate::console::status::Status;
use crate::console::terminal;
use crate::options::{
    Context, FlagsOf, FormatOptions, GridArgs, MeasuredFormat as Format, Takes, TimingOptions,
};
use crate::report::measured;

#[derive(clap::Args)]
#[command(after_help = "With no grid it takes abcd efgh ilmn opqr.\n\n\
                        Examples:\n  ruzzle compare cas ero mit --algorithm bfs,bfs-trie,fast\n  \
                        ruzzle compare cas ero mit --goal best")]
pub struct Args {
    #[command(flatten)]
    grid: GridArgs,

    #[command(flatten)]
    flags: FlagsOf<Self>,

    #[command(flatten)]
    timing: TimingOptions,

    /// Also show the paths visited at each depth
    #[arg(long, help_heading = "Output")]
    by_depth: bool,

    #[command(flatten)]
    format: FormatOptions<Format>,
}

impl Takes for Args {
    fn takes(option: &OptionInfo) -> bool {
        option.is_for_any_search()
    }
}

pub fn run(args: &Args) -> Result<Status> {
    let format = args.format.get();
    ensure!(
        !args.by_depth || matches!(format, Format::Text | Format::Json | Format::Csv),
        "--by-depth is for text, JSON and CSV"
    );
    let algorithms = args.timing.algorithms()?;
    let context = args.flags.resolve()?;
    let grid = args.grid.read_or("abcd efgh ilmn opqr", &context)?;
    let Context { dictionary, mut query, .. } = context;
    query.goal = args.timing.goal;

    let progress =
        terminal::progress(Some(algorithms.len() as u64), "{spinner} {pos}/{len} Timing {msg}");
    let mut comparison = Comparison::new(&grid, &query, args.timing.runs());
    for &algorithm in algorithms {
        progress.set_message(algorithm.name());
        progress.inc(1);
        comparison.measure(algorithm, &mut *environment::solver(algorithm, &dictionary)?)?;
    }
    drop(progress);

    let report = measured::report(&dictionary, &query.rules, &[])?.by_depth(args.by_depth);
    match format.of_report() {
        Some(format) => measured::print(format, |out| report.comparison(out, &comparison, format))?,
        None => terminal::print_json(&answer::Compare::new(&comparison, args.by_depth))?,
    }
    comparison.check_finished()?;
    Ok(Status::from_answer(comparison.agrees()))
}
