//! `ruzzle trace`

use std::error::Error as _;
use std::io::{self, Write};

use anyhow::{Result, ensure};
use clap::ValueEnum;
use ruzzle::report::TraceFormat;
use ruzzle::trace::Trace;
use ruzzle::{Algorithm, Cause, Goal, Limit, OptionInfo};

use crate::console::status::{Failure, Status};
use crate::console::terminal;
use crate::options::{Context, FlagsOf, FormatOptions, Formats, GridArgs, Takes, values};
use crate::report::measured;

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

    /// Find every word, or one of the highest score
    #[arg(long, default_value = "all", value_parser = values::goal(), help_heading = "Search")]
    goal: Goal,

    /// Stop after visiting this many paths; 0 for all
    #[arg(long, value_name = "N", default_value_t = Trace::USUAL_STEPS, value_parser = values::whole::<u64>, allow_negative_numbers = true, help_heading = "Search")]
    steps: u64,

    #[command(flatten)]
    format: FormatOptions<Format>,
}

impl Takes for Args {
    fn takes(option: &OptionInfo) -> bool {
        option.is_for_any_search()
    }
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
    fn algorithms(&self) -> Vec<Algorithm> {
        if !self.algorithm.is_empty() {
            self.algorithm.clone()
        } else if self.goal == Goal::Best && self.format.get() == Format::Html {
            Algorithm::usual_race(self.goal).to_vec()
        } else {
            vec![Algorithm::usual_trace(self.goal)]
        }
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
        args.algorithms().len() == 1 || format == TraceFormat::Html,
        "only --format html shows several algorithms; name one"
    );
    let context = args.flags.resolve()?;
    let grid = args.grid.read(&context)?;
    let Context { dictionary, mut query, .. } = context;
    query.goal = args.goal;
    let mut traces = Vec::new();
    for algorithm in args.algorithms() {
        let trace = Trace::new(algorithm, &dictionary, &grid, &query)?;
        traces.push(if args.steps > 0 { trace.stopping_after(args.steps) } else { trace });
    }
    let report = measured::report(&dictionary, &query.rules, &[])?;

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
