//! `ruzzle dict words` and `ruzzle dict lookup`

use std::path::PathBuf;

use anyhow::{Result, ensure};
use ruzzle::answer::DictWords;
use ruzzle::internal::Command;
use ruzzle::internal::report::output::safe;

use crate::console::status::Status;
use crate::console::terminal;
use crate::options::{FlagsOf, ForCommand, FormatOptions, TextOrJson};
use ruzzle::internal::report::phrases::kind_of_word;

/// Print a dictionary's words, one per line, in upper case and alphabet order
#[derive(clap::Args)]
#[command(after_help = "Example:\n  ruzzle dict words --prefix abac")]
pub struct WordsArgs {
    /// The same as --dict
    #[arg(value_name = "DICTIONARY", conflicts_with = "dict")]
    name: Option<PathBuf>,

    /// Only the words that start with these letters
    #[arg(long, value_name = "LETTERS", default_value = "", hide_default_value = true)]
    prefix: String,

    #[command(flatten)]
    flags: FlagsOf<Self>,

    #[command(flatten)]
    format: FormatOptions<TextOrJson>,
}

impl ForCommand for WordsArgs {
    const COMMAND: Command = Command::DictInfo;
}

/// Say whether a dictionary has some words; the exit status is 1 if it lacks any
#[derive(clap::Args)]
#[command(after_help = "Example:\n  ruzzle dict lookup casa città")]
pub struct LookupArgs {
    /// The words, in any letter case
    #[arg(value_name = "WORD", required = true)]
    words: Vec<String>,

    #[command(flatten)]
    flags: FlagsOf<Self>,

    #[command(flatten)]
    format: FormatOptions<TextOrJson>,
}

impl ForCommand for LookupArgs {
    const COMMAND: Command = Command::Lookup;
}

pub fn words(args: &WordsArgs) -> Result<Status> {
    let dictionary = args.flags.dictionary_or(args.name.as_deref())?;
    let language = dictionary.language();
    ensure!(
        language.fold(&args.prefix).is_some(),
        "--prefix `{}` has a character that is not a letter in {}",
        args.prefix,
        language.name()
    );
    match args.format.get() {
        TextOrJson::Json => terminal::print_json(&DictWords::new(&dictionary, &args.prefix)),
        TextOrJson::Text => terminal::print_data(|out| {
            for word in dictionary.words(&args.prefix) {
                writeln!(out, "{word}")?;
            }
            Ok(())
        }),
    }?;
    Ok(Status::Success)
}

pub fn lookup(args: &LookupArgs) -> Result<Status> {
    let context = args.flags.resolve()?;
    let answer = context.engine()?.lookup(&args.words, &context.options);
    match args.format.get() {
        TextOrJson::Json => terminal::print_json(&answer),
        TextOrJson::Text => terminal::print_data(|out| {
            for (word, found, usage) in answer.results() {
                write!(out, "{}: {}", safe(word), if found { "found" } else { "not found" })?;
                if found && let Some(usage) = usage {
                    if usage.spelling != word {
                        write!(out, ", spelled {}", usage.spelling)?;
                    }
                    if let Some(kind) = kind_of_word(usage) {
                        write!(out, ", {kind}")?;
                    }
                }
                writeln!(out)?;
            }
            Ok(())
        }),
    }?;
    Ok(Status::from_answer(answer.results().all(|(_, found, _)| found)))
}
