//! `ruzzle trace`

use std::error::Error as _;
use std::io::{self, Write};

use anyhow::{Result, ensure};
use clap::ValueEnum;
use ruzzle::internal::{Command, Limit};
use ruzzle::report::TraceFormat;
use ruzzle::{Algorithm, Cause, Goal, Search};

use super::measured;
use crate::console::status::{Failure, Status};
use crate::console::terminal;
use crate::options::{FlagsOf, ForCommand, FormatOptions, Formats, GridArgs, values};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  ruzzle trace cas ero mit --steps 20\n  \
                        ruzzle trace cas ero mit --goal best --steps 20\n  \
                        ruzzle trace abcd efgh ilmn opqr --algorithm bfs-trie,dfs-trie --format html > trace.html")]
// A trace waits for its reader, who may be a person at a pager, so `--steps` is its usual limit.
#[command(mut_arg("timeout", |timeout| timeout.help("Limit on the search; 0 for none").default_value("0")))]
pub struct Args {
    #[command(flatten)]
    grid: GridArgs,

    #[command(flatten)]
    flags: FlagsOf<Self>,

    /// Any but fast; HTML shows several side by side, with commas between [default: dfs-trie, or astar for the best word]
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = values::any_algorithm(), help_heading = "Search")]
    algorithm: Vec<Algorithm>,

    #[command(flatten)]
    format: FormatOptions<Format>,
}

impl ForCommand for Args {
    const COMMAND: Command = Command::Trace;
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Text,
    #[value(alias = "json")]
    Jsonl,
    Dot,
    Html,
}

impl Formats for Format {
    const JSON: Self = Self::Jsonl;
}

impl Args {
    /// A page for the best word shows the searches side by side, unless some are named.
    fn searches(&self) -> Vec<Search> {
        let is_race =
            self.flags.options.goal == Some(Goal::Best) && self.format.get() == Format::Html;
        let algorithms = match &self.algorithm[..] {
            [] if is_race => Algorithm::default_to_compare(Goal::Best),
            named => named,
        };
        algorithms.iter().map(|&algorithm| algorithm.into()).collect()
    }
}

pub fn run(args: &Args) -> Result<Status> {
    let format = match args.format.get() {
        Format::Text => TraceFormat::Text,
        Format::Jsonl => TraceFormat::Jsonl,
        Format::Dot => TraceFormat::Dot,
        Format::Html => TraceFormat::Html,
    };
    ensure!(
        args.algorithm.len() <= 1 || format == TraceFormat::Html,
        "only --format html shows several algorithms; name one"
    );
    let mut context = args.flags.resolve()?;
    let grid = args.grid.read(&mut context)?;
    let traces = context.engine()?.trace(&grid, &args.searches(), &context.options)?;
    let report = measured::report(&context)?;

    // What was written before a search fails must still be flushed, so that failure waits here.
    let mut failure = None;
    let write = |out: &mut dyn Write| {
        let Err(error) = report.trace(out, &traces, format) else { return Ok(()) };
        if let Some(cause) = error.source().and_then(|cause| cause.downcast_ref::<io::Error>()) {
            return Err(io::Error::new(cause.kind(), cause.to_string()));
        }
        failure = Some(error);
        Ok(())
    };
    if format == TraceFormat::Text {
        terminal::print_text(write)?
    } else {
        terminal::print_data(write)?
    }
    match failure {
        Some(error) => Err(with_advice(error)),
        None => Ok(Status::Success),
    }
}

fn with_advice(error: ruzzle::Error) -> anyhow::Error {
    if !matches!(error.exact_cause(), Cause::OverLimit { limit: Limit::Steps, .. }) {
        return error.into();
    }
    let message = format!("{error} (see --steps)");
    Failure { kind: error.kind(), message, origin: Some(error) }.into()
}
