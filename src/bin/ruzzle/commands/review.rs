//! `ruzzle review`

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail, ensure};
use ruzzle::internal::Command;
use ruzzle::internal::host::by_name;
use ruzzle::{Encoding, Grid, Language, answer};

use crate::console::status::Status;
use crate::console::terminal;
use crate::input::grid_file;
use crate::options::{Context, FlagsOf, ForCommand, FormatOptions, GridArgs, TextOrJson, values};
use ruzzle::internal::report::review::Layout;
use ruzzle::internal::report::shell::END_OF_INPUT;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  echo gleba, file, casa | ruzzle review abcd efgh ilmn opqr --found -\n  \
                        ruzzle review cas ero mit --player anna=caro,mito --player ugo=orme\n  \
                        ruzzle review cas ero mit --rules boggle --found anna.txt --found ugo.txt"
)]
pub struct Args {
    #[command(flatten)]
    grid: GridArgs,

    /// A player's words, with spaces, commas or line ends between them; - is standard input; one
    /// for each player
    #[arg(long, value_name = "FILE", required_unless_present = "player", help_heading = None)]
    found: Vec<PathBuf>,

    /// A player's name and words, with no file, as in anna=caro,mito; one for each player
    #[arg(long, value_name = "NAME=WORDS", value_parser = name_and_words, help_heading = None)]
    player: Vec<(String, String)>,

    #[command(flatten)]
    flags: FlagsOf<Self>,

    /// In text, show this many of each kind of missed word [default: 5, or as many as fit]
    #[arg(long, value_name = "N", overrides_with = "all", value_parser = values::whole::<usize>, allow_negative_numbers = true, help_heading = "Output")]
    top: Option<usize>,

    /// Show them all
    #[arg(long, help_heading = "Output")]
    all: bool,

    #[command(flatten)]
    format: FormatOptions<TextOrJson>,
}

impl ForCommand for Args {
    const COMMAND: Command = Command::Review;
}

fn name_and_words(text: &str) -> Result<(String, String), &'static str> {
    match text.split_once('=') {
        Some((name, words)) if !name.trim().is_empty() => Ok((name.trim().into(), words.into())),
        _ => Err("expected a name, `=` and words with commas between them, as in anna=caro,mito"),
    }
}

pub fn run(args: &Args) -> Result<Status> {
    let from_stdin = args.found.iter().filter(|&path| path == "-").count();
    ensure!(
        from_stdin + usize::from(args.grid.needs_stdin()) <= 1,
        "standard input can give only the grid or one player's words; type the grid after \
         `review`, and put other players' words in files"
    );
    let mut context = args.flags.resolve()?;
    // The grid and each player's words may all have been saved in different ways.
    // The players' files are the main input, so `--encoding` is not for a grid's file.
    let encoding = context.encoding.take();
    let grid = read_grid(args, &mut context)?;
    let mut players = Vec::new();
    for path in &args.found {
        let words = read_words(path, context.language(), encoding)?;
        players.push((name_of(path, &args.found), words));
    }
    for (name, words) in &args.player {
        ensure!(
            players.iter().all(|(other, _)| other != name),
            "two players are called `{name}`; give each one name, and all their words at once"
        );
        players.push((
            name.clone(),
            ruzzle::internal::game::read_words(words.as_bytes(), context.language())?,
        ));
    }
    let review = context.engine()?.review(&grid, &players, &context.options)?;
    match args.format.get() {
        TextOrJson::Json => terminal::print_json(&answer::Review::new(&review)),
        TextOrJson::Text => {
            let top = if args.all { Some(usize::MAX) } else { args.top };
            let layout = Layout::new(&review, &context.query.rules, terminal::screen(), top);
            terminal::print_text(|out| layout.write(out))
        }
    }?;
    Ok(Status::Success)
}

/// In `--found a.txt b.txt`, the second file is left over for the grid.
fn read_grid(args: &Args, context: &mut Context) -> Result<Grid> {
    let typed = args.grid.typed();
    // A row such as `case` may happen to be a file's name too.
    let is_a_grid = context.parser().parse(&typed.join(" ")).is_ok();
    for name in typed {
        let is_left_over = if is_a_grid {
            name.contains('.') && Path::new(name).is_file()
        } else {
            name.ends_with(".txt") || Path::new(name).is_file()
        };
        if is_left_over
            && !grid_file::is_a_picture(Path::new(name))
            && let Some(first) = args.found.first()
        {
            bail!(
                "`{name}` is a file, not a row; repeat --found for each player, as in --found {} --found {name} (a grid's file goes after --file)",
                first.display()
            );
        }
    }
    args.grid.read(context)
}

fn read_words(path: &Path, language: &Language, encoding: Option<Encoding>) -> Result<Vec<String>> {
    if path == "-" {
        if io::stdin().is_terminal() {
            terminal::note(format_args!(
                "type the words that you found, and {END_OF_INPUT} to end"
            ));
        }
        let words = || {
            anyhow::Ok(ruzzle::internal::game::read_words(
                by_name::decoded(io::stdin(), encoding),
                language,
            )?)
        };
        return words().context("standard input");
    }
    let file = File::open(path).with_context(|| {
        format!(
            "--found takes a file of words, or - for standard input; cannot open {}",
            path.display()
        )
    })?;
    let words = || {
        anyhow::Ok(ruzzle::internal::game::read_words(by_name::decoded(file, encoding), language)?)
    };
    words().with_context(|| path.display().to_string())
}

/// The file's name without its ending, or its whole path if another player would have that name.
fn name_of(path: &Path, all: &[PathBuf]) -> String {
    let is_unique = all.iter().filter(|other| other.file_stem() == path.file_stem()).count() == 1;
    match path.file_stem() {
        _ if path == "-" => "stdin".into(),
        Some(stem) if is_unique => stem.to_string_lossy().into(),
        _ => path.display().to_string(),
    }
}
