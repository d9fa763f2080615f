//! The command line: its commands, and the way from one to the code that runs it.

mod short_help;
mod usage;

use std::ffi::OsString;

use anyhow::Result;
use clap::{ColorChoice, CommandFactory, Parser, Subcommand, ValueEnum};

use crate::commands::{
    batch, compare, dict, experiment, explain, generate, manual, optimize, prove, puzzle, read,
    review, schema, solve, trace,
};
#[cfg(feature = "fullscreen")]
use crate::commands::{live, play};
use crate::console::status::Status;
use crate::console::terminal;

/// Find every word in a Ruzzle or Boggle grid, with its path and score
#[derive(Parser)]
#[command(name = "ruzzle", bin_name = "ruzzle", version, max_term_width = 100)]
#[command(after_help = "Example:\n  ruzzle solve abcd efgh ilmn opqr")]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", display_order = 900)]
    color: ColorChoice,

    /// The form of errors and notes on standard error
    #[arg(long, global = true, value_name = "FORMAT", default_value = "text", display_order = 901)]
    error_format: ErrorFormat,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum ErrorFormat {
    Text,
    Json,
}

// Only the command that is typed has its options built.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Find every word of a grid, with its path and score
    Solve(solve::Args),
    /// Full screen: type a grid, then follow its words one at a time
    #[cfg(feature = "fullscreen")]
    Live(live::Args),
    /// Full screen: practise timed rounds against an opponent
    #[cfg(feature = "fullscreen")]
    Play(play::Args),
    /// Print the grid in a screenshot or a photo
    Read(read::Args),
    /// Draw one word on the grid and work out its score, or say why it does not count
    Explain(explain::Args),
    /// Score the words that players found, and show what they missed
    Review(review::Args),
    /// Time the algorithms on one grid, and check that they agree
    Compare(compare::Args),
    /// Show one textbook search step by step, as text, a tree or a page that plays it
    Trace(trace::Args),
    /// Measure the algorithms' time and memory over many grids, sizes and dictionaries
    Experiment(experiment::Args),
    /// Solve one grid per line, on all cores, with the results in the same order
    Batch(batch::Args),
    /// Make random playable grids, one per line
    Generate(generate::Args),
    /// Make puzzles to print or to publish, with their keys
    Puzzle(puzzle::Args),
    /// Search for the best-scoring grid; Ctrl-C prints the best found so far
    Optimize(optimize::Args),
    /// Prove which grids are best, by ruling out all the others
    Prove(prove::Args),
    /// Compile, fetch, correct, look at and manage dictionaries
    Dict(dict::Args),
    /// Print the JSON Schema of a command's JSON
    Schema(schema::Args),
    /// Print the script that completes commands and options in a shell
    Completions(manual::CompletionsArgs),
    /// Print the manual page
    Man(manual::ManArgs),
}

pub fn run() -> Result<Status> {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    let cli = match Cli::try_parse_from(&arguments) {
        Ok(cli) => cli,
        Err(error) => return usage::answer(error, Cli::command(), &arguments[1..]),
    };
    if cli.error_format == ErrorFormat::Json {
        terminal::give_messages_as_json();
    }
    match cli.color {
        ColorChoice::Auto => {}
        ColorChoice::Always => anstream::ColorChoice::Always.write_global(),
        ColorChoice::Never => anstream::ColorChoice::Never.write_global(),
    }
    match cli.command {
        Command::Solve(args) => solve::run(&args),
        #[cfg(feature = "fullscreen")]
        Command::Live(args) => live::run(&args),
        #[cfg(feature = "fullscreen")]
        Command::Play(args) => play::run(&args),
        Command::Read(args) => read::run(&args),
        Command::Explain(args) => explain::run(&args),
        Command::Review(args) => review::run(&args),
        Command::Compare(args) => compare::run(&args),
        Command::Trace(args) => trace::run(&args),
        Command::Experiment(args) => experiment::run(&args),
        Command::Batch(args) => batch::run(&args),
        Command::Generate(args) => generate::run(&args),
        Command::Puzzle(args) => puzzle::run(&args),
        Command::Optimize(args) => optimize::run(&args),
        Command::Prove(args) => prove::run(&args),
        Command::Dict(args) => dict::run(&args),
        Command::Schema(args) => schema::run(&args),
        Command::Completions(args) => manual::completions(&args, Cli::command()),
        Command::Man(_) => manual::man(Cli::command()),
    }
}
