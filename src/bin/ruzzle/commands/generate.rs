//! `ruzzle generate`

use std::cell::OnceCell;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use ruzzle::generate::{Generator, Recipe};
use ruzzle::{Algorithm, Grid, Size, answer};

use crate::options::{
    DictionaryOptions, FormatOptions, SearchOptions, SeedOption, TextOrJson, ThreadsOption,
};
use crate::pipeline::{self, Outlet};
use crate::status::Status;
use crate::{environment, load, notes, terminal, values};

const MOST_GRIDS_PER_JOB: u64 = 64;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  ruzzle generate --round 3 --min-words 300 --contains giulia")]
pub struct Args {
    /// How many grids
    #[arg(long, value_name = "N", default_value = "1", value_parser = values::whole::<u64>, allow_negative_numbers = true)]
    count: u64,

    /// Their shape [default: 4x4, or the square that the dice fill]
    #[arg(long, value_name = "ROWSxCOLS", allow_hyphen_values = true)]
    size: Option<Size>,

    #[command(flatten)]
    seed: SeedOption,

    /// Roll dice: boggle, paroliere, or a file [default: letters as frequent as in the dictionary]
    #[arg(long, value_name = "NAME_OR_PATH")]
    dice: Option<PathBuf>,

    /// Place the bonuses of this round of Ruzzle
    #[arg(long, value_name = "1|2|3", value_parser = values::within(1..=3), allow_negative_numbers = true)]
    round: Option<u32>,

    /// At least this many words
    #[arg(long, value_name = "N", value_parser = values::whole::<usize>, allow_negative_numbers = true)]
    min_words: Option<usize>,

    /// At most this many words
    #[arg(long, value_name = "N", value_parser = values::whole::<usize>, allow_negative_numbers = true)]
    max_words: Option<usize>,

    /// At least this many everyday words
    #[arg(long, value_name = "N", value_parser = values::whole::<usize>, allow_negative_numbers = true)]
    min_common_words: Option<usize>,

    /// Hide this word or name in each grid; repeatable
    #[arg(long, value_name = "WORD")]
    contains: Vec<String>,

    #[command(flatten)]
    threads: ThreadsOption,

    #[command(flatten)]
    dictionary: DictionaryOptions,

    #[command(flatten)]
    search: SearchOptions,

    #[command(flatten)]
    format: FormatOptions<TextOrJson>,
}

impl Args {
    fn recipe(&self) -> Result<Recipe> {
        let mut recipe = Recipe::default();
        recipe.size = self.size;
        recipe.dice = self
            .dice
            .as_deref()
            .map(|name| load::dice(name, self.dictionary.text.encoding))
            .transpose()?;
        recipe.round = self.round.map(|round| round as u8);
        recipe.min_words = self.min_words;
        recipe.max_words = self.max_words;
        recipe.min_common_words = self.min_common_words;
        recipe.contains = self.contains.clone();
        Ok(recipe)
    }
}

pub fn run(args: &Args) -> Result<Status> {
    let query = args.search.query(&args.dictionary.text)?;
    let dictionary = args.dictionary.load_uncorrected()?;
    let generator = Arc::new(Generator::new(&dictionary, &query, &args.recipe()?)?);
    let (seed, is_json) = (args.seed.get(), args.format.get() == TextOrJson::Json);
    if args.seed.seed.is_none() && !is_json {
        terminal::note(format_args!("--seed {seed} makes this again"));
    }
    if !args.contains.is_empty() {
        let corrected = args.dictionary.corrected(dictionary.clone())?;
        for word in args.contains.iter().filter(|word| !corrected.contains(word)) {
            terminal::note(format_args!(
                "`{word}` is not in the dictionary, so `solve` will not list it"
            ));
        }
    }
    if args.round.is_some() {
        notes::idle_bonuses(&query.rules).into_iter().for_each(terminal::note);
    }

    let (count, threads) = (args.count, args.threads.get());
    let per_job = (count / (16 * threads.get() as u64)).clamp(1, MOST_GRIDS_PER_JOB);
    let jobs = (0..count)
        .step_by(per_job as usize)
        .map(move |first| Ok(first..first.saturating_add(per_job).min(count)));
    let batches = pipeline::run(threads, jobs, || {
        let (generator, mut solver) =
            (generator.clone(), environment::solver(Algorithm::Fast, &dictionary)?);
        Ok(move |mut indexes: Range<u64>, outlet: &Outlet<Vec<Grid>>| {
            let mut grids = Vec::new();
            let outcome = indexes.try_for_each(|index| {
                generator.grid(&mut *solver, seed, index).map(|grid| grids.push(grid))
            });
            outlet.send(grids);
            Ok(outcome?)
        })
    })?;
    if is_json { print_json(seed, batches) } else { print_lines(batches) }?;
    Ok(Status::Success)
}

fn print_lines(mut batches: impl Iterator<Item = Result<Vec<Grid>>>) -> Result<()> {
    batches.try_for_each(|grids| {
        let lines: String = grids?.iter().map(|grid| format!("{grid}\n")).collect();
        terminal::print_now(lines.as_bytes())
    })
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
    failure.into_inner().map_or(Ok(()), Err)
}
