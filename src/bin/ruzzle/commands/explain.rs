//! `ruzzle explain`

use anyhow::Result;
use ruzzle::answer;
use ruzzle::game::{self, Reason, Verdict};

use crate::grid_input::GridInput;
use crate::options::{DictionaryOptions, FormatOptions, RulesOptions, TextOrJson};
use crate::report::explanation;
use crate::status::Status;
use crate::{reminder, terminal};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  ruzzle explain zitta z3lit2w tap ero")]
pub struct Args {
    /// The word
    word: String,

    #[command(flatten)]
    grid: GridInput,

    #[command(flatten)]
    dictionary: DictionaryOptions,

    #[command(flatten)]
    rules: RulesOptions,

    #[command(flatten)]
    format: FormatOptions<TextOrJson>,
}

pub fn run(args: &Args) -> Result<Status> {
    let query = args.rules.query(&args.dictionary.text)?;
    let dictionary = args.dictionary.load()?;
    let grid = args.grid.read(&dictionary, &query, args.dictionary.text.encoding, None)?;
    let explained = game::explain(&args.word, &grid, &dictionary, &query)?;
    match args.format.get() {
        TextOrJson::Text => terminal::print_text(|out| {
            explanation::write(out, &explained, &grid, &dictionary, &query.rules)
        }),
        TextOrJson::Json => terminal::print_json(&answer::Explain::new(&explained)),
    }?;
    let is_unknown = explained.verdict == Verdict::Invalid(Reason::NotInDictionary)
        && dictionary.corrections().and_then(|corrections| corrections.get(&args.word)).is_none();
    if is_unknown && reminder::applies(&dictionary, &args.dictionary) {
        reminder::show();
    }
    Ok(Status::from_answer(matches!(explained.verdict, Verdict::Valid { .. })))
}
