//! `ruzzle explain`

use anyhow::Result;
use ruzzle::answer;
use ruzzle::game::{Reason, Verdict};
use ruzzle::internal::Command;

use super::reminder;
use crate::console::status::Status;
use crate::console::terminal;
use crate::options::{FlagsOf, ForCommand, FormatOptions, GridArgs, TextOrJson};
use ruzzle::internal::report::explanation;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  ruzzle explain zitta z3lit2w atp ero")]
pub struct Args {
    /// The word
    word: String,

    #[command(flatten)]
    grid: GridArgs,

    #[command(flatten)]
    flags: FlagsOf<Self>,

    #[command(flatten)]
    format: FormatOptions<TextOrJson>,
}

impl ForCommand for Args {
    const COMMAND: Command = Command::Explain;
}

pub fn run(args: &Args) -> Result<Status> {
    let mut context = args.flags.resolve_for(&args.grid)?;
    let grid = args.grid.read(&mut context)?;
    let dictionary = &context.dictionary;
    let explained = context.engine()?.explain(&args.word, &grid, &context.options)?;
    match args.format.get() {
        TextOrJson::Text => terminal::print_text(|out| {
            explanation::write(out, &explained, &grid, dictionary, &context.query)
        }),
        TextOrJson::Json => terminal::print_json(&answer::Explain::new(&explained)),
    }?;
    let word = &explained.word;
    let is_unknown = explained.verdict == Verdict::Invalid(Reason::NotInDictionary)
        && !dictionary.contains(word);
    let is_corrected =
        dictionary.corrections().is_some_and(|corrections| corrections.get(word).is_some());
    if is_unknown && !is_corrected && reminder::applies(&context) {
        reminder::show();
    }
    Ok(Status::from_answer(matches!(explained.verdict, Verdict::Valid { .. })))
}
