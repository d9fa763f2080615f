//! `ruzzle solve`

use std::io::{self, IsTerminal};

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::grid_input::GridInput;
use crate::options::{
    AlgorithmOption, DictionaryOptions, FormatOptions, Formats, GivenGridSearchOptions,
    ListingOptions,
};
use crate::report::solved::Solved;
use crate::report::{csv, html, text, words};
use crate::status::Status;
use crate::terminal::{self, Screen};
use crate::{environment, store};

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
    let (mut query, view) = (args.search.query(&args.dictionary.text)?, listing.view());
    query.detail = view.detail();
    let dictionary = args.dictionary.load()?;
    let grid =
        args.grid.read(dictionary.language(), &query, args.dictionary.text.encoding, None)?;
    let solution = environment::solver(args.solver.algorithm, &dictionary)?.solve(&grid, &query)?;

    let mut solved =
        Solved { grid: &grid, rules: &query.rules, dictionary: &dictionary, solution, view };
    let screen = Screen::of_output().filter(|_| format == Format::Text);
    let layout = text::Layout { screen: screen.unwrap_or(Screen::DEFAULT), draws: args.draw };
    let room = screen.filter(|_| !listing.all).map(|_| layout.words_that_fit(&solved));
    solved.view.top = solved.view.top.or(room);
    solved.view.arrange(&mut solved.solution);
    match format {
        Format::Text => terminal::print_text(|out| layout.write(out, &solved)),
        Format::Json => terminal::print_json(&solved.answer()),
        Format::Csv => terminal::print_data(|out| csv::write_solved(out, &solved)),
        Format::Words => terminal::print_data(|out| words::write(out, &solved)),
        Format::Html => terminal::print_data(|out| html::write(out, &solved)),
    }?;

    let could_fetch =
        cfg!(feature = "fetch") && dictionary.name() == "it" && args.dictionary.is_default();
    if could_fetch && screen.is_some() && io::stderr().is_terminal() {
        terminal::note(format_args!(
            "`ruzzle dict fetch {}` gets a larger Italian list, closer to the game's own",
            store::LARGE_ITALIAN
        ));
    }
    Ok(Status::Success)
}
