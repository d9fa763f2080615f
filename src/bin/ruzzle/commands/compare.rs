//! `ruzzle compare`

use anyhow::{Result, ensure};
use ruzzle::compare::Comparison;
use ruzzle::{Command, Group, OptionInfo, answer};

use crate::console::environment;
use crate::console::status::Status;
use crate::console::terminal::{self, Screen};
use crate::options::{
    Context, FlagsOf, FormatOptions, GridArgs, MeasuredFormat as Format, Takes, TimingOptions,
};
use crate::report::measured::origin::Origin;
use crate::report::measured::{comparison, csv, latex, markdown, plot};

#[derive(clap::Args)]
#[command(after_help = "With no grid it takes abcd efgh ilmn opqr.\n\n\
                        Example:\n  ruzzle compare cas ero mit --algorithm bfs,bfs-trie,fast ")]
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
        let is_about_words = option.group != Group::Output && option.name != "algorithm";
        option.is_for(Command::Solve) && is_about_words
    }
}

pub fn run(args: &Args) -> Result<Status> {
    let format = args.format.get();
    ensure!(
        !args.by_depth || matches!(format, Format::Text | Format::Json | Format::Csv),
        "--by-depth is for text, JSON and CSV"
    );
    let context = args.flags.resolve()?;
    let grid = args.grid.read_or("abcd efgh ilmn opqr", &context)?;
    let Context { dictionary, query, .. } = context;
    let algorithms = args.timing.algorithms();

    let progress =
        terminal::progress(Some(algorithms.len() as u64), "{spinner} {pos}/{len} Timing {msg}");
    let mut comparison = Comparison::new(&grid, &query, args.timing.runs());
    for &algorithm in algorithms {
        progress.set_message(algorithm.name());
        progress.inc(1);
        comparison.measure(algorithm, &mut *environment::solver(algorithm, &dictionary)?)?;
    }
    drop(progress);

    let origin = Origin::new(&dictionary, &query.rules, &[])?;
    let sheet = comparison::sheet(&comparison);
    match format {
        Format::Text => terminal::print_text(|out| {
            comparison::write_text(out, &comparison, &origin, args.by_depth, Screen::of_output())
        }),
        Format::Json => terminal::print_json(&answer::Compare::new(&comparison, args.by_depth)),
        Format::Csv => terminal::print_data(|out| {
            csv::write_comparison(out, &comparison, &origin, args.by_depth)
        }),
        Format::Markdown => terminal::print_data(|out| markdown::write(out, &sheet, &origin)),
        Format::Latex => terminal::print_data(|out| latex::write(out, &sheet, &origin)),
        Format::Svg => {
            terminal::print_now(plot::of_comparison(&comparison, &sheet, &origin)?.as_bytes())
        }
    }?;
    comparison.check_finished()?;
    Ok(Status::from_answer(comparison.agrees()))
}
