//! `ruzzle solve`

use anyhow::{Result, ensure};
use clap::ValueEnum;
use ruzzle::{Detail, Query, Solver};

use crate::grid_input::GridInput;
use crate::options::{
    AlgorithmOption, DictionaryOptions, FormatOptions, Formats, GivenGridSearchOptions,
    ListingOptions,
};
use crate::report::solved::Solved;
use crate::report::{csv, hints, html, text, words};
use crate::status::Status;
use crate::terminal::{self, Screen};
use crate::{environment, reminder};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  ruzzle solve abcd efgh ilmn opqr\n  \
                        ruzzle solve z3lte2we2l inri i3wa2wmu ac3laz --draw")]
pub struct Args {
    #[command(flatten)]
    grid: GridInput,

    #[command(flatten)]
    dictionary: DictionaryOptions,

    #[command(flatten)]
    search: GivenGridSearchOptions,

    #[command(flatten)]
    solver: AlgorithmOption,

    #[command(flatten)]
    listing: ListingOptions,

    /// Draw each word on a small grid
    #[arg(long, help_heading = "Output")]
    draw: bool,

    #[command(flatten)]
    format: FormatOptions<Format>,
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
    let (format, listing) = (args.format.get(), &args.listing);
    ensure!(
        !args.draw || format == Format::Text,
        "--draw is for text; --format html draws paths too"
    );
    let view = listing.view();
    ensure!(
        !view.details
            || (matches!(format, Format::Text | Format::Json | Format::Csv) && !args.draw),
        "--details is for a list in text, JSON or CSV"
    );
    ensure!(
        view.top.is_none() || format != Format::Hints,
        "hints count every word, so they take no --top; --min-length and --common count fewer"
    );
    let dictionary = args.dictionary.load()?;
    let mut query = args.search.query(&args.dictionary.text, dictionary.language())?;
    view.limit(&mut query);
    let grid = args.grid.read(&dictionary, &query, args.dictionary.text.encoding, None)?;
    let mut solver = environment::solver(args.solver.algorithm, &dictionary)?;
    let solution = solver.solve(&grid, &query)?;

    let mut solved =
        Solved { grid: &grid, rules: &query.rules, dictionary: &dictionary, solution, view };
    solved.view.arrange(&mut solved.solution);
    match format {
        Format::Text => print_text(args, solved),
        Format::Json => terminal::print_json(&solved.answer()),
        Format::Csv => terminal::print_data(|out| csv::write_solved(out, &solved)),
        Format::Words => terminal::print_data(|out| words::write(out, &solved)),
        Format::Html => print_page(&solved, &mut *solver, query.clone()),
        Format::Hints => terminal::print_text(|out| hints::write(out, &solved)),
    }?;
    Ok(Status::Success)
}

fn print_text(args: &Args, mut solved: Solved) -> Result<()> {
    let reminds = !args.draw
        && reminder::applies(solved.dictionary, &args.dictionary)
        && reminder::claim_first_time();
    let layout = text::Layout::new(Screen::of_output(), args.draw, &solved);
    if solved.view.top.is_none() && !args.listing.all {
        solved.solution.truncate(layout.words_that_fit(&solved, reminds.into()));
    }
    terminal::print_text(|out| layout.write(out, &solved))?;
    if reminds {
        reminder::show();
    }
    Ok(())
}

/// Choosing a cell on the page shows every word through it, and that takes all their paths.
fn print_page(solved: &Solved, solver: &mut dyn Solver, mut query: Query) -> Result<()> {
    query.detail = Detail::AllPaths;
    let mut all_paths = solver.solve(solved.grid, &query).ok();
    match &mut all_paths {
        Some(solution) => solved.view.arrange(solution),
        None => terminal::note(
            "there are too many paths to keep, so choosing a cell on the page shows only the words \
             whose best path goes through it; --through finds them all",
        ),
    }
    terminal::print_data(|out| html::solve::write(out, solved, all_paths.as_ref()))
}
