//! `ruzzle optimize`

use std::io::{self, Write};
use std::ops::ControlFlow;

use anyhow::Result;
use ruzzle::answer;
use ruzzle::generate::Best;
use ruzzle::internal::report::number::{counted, grouped, totals};
use ruzzle::internal::{Command, random_seed};

use crate::console::status::Status;
use crate::console::{interrupt, terminal};
use crate::options::{FlagsOf, ForCommand, FormatOptions, TextOrJson, ThreadsOption, values};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  ruzzle optimize --objective words --seconds 3\n  \
                        ruzzle optimize --dice paroliere --top 5 --iterations 20000")]
#[command(mut_arg("seconds", |seconds| seconds.conflicts_with("iterations")))]
pub struct Args {
    /// Print the N best different grids
    #[arg(long, value_name = "N", default_value = "1", value_parser = values::within(1..=1000), allow_negative_numbers = true)]
    top: u32,

    #[command(flatten)]
    threads: ThreadsOption,

    #[command(flatten)]
    flags: FlagsOf<Self>,

    #[command(flatten)]
    format: FormatOptions<TextOrJson>,
}

impl ForCommand for Args {
    const COMMAND: Command = Command::Optimize;
}

pub fn run(args: &Args) -> Result<Status> {
    let context = args.flags.resolve()?;
    let engine = context.engine()?;
    let mut options = context.options;
    options.top = Some(args.top as usize);
    let seed = *options.seed.get_or_insert_with(random_seed);

    interrupt::catch();
    let progress = terminal::progress(None, "{spinner} {elapsed} {msg:68!}");
    let mut shown = None;
    let best = engine.optimize(args.threads.get(), &options, |best| {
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

    match args.format.get() {
        TextOrJson::Json => terminal::print_json(&answer::Optimize::new(&best, seed)),
        TextOrJson::Text => terminal::print_data(|out| write_text(out, &best, seed)),
    }?;
    Ok(if interrupt::was_pressed() { Status::Interrupted } else { Status::Success })
}

/// The line after each grid is a comment, so that `solve` and `batch` read the whole.
fn write_text(out: &mut dyn Write, best: &Best, seed: u64) -> io::Result<()> {
    let found = totals(best.word_count, Some(best.total_score));
    let tried = grouped(best.grids_tried);
    writeln!(out, "{}\n# best found: {found} ({tried} grids tried, seed {seed})", best.grid)?;
    let runs = counted(best.runs as u64, "independent run", "independent runs");
    writeln!(out, "# reached by {} of {runs}", grouped(best.runs_at_best as u64))?;
    for (other, place) in best.runners_up.iter().zip(2..) {
        let found = totals(other.word_count, Some(other.total_score));
        writeln!(out, "{}\n# number {place}: {found}", other.grid)?;
    }
    Ok(())
}
