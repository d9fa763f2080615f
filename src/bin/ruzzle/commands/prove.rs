//! `ruzzle prove`

use std::io::{self, Write};
use std::num::NonZero;
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::Result;
use ruzzle::answer;
use ruzzle::generate::Objective;
use ruzzle::internal::Command;
use ruzzle::internal::prove::{Journal, Means, Proof, Share, merge, prove};
use ruzzle::internal::report::number::{counted, grouped, long_duration, points, totals};
use ruzzle::internal::report::output::safe;

use crate::console::status::Status;
use crate::console::{interrupt, terminal};
use crate::options::{
    Flags, FlagsOf, ForCommand, FormatOptions, TextOrJson, ThreadsOption, values,
};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  ruzzle prove --size 2x3\n  \
                        ruzzle prove --size 2x4 --at-least 2000 --journal proof.jsonl")]
pub struct Args {
    /// List every grid that reaches N [default: the best that a short search finds]
    #[arg(long, value_name = "N", value_parser = values::whole::<u64>, allow_negative_numbers = true)]
    at_least: Option<u64>,

    /// Record each piece of work that ends, and pass over those that the file has
    #[arg(long, value_name = "FILE")]
    journal: Option<PathBuf>,

    /// Do only the Ith of N shares, from 1
    #[arg(long, value_name = "I/N", requires = "at_least", value_parser = shard)]
    shard: Option<Share>,

    /// Answer from the journals of all the shards
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all = ["journal", "shard", "sample"])]
    merge: Vec<PathBuf>,

    /// Do N pieces at random, and estimate the time of the whole
    #[arg(long, value_name = "N", conflicts_with = "shard", value_parser = values::within(1..=u32::MAX), allow_negative_numbers = true)]
    sample: Option<u32>,

    /// The most memory that all threads may take together
    #[arg(long, value_name = "MB", default_value = "2048", value_parser = values::within(1..=u32::MAX), allow_negative_numbers = true)]
    memory: u32,

    #[command(flatten)]
    threads: ThreadsOption,

    #[command(flatten)]
    flags: FlagsOf<Self>,

    #[command(flatten)]
    format: FormatOptions<TextOrJson>,
}

impl ForCommand for Args {
    const COMMAND: Command = Command::Prove;
}

fn shard(text: &str) -> Result<Share, &'static str> {
    let read = || {
        let (number, count) = text.split_once('/')?;
        let number: NonZero<usize> = number.parse().ok()?;
        let count = count.parse().ok()?;
        (number <= count).then_some(Share::Shard { index: number.get() - 1, count })
    };
    read().ok_or("write it as 3/8, with the first number from 1 to the second")
}

pub fn run(args: &Args) -> Result<Status> {
    let proof = if args.merge.is_empty() { search(args)? } else { merge_journals(args)? };
    match args.format.get() {
        TextOrJson::Json => terminal::print_json(&answer::Prove::new(&proof)),
        TextOrJson::Text => terminal::print_data(|out| write_text(out, &proof)),
    }?;
    Ok(if interrupt::was_pressed() { Status::Interrupted } else { Status::Success })
}

fn search(args: &Args) -> Result<Proof> {
    let context = args.flags.resolve()?;
    let sample = args.sample.and_then(|count| NonZero::new(count as usize)).map(Share::Sample);
    let means = Means {
        threads: args.threads.get(),
        bytes: (args.memory as usize).saturating_mul(1_000_000),
        share: args.shard.or(sample).unwrap_or(Share::Whole),
        journal: args.journal.as_deref().map(Journal::open).transpose()?,
    };
    let bar = terminal::progress(None, "{spinner} {elapsed} {msg:68!}");
    bar.set_message("getting ready");
    Ok(prove(&context.engine()?, &context.options, args.at_least, means, |progress| {
        // Until the pieces start, Ctrl-C has nothing to print and ends the program at once.
        interrupt::catch();
        let mut message = format!(
            "{} of {} pieces",
            grouped(progress.done as u64),
            grouped(progress.pieces as u64)
        );
        if let Some(left) = progress.time_left {
            message += &format!(", about {} left", long_duration(left.as_secs_f64()));
        }
        bar.set_message(message);
        if interrupt::was_pressed() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?)
}

fn merge_journals(args: &Args) -> Result<Proof> {
    let Flags { dict, lang, rules, options, .. } = &*args.flags;
    let names_the_words = [dict, lang, rules].iter().any(|name| name.is_some())
        || options.min_length.or(options.max_length).is_some()
        || options.no_diagonals.is_some();
    if !names_the_words {
        return Ok(merge(&args.merge, None, options, args.at_least)?);
    }
    let context = args.flags.resolve()?;
    Ok(merge(&args.merge, Some(&context.engine()?), &context.options, args.at_least)?)
}

/// All but the grids are comments, so that `batch` reads the whole.
fn write_text(out: &mut dyn Write, proof: &Proof) -> io::Result<()> {
    let grids = proof.grids();
    for (found, place) in grids.iter().zip(1..) {
        let totals = totals(found.word_count, Some(found.total_score));
        writeln!(out, "{}\n# number {place}: {totals}", safe(&found.grid))?;
    }

    let question = &proof.question;
    let goal = if question.objective == Objective::Words {
        totals(question.at_least as usize, None)
    } else {
        points(question.at_least)
    };
    let time = long_duration(proof.cpu_seconds());
    if proof.is_complete() {
        let other = if grids.is_empty() { "" } else { " other" };
        writeln!(
            out,
            "# proved: no{other} {} grid reaches {goal} ({time} of CPU time)",
            question.size
        )?;
    } else {
        let done = grouped(proof.pieces_done() as u64);
        let pieces = counted(question.pieces as u64, "piece", "pieces");
        writeln!(out, "# not proved: {done} of {pieces} searched for {goal} ({time} of CPU time)")?;
    }
    if let Some(estimate) = proof.estimate {
        let [low, middle, high] = [estimate.low, estimate.middle, estimate.high].map(long_duration);
        writeln!(
            out,
            "# the whole would take about {middle} of CPU time, likely between {low} and {high}"
        )?;
    }
    Ok(())
}
