//! `ruzzle generate`

use std::cell::OnceCell;
use std::ops::Range;
use std::sync::Arc;

use anyhow::Result;
use ruzzle::generate::Generator;
use ruzzle::local::notes;
use ruzzle::{Algorithm, Command, Grid, OptionInfo, answer, random_seed};

use super::pipeline::{self, Outlet};
use crate::console::status::Status;
use crate::console::{environment, terminal};
use crate::options::{Context, FlagsOf, FormatOptions, Takes, TextOrJson, ThreadsOption};

const MOST_GRIDS_PER_JOB: u64 = 64;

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

impl Takes for Args {
    fn takes(option: &OptionInfo) -> bool {
        option.is_for(Command::Generate)
    }
}

/// Unlike `Engine::generate`, it uses every core and prints the grids as they come.
pub fn run(args: &Args) -> Result<Status> {
    let context = args.flags.resolve_uncorrected()?;
    let options = &context.options;
    let generator =
        Arc::new(Generator::new(&context.dictionary, &context.query, &options.recipe())?);
    let seed = options.seed.unwrap_or_else(random_seed);
    let is_json = args.format.get() == TextOrJson::Json;
    if options.seed.is_none() && !is_json {
        terminal::note(format_args!("--seed {seed} makes this again"));
    }
    note_idle_options(&context)?;

    let count = options.count.unwrap_or(1);
    let threads = args.threads.get();
    let per_job = (count / (16 * threads.get() as u64)).clamp(1, MOST_GRIDS_PER_JOB);
    let jobs = (0..count)
        .step_by(per_job as usize)
        .map(move |first| Ok(first..first.saturating_add(per_job).min(count)));
    let batches = pipeline::run(threads, jobs, || {
        let generator = generator.clone();
        let mut solver = environment::solver(Algorithm::Fast, &context.dictionary)?;
        Ok(move |indexes: Range<u64>, outlet: &Outlet<Vec<Grid>>| {
            let mut grids = Vec::new();
            for grid in generator.grids(&mut *solver, seed, indexes) {
                match grid {
                    Ok(grid) => grids.push(grid),
                    Err(error) => {
                        outlet.send(grids);
                        return Err(error.into());
                    }
                }
            }
            outlet.send(grids);
            Ok(())
        })
    })?;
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
