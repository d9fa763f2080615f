//! `ruzzle puzzle`

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result};
use clap::ValueEnum;
use ruzzle::internal::Command;
use ruzzle::internal::generate::read_theme;
use ruzzle::internal::host::{by_name, notes};
use ruzzle::internal::report::puzzles::{sheets, text};

use crate::console::status::Status;
use crate::console::terminal;
use crate::options::{Context, FlagsOf, ForCommand, FormatOptions, Formats, ThreadsOption};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  ruzzle puzzle --theme cane,gatto,topo --count 20 --format html > sheets.html\n  \
                        ruzzle puzzle --lang en --rules squaredle --min-common-words 30 --count 365 --json"
)]
pub struct Args {
    /// Take the theme from a file, with a word or a name on each line; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "theme")]
    theme_file: Option<PathBuf>,

    #[command(flatten)]
    flags: FlagsOf<Self>,

    #[command(flatten)]
    threads: ThreadsOption,

    /// The title of each puzzle
    #[arg(long, value_name = "TEXT", help_heading = "Output")]
    title: Option<String>,

    #[command(flatten)]
    format: FormatOptions<Format>,
}

impl ForCommand for Args {
    const COMMAND: Command = Command::Puzzle;
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Text,
    Json,
    Html,
}

impl Formats for Format {
    const JSON: Self = Self::Json;
}

pub fn run(args: &Args) -> Result<Status> {
    let context = args.flags.resolve_uncorrected()?;
    let mut options = context.options.clone();
    if let Some(path) = &args.theme_file {
        options.theme = Some(
            read_words(path, &context)
                .with_context(|| format!("--theme-file {}", path.display()))?,
        );
    }
    if let Some(path) = &args.flags.avoid {
        options.avoid = Some(
            read_words(path, &context).with_context(|| format!("--avoid {}", path.display()))?,
        );
    }
    let spinner = terminal::spinner("Making the puzzles");
    let puzzles = context.engine()?.puzzle(args.threads.get(), &options)?;
    drop(spinner);

    notes::about_puzzles(&context.dictionary, &options).into_iter().for_each(terminal::note);
    let format = args.format.get();
    if options.seed.is_none() && format != Format::Json {
        terminal::note(format_args!("--seed {} makes this again", puzzles.seed));
    }
    let title = args.title.as_deref();
    match format {
        Format::Text => terminal::print_text(|out| text::write(out, &puzzles, title)),
        Format::Json => terminal::print_json(&puzzles.answer()),
        Format::Html => terminal::print_data(|out| sheets::write(out, &puzzles, title)),
    }?;
    Ok(Status::Success)
}

fn read_words(path: &Path, context: &Context) -> Result<Vec<String>> {
    let file: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    Ok(read_theme(by_name::decoded(file, context.encoding), context.language())?)
}
