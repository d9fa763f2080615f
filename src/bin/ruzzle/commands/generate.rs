//! `ruzzle generate`

use std::cell::OnceCell;

use anyhow::Result;
use ruzzle::internal::host::notes;
use ruzzle::internal::{Command, random_seed};
use ruzzle::{Grid, answer};

use crate::console::status::Status;
use crate::console::terminal;
use crate::options::{Context, FlagsOf, ForCommand, FormatOptions, TextOrJson, ThreadsOption};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  ruzzle generate --round 3 --min-words 300 --contains giulia")]
pub struct Args {
    #[command(flatten)]
    flags: FlagsOf<Self>,
    #[command(flatten)]
    threads: ThreadsOption,
    #[command(flatten)]
    format: FormatOptions<TextOrJson>,
}

impl ForCommand for Args {
    const COMMAND: Command = Command::Generate;
}

pub fn run(args: &Args) -> Result<Status> {
    let context = args.flags.resolve_uncorrected()?;
    let mut options = context.options.clone();
    let seed = *options.seed.get_or_insert_with(random_seed);
    let batches = context.engine()?.generate_in_batches(args.threads.get(), &options)?;
    let batches = batches.map(|batch| Ok(batch?));
    let is_json = args.format.get() == TextOrJson::Json;
    if context.options.seed.is_none() && !is_json {
        terminal::note(format_args!("--seed {seed} makes this again"));
    }
    note_idle_options(&context)?;

    if is_json {
        print_json(seed, batches)?;
    } else {
        print_lines(batches)?;
    }
    Ok(Status::Success)
}

fn note_idle_options(context: &Context) -> Result<()> {
    if let Some(words) = &context.options.contains {
        let corrected = context.corrected_dictionary()?;
        for word in words.iter().filter(|word| !corrected.contains(word)) {
            terminal::note(format_args!(
                "`{word}` is not in the dictionary, so `solve` will not list it"
            ));
        }
    }
    if context.options.round.is_some()
        && let Some(note) = notes::idle_bonuses(&context.query.rules)
    {
        terminal::note(note);
    }
    Ok(())
}

fn print_lines(batches: impl Iterator<Item = Result<Vec<Grid>>>) -> Result<()> {
    for grids in batches {
        let lines: String = grids?.iter().map(|grid| format!("{grid}\n")).collect();
        terminal::print_now(lines.as_bytes())?;
    }
    Ok(())
}

/// After a failure the answer is still whole, with the grids made so far. With none, nothing is printed.
fn print_json(seed: u64, batches: impl Iterator<Item = Result<Vec<Grid>>>) -> Result<()> {
    let failure = OnceCell::new();
    let keep_failure = |error| drop(failure.set(error));
    let mut grids =
        batches.map_while(|grids| grids.map_err(keep_failure).ok()).flatten().peekable();
    if grids.peek().is_some() || failure.get().is_none() {
        terminal::print_json(&answer::Generate::new(seed, grids))?;
    } else {
        drop(grids);
    }
    match failure.into_inner() {
        Some(error) => Err(error),
        None => Ok(()),
    }
}
