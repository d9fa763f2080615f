//! `ruzzle dict accept`, `reject`, `forget` and `corrections`

use anyhow::Result;
use ruzzle::answer::DictCorrections;
use ruzzle::internal::Command;
use ruzzle::internal::report::output::safe;
use ruzzle::{Correction, Corrections, Dictionary, Language};

use crate::console::status::Status;
use crate::console::{interrupt, terminal};
use crate::options::{FlagsOf, ForCommand, FormatOptions, TextOrJson};
use ruzzle::internal::host::corrections;

#[derive(clap::Args)]
pub struct WordsArgs {
    /// The words, in any letter case
    #[arg(value_name = "WORD", required = true)]
    words: Vec<String>,

    #[command(flatten)]
    options: Args,
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    flags: FlagsOf<Self>,

    #[command(flatten)]
    format: FormatOptions<TextOrJson>,
}

impl ForCommand for Args {
    const COMMAND: Command = Command::DictEdit;
}

impl Args {
    /// The default dictionary and its language. `--lang` may name one that has no dictionary yet.
    fn target(&self) -> Result<(Language, Option<Dictionary>)> {
        match (self.flags.load_dictionary(None), self.flags.load_language()?) {
            (Ok(dictionary), _) => Ok((dictionary.language().clone(), Some(dictionary))),
            (Err(_), Some(language)) => Ok((language, None)),
            (Err(error), None) => Err(error),
        }
    }
}

/// Gives each word this correction, or with `None` forgets the one that it has.
pub fn set(args: &WordsArgs, correction: Option<Correction>) -> Result<Status> {
    let (language, dictionary) = args.options.target()?;
    // A mistake in a word has nothing to do with the file, so it is found before that is opened.
    let mut wanted = Corrections::new(&language);
    for word in args.words.iter() {
        wanted.set(word, Some(Correction::Accept))?;
    }
    let mut lines = String::new();
    let change = |corrections: &mut Corrections| {
        for (word, _) in wanted.words() {
            let before = corrections.set(&word, correction)?;
            lines +=
                &format!("{word}: {}\n", outcome(&word, before, correction, dictionary.as_ref()));
        }
        Ok(())
    };
    let after =
        interrupt::deferred("file of corrections", || corrections::edit(&language, change))?;
    match args.options.format.get() {
        TextOrJson::Json => terminal::print_json(&DictCorrections::new(&after)),
        TextOrJson::Text => terminal::print_data(|out| out.write_all(lines.as_bytes())),
    }?;
    Ok(Status::Success)
}

fn outcome(
    word: &str,
    before: Option<Correction>,
    after: Option<Correction>,
    dictionary: Option<&Dictionary>,
) -> String {
    let has_word = dictionary.map(|dictionary| dictionary.contains(word));
    let name = safe(dictionary.map_or("", Dictionary::name));
    match (before, after, has_word) {
        (None, None, _) => "had no correction".into(),
        (Some(before), None, _) => format!("no longer {before}ed"),
        // It is kept all the same, for when the default becomes another dictionary.
        (_, Some(Correction::Accept), Some(true)) => {
            format!("accepted, though `{name}` has it already")
        }
        (_, Some(Correction::Reject), Some(false)) => {
            format!("rejected, though `{name}` does not have it")
        }
        (_, Some(after), _) => format!("{after}ed"),
    }
}

pub fn list(args: &Args) -> Result<Status> {
    let (language, _) = args.target()?;
    let corrections = corrections::read(&language)?;
    if args.format.get() == TextOrJson::Json {
        terminal::print_json(&DictCorrections::new(&corrections))?;
    } else if corrections.count() == 0 {
        terminal::note(format_args!(
            "there are no corrections for {}; `ruzzle dict accept` and `reject` make them",
            language.name()
        ));
    } else {
        terminal::print_data(|out| {
            for (word, correction) in corrections.words() {
                writeln!(out, "{correction} {word}")?;
            }
            Ok(())
        })?;
        terminal::note(format_args!(
            "you can edit them in {}",
            corrections::path(&language)?.display()
        ));
    }
    Ok(Status::Success)
}
