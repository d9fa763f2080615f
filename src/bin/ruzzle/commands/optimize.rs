//! `ruzzle optimize`

use std::num::NonZero;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::ValueEnum;
use ruzzle::generate::{self, Objective, Plan};
use ruzzle::{Size, answer};

use crate::options::{
    DictionaryOptions, FormatOptions, SearchOptions, SeedOption, TextOrJson, ThreadsOption,
};
use crate::report::number::{grouped, totals};
use crate::status::Status;
use crate::{environment, interrupt, terminal, values};

const DEFAULT_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
#[command(after_help = "Example:\n  ruzzle optimize --objective words --seconds 30")]
pub struct Args {
    /// What to make as large as possible
    #[arg(long, default_value = "score")]
    objective: Goal,

    /// The grid's shape
    #[arg(long, value_name = "ROWSxCOLS", allow_hyphen_values = true, default_value = "4x4")]
    size: Size,

    /// Search for this long [default: 10]
    #[arg(long, value_parser = values::seconds, conflicts_with = "iterations", allow_negative_numbers = true)]
    seconds: Option<Duration>,

    /// Try this many grids; only then does a seed fix the result
    #[arg(long, value_name = "N", value_parser = values::whole::<NonZero<u64>>, allow_negative_numbers = true)]
    iterations: Option<NonZero<u64>>,

    #[command(flatten)]
    seed: SeedOption,

    #[command(flatten)]
    threads: ThreadsOption,

    #[command(flatten)]
    dictionary: DictionaryOptions,

    #[command(flatten)]
    search: SearchOptions,

    #[command(flatten)]
    format: FormatOptions<TextOrJson>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Goal {
    Score,
    Words,
}

pub fn run(args: &Args) -> Result<Status> {
    let query = args.search.query(&args.dictionary.text)?;
    let dictionary = args.dictionary.load_uncorrected()?;
    let corrected = args.dictionary.corrected(dictionary.clone())?;
    let mut plan = Plan::default();
    plan.size = args.size;
    plan.objective = match args.objective {
        Goal::Score => Objective::Score,
        Goal::Words => Objective::Words,
    };
    plan.seed = args.seed.get();
    plan.iterations = args.iterations;
    plan.threads = args.threads.get();
    plan.kernel = environment::kernel()?;

    interrupt::catch();
    let time = if args.iterations.is_some() {
        Duration::MAX
    } else {
        args.seconds.unwrap_or(DEFAULT_TIME)
    };
    let (start, progress) =
        (Instant::now(), terminal::progress(None, "{spinner} {elapsed} {msg:68!}"));
    let mut shown = None;
    let mut best = generate::optimize(&dictionary, &query, &plan, |best| {
        if shown.replace((best.word_count, best.total_score)) != shown {
            progress.set_message(format!(
                "{}: {}",
                totals(best.word_count, Some(best.total_score)),
                best.grid
            ));
        }
        if interrupt::was_pressed() || start.elapsed() >= time {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    })?;
    drop(progress);
    if corrected.corrections().is_some() {
        let solution = plan.kernel.solver(&corrected)?.solve(&best.grid, &query)?;
        (best.word_count, best.total_score) = (solution.word_count(), solution.total_score());
    }

    match args.format.get() {
        TextOrJson::Json => terminal::print_json(&answer::Optimize::new(&best, plan.seed)),
        // The second line is a comment, so that `solve` and `batch` read the whole.
        TextOrJson::Text => terminal::print_data(|out| {
            let (totals, tried) =
                (totals(best.word_count, Some(best.total_score)), grouped(best.grids_tried));
            writeln!(
                out,
                "{}\n# best found: {totals} ({tried} grids tried, seed {})",
                best.grid, plan.seed
            )
        }),
    }?;
    Ok(if interrupt::was_pressed() { Status::Interrupted } else { Status::Success })
}
