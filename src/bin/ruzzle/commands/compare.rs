//! `ruzzle compare`

use anyhow::Result;

use ruzzle::answer;
use ruzzle::internal::Command;

use super::measured;
use super::repeat::RepeatCommand;
use crate::console::status::Status;
use crate::console::terminal;
use crate::options::{
    AlgorithmsOption, FlagsOf, ForCommand, FormatOptions, GridArgs, MeasuredFormat as Format,
};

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
    algorithms: AlgorithmsOption,

    /// Also show the paths visited at each depth
    #[arg(long, help_heading = "Output")]
    by_depth: bool,

    #[command(flatten)]
    format: FormatOptions<Format>,
}

impl ForCommand for Args {
    const COMMAND: Command = Command::Compare;
}

pub fn run(args: &Args) -> Result<Status> {
    let format = args.format.get().of_report();
    let mut context = args.flags.resolve()?;
    let grid = args.grid.read_or("abcd efgh ilmn opqr", &mut context)?;

    let progress = terminal::progress(None, "{spinner} Timing {msg}");
    let searches = args.algorithms.searches();
    let comparison = context.engine()?.compare(&grid, &searches, &context.options, |search| {
        progress.set_message(search.to_string());
    })?;
    drop(progress);

    let mut command = RepeatCommand::new(&args.flags, &context);
    if args.grid.is_given() && !args.grid.is_typed_out() {
        command.set_grid(args.grid.typed(), grid.to_string());
    }
    let report =
        measured::report(&context)?.with_command(&command.to_string()).by_depth(args.by_depth);
    match format {
        Some(format) => measured::print(format, |out| report.comparison(out, &comparison, format))?,
        None => {
            let answer = answer::Compare::new(&comparison, args.by_depth);
            terminal::print_json(&answer.with_origin(report.command(), report.cpu()))?;
        }
    }
    measured::note_doubts(format, &[&comparison]);
    comparison.check_finished()?;
    Ok(Status::from_answer(comparison.agrees()))
}
