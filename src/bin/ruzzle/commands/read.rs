//! `ruzzle read`

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use ruzzle::internal::host::by_name;
use ruzzle::internal::{Command, Wishes};
use ruzzle::{Picture, answer};

use crate::console::status::Status;
use crate::console::terminal;
use crate::input::grid_file;
use crate::options::{FlagsOf, ForCommand, FormatOptions, TextOrJson};

#[derive(clap::Args)]
#[command(
    after_help = "PowerShell before 7.4 damages a picture in a pipe, so there let cmd run it:\n  \
                  cmd /c \"adb exec-out screencap -p | ruzzle read\"\n\n\
                  Examples:\n  ruzzle read shot.png\n  adb exec-out screencap -p | ruzzle read --json"
)]
pub struct Args {
    /// A PNG, JPEG or WebP picture [default: standard input]
    image: Option<PathBuf>,

    #[command(flatten)]
    flags: FlagsOf<Self>,

    #[command(flatten)]
    format: FormatOptions<TextOrJson>,
}

impl ForCommand for Args {
    const COMMAND: Command = Command::Read;
}

pub fn run(args: &Args) -> Result<Status> {
    let rules = args.flags.rules.as_deref().map(by_name::rules).transpose()?;
    let flags = Wishes { language: args.flags.load_language()?, rules };
    let (name, picture) = match args.image.as_deref().filter(|&path| path != "-") {
        Some(path) => (path.display().to_string(), Picture::decode(grid_file::open(path)?)),
        None => {
            ensure!(!io::stdin().is_terminal(), "name a picture, as in `ruzzle read shot.png`");
            ("standard input".into(), Picture::decode(io::stdin()))
        }
    };
    let reading =
        picture.and_then(|picture| by_name::read_picture(&picture, flags)).context(name)?;
    for doubt in reading.doubts() {
        terminal::note(doubt);
    }
    match args.format.get() {
        TextOrJson::Text => terminal::print_data(|out| writeln!(out, "{}", reading.grid())),
        TextOrJson::Json => terminal::print_json(&answer::Read::new(&reading)),
    }?;
    Ok(Status::Success)
}
