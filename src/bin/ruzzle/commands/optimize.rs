//! `ruzzle optimize`

use std::io::{self, Write};
use std::num::NonZero;
use std::ops::ControlFlow;

use std::time::Duration;

use anyhow::Result;
use clap::ValueEnum;
use ruzzle::generate::{self, Best, Dice, Objective, Plan};
use ruzzle::report::parts::number::{grouped, totals};
use ruzzle::{OptionInfo, answer, random_seed};

use crate::console::status::Status;
use crate::console::{environment, interrupt, terminal};
use crate::options::{FlagsOf, FormatOptions, Takes, TextOrJson, ThreadsOption, values};

const DEFAULT_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  ruzzle optimize --objective words --seconds 3\n  \
                        ruzzle optimize --dice paroliere --top 5 --iterations 20000")]
pub struct Args {
    /// What to make as large as possible
    #[arg(long, default_value = "score")]
    objective: Goal,

    /// Print the N best different grids
    #[arg(long, value_name = "N", default_value = "1", value_parser = values::within(1..=1000), allow_negative_numbers = true)]
    top: u32,

    /// Search for this long [default: 10]
    #[arg(long, value_parser = values::seconds, conflicts_with = "iterations", allow_negative_numbers = true)]
    seconds: Option<Duration>,

    /// Try this many grids; only then does a seed fix the result
    #[arg(long, value_name = "N", value_parser = values::whole::<NonZero<u64>>, allow_negative_numbers = true)]
    iterations: Option<NonZero<u64>>,

    #[command(flatten)]
    threads: ThreadsOption,

    #[command(flatten)]
    flags: FlagsOf<Self>,

    #[command(flatten)]
    format: FormatOptions<TextOrJson>,
}

impl Takes for Args {
    fn takes(option: &OptionInfo) -> bool {
        matches!(
            option.name,
            "size"
                | "seed"
                | "dice"
                | "dict"
                | "lang"
                | "rules"
                | "timeout"
                | "min_length"
                | "max_length"
        )
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum Goal {
    Score,
    Words,
}

pub fn run(args: &Args) -> Result<Status> {
    let context = args.flags.resolve_uncorrected()?;
    let corrected = context.corrected_dictionary()?;
    let mut plan = Plan::default();
    plan.dice = context.options.dice.clone();
    plan.size =
        context.options.size.or(plan.dice.as_ref().and_then(Dice::square)).unwrap_or_default();
    plan.top = NonZero::try_from(args.top as usize)?;
    plan.objective = match args.objective {
        Goal::Score => Objective::Score,
        Goal::Words => Objective::Words,
    };
    plan.seed = context.options.seed.unwrap_or_else(random_seed);
    plan.iterations = args.iterations;
    plan.time = match args.iterations {
        Some(_) => None,
        None => Some(args.seconds.unwrap_or(DEFAULT_TIME)),
    };
    plan.threads = args.threads.get();
    plan.kernel = environment::kernel()?;

    interrupt::catch();
    let progress = terminal::progress(None, "{spinner} {elapsed} {msg:68!}");
    let mut shown = None;
    let mut best = generate::optimize(&context.dictionary, &context.query, &plan, |best| {
        let latest = Some((best.word_count, best.total_score));
        if shown != latest {
            shown = latest;
            progress.set_message(format!(
                "{}: {}",
                totals(best.word_count, Some(best.total_score)),
                best.grid
            ));
        }
        if interrupt::was_pressed() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    drop(progress);
    if corrected.corrections().is_some() {
        best.rescore(&mut *plan.kernel.solver(&corrected)?, &context.query)?;
    }

    match args.format.get() {
        TextOrJson::Json => terminal::print_json(&answer::Optimize::new(&best, plan.seed)),
        TextOrJson::Text => terminal::print_data(|out| write_text(out, &best, plan.seed)),
    }?;
    Ok(if interrupt::was_pressed() { Status::Interrupted } else { Status::Success })
}

/// The line after each grid is a comment, so that `solve` and `batch` read the whole.
fn write_text(out: &mut dyn Write, best: &Best, seed: u64) -> io::Result<()> {
    let found = totals(best.word_count, Some(best.total_score));
    let tried = grouped(best.grids_tried);
    writeln!(out, "{}\n# best found: {found} ({tried} grids tried, seed {seed})", best.grid)?;
    for (other, place) in best.runners_up.iter().zip(2..) {
        let found = totals(other.word_count, Some(other.total_score));
        writeln!(out, "{}\n# number {place}: {found}", other.grid)?;
    }
    Ok(())
}
