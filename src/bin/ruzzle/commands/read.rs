//! `ruzzle read`

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use ruzzle::{GridParser, Picture, answer};

use crate::options::{FormatOptions, RulesOption, TextOptions, TextOrJson};
use crate::status::Status;
use crate::{grid_file, load, terminal};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  ruzzle read shot.png\n  adb exec-out screencap -p | ruzzle read --json"
)]
pub struct Args {
    /// A PNG, JPEG or WebP picture [default: standard input]
    image: Option<PathBuf>,

    #[command(flatten)]
    text: TextOptions,

    #[command(flatten)]
    rules: RulesOption,

    #[command(flatten)]
    format: FormatOptions<TextOrJson>,
}

pub fn run(args: &Args) -> Result<Status> {
    let language =
        args.text.language()?.map_or_else(|| load::default_language(args.text.encoding), Ok)?;
    let parser = GridParser::new(&language, &args.rules.load(&args.text)?);
    let (name, picture) = match args.image.as_deref().filter(|&path| path != "-") {
        Some(path) => (path.display().to_string(), Picture::decode(grid_file::open(path)?)),
        None => {
            ensure!(!io::stdin().is_terminal(), "name a picture, as in `ruzzle read shot.png`");
            ("standard input".into(), Picture::decode(io::stdin()))
        }
    };
    let reading = picture.and_then(|picture| parser.read_picture(&picture)).context(name)?;
    reading.doubts().into_iter().for_each(terminal::note);
    match args.format.get() {
        TextOrJson::Text => terminal::print_data(|out| writeln!(out, "{}", reading.grid())),
        TextOrJson::Json => terminal::print_json(&answer::Read::new(&reading)),
    }?;
    Ok(Status::Success)
}
