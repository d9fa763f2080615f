//! `ruzzle solve`

use anyhow::{Result, ensure};
use clap::ValueEnum;
use ruzzle::Engine;
use ruzzle::answer::{Solved, View};
use ruzzle::internal::Command;
use ruzzle::internal::report::{hints, solve_page};

use super::reminder;
use crate::console::status::Status;
use crate::console::terminal;
use crate::options::{Context, FlagsOf, ForCommand, FormatOptions, Formats, GridArgs};
use ruzzle::internal::report::solved::{csv, text, words};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  ruzzle solve abcd efgh ilmn opqr\n  \
                        ruzzle solve z3lte2we2l inri i3wa2wmu ac3laz --draw")]
pub struct Args {
    #[command(flatten)]
    grid: GridArgs,

    #[command(flatten)]
    flags: FlagsOf<Self>,

    /// Draw each word on a small grid
    #[arg(long, help_heading = "Output")]
    draw: bool,

    #[command(flatten)]
    format: FormatOptions<Format>,
}

impl ForCommand for Args {
    const COMMAND: Command = Command::Solve;
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Text,
    Json,
    Csv,
    Words,
    Html,
    Hints,
}

impl Formats for Format {
    const JSON: Self = Self::Json;
}

pub fn run(args: &Args) -> Result<Status> {
    let format = args.format.get();
    check_format_fits(args, format)?;
    let mut context = args.flags.resolve_for(&args.grid)?;
    let grid = args.grid.read(&mut context)?;
    let mut engine = context.engine()?;
    let solved = engine.solve(&grid, &context.options)?;

    match format {
        Format::Text => print_text(solved, args.draw, &context),
        Format::Json => terminal::print_json(&solved.answer()),
        Format::Csv => terminal::print_data(|out| csv::write_solved(out, &solved)),
        Format::Words => terminal::print_data(|out| words::write(out, &solved)),
        Format::Html => print_page(&solved, &mut engine, &context),
        Format::Hints => terminal::print_text(|out| hints::write(out, &solved)),
    }?;
    Ok(Status::Success)
}

fn check_format_fits(args: &Args, format: Format) -> Result<()> {
    let view = View::of(&args.flags.options);
    let is_list = matches!(format, Format::Text | Format::Json | Format::Csv) && !args.draw;
    ensure!(
        !args.draw || format == Format::Text,
        "--draw is for text; --format html draws paths too"
    );
    ensure!(!view.details || is_list, "--details is for a list in text, JSON or CSV");
    ensure!(
        view.top.is_none() || format != Format::Hints,
        "hints count every word, so they take no --top; --min-length and --common count fewer"
    );
    Ok(())
}

fn print_text(mut solved: Solved, draws: bool, context: &Context) -> Result<()> {
    let reminds = !draws && reminder::applies(context) && reminder::claim_first_time();
    let layout = text::Layout::new(terminal::screen(), draws, &solved);
    if solved.view.top.is_none() && context.options.all.is_none() {
        solved.solution.truncate(layout.words_that_fit(&solved, reminds.into()));
    }
    terminal::print_text(|out| layout.write(out, &solved))?;
    if reminds {
        reminder::show();
    }
    Ok(())
}

/// Choosing a cell on the page shows every word through it, and that takes all their paths.
fn print_page(solved: &Solved, engine: &mut Engine, context: &Context) -> Result<()> {
    let all_paths = engine.all_paths(&solved.grid, &context.options)?;
    if all_paths.is_none() {
        terminal::note(
            "there are too many paths to keep, so choosing a cell on the page shows only the words \
             whose best path goes through it; --through finds them all",
        );
    }
    terminal::print_data(|out| solve_page::write(out, solved, all_paths.as_ref()))
}
