//! `ruzzle batch`

mod chunks;
mod engines;
mod format;
mod record;
mod worker;

use std::collections::BTreeSet;
use std::io::{self, IsTerminal, Read};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use indicatif::ProgressBar;
use ruzzle::ErrorKind;
use ruzzle::answer::View;
use ruzzle::internal::host::word_source;
use ruzzle::internal::report::number::counted;
use ruzzle::internal::{Command, pool};

use crate::console::status::{Failure, Status};
use crate::console::terminal;
use crate::input::grid_file;
use crate::options::{FlagsOf, ForCommand, FormatOptions, ThreadsOption};
use chunks::{Chunk, Chunks};
use engines::DictionaryCache;
use format::Format;
use record::{Outlet, Piece, Records};
use ruzzle::internal::report::shell::END_OF_INPUT;
use worker::Worker;

/// The input in one job. Handing a job over can cost as much as ten grids, but its output must fit
/// in memory until its turn, and a list of words is hundreds of times the size of its grid.
const CHUNK_BYTES: usize = 32 << 10;
const CHUNK_BYTES_WITH_WORDS: usize = 4 << 10;
const FEW_WORDS: usize = 30;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  ruzzle generate --count 1000 | ruzzle batch --format tsv\n  \
                        echo '{\"id\": 7, \"grid\": \"cas ero mit\", \"options\": {\"words\": true}}' | ruzzle batch\n  \
    echo '{\"command\": \"lookup\", \"words\": [\"casa\"]}' | ruzzle batch")]
pub struct Args {
    /// The grids or JSON requests, one on each line [default: standard input]
    file: Option<PathBuf>,

    #[command(flatten)]
    threads: ThreadsOption,

    #[command(flatten)]
    flags: FlagsOf<Self>,

    #[command(flatten)]
    format: FormatOptions<Format>,
}

impl ForCommand for Args {
    const COMMAND: Command = Command::Record;
}

pub fn run(args: &Args) -> Result<Status> {
    let format = args.format.get().for_options(&args.flags.options)?;
    let lists_words = args.flags.options.words.is_some();
    let mut context = args.flags.resolve()?;
    context.options.words = Some(lists_words);
    let view = View::of(&context.options);

    let has_long_lists =
        view.words && (view.all_paths || view.top.is_none_or(|top| top > FEW_WORDS));
    let (input, progress) = open(args)?;
    let lines = grid_file::as_lines(&mut context, Box::new(progress.wrap_read(input)));
    let chunks = Chunks::new(
        lines.context("cannot read the grids")?,
        context.encoding,
        context.language().code(),
        if has_long_lists { CHUNK_BYTES_WITH_WORDS } else { CHUNK_BYTES },
    )
    .context("cannot read the grids")?;
    terminal::print_now(format.header().as_bytes())?;
    let cache = DictionaryCache::default();
    let pieces = pool::run(args.threads.get(), chunks, || {
        let mut worker = Worker::new(&context, format, cache.clone())?;
        Ok(move |chunk: Chunk, outlet: &Outlet<Piece>| {
            let mut records = Records::new(format, outlet);
            let outcome = worker.work(&chunk, &mut records);
            records.finish();
            outcome
        })
    })?;
    let outcome = print(pieces, format);
    progress.finish_and_clear();
    outcome?;
    Ok(Status::Success)
}

/// Prints each piece as it comes, and fails at the end if any line did.
fn print(pieces: impl Iterator<Item = Result<Piece>>, format: Format) -> Result<()> {
    let mut failed_lines = 0;
    let mut told = BTreeSet::new();
    // The line whose failure gives the status: the first, unless that was only a timeout.
    let mut worst: Option<(u64, Failure)> = None;
    for piece in pieces {
        let mut piece = piece?;
        piece.print()?;
        for note in piece.notes {
            if told.insert(note.clone()) {
                terminal::note(note);
            }
        }
        for (line, failure) in piece.failures {
            if !format.holds_errors() {
                terminal::error(
                    failure.kind,
                    format_args!("line {line}: {failure}"),
                    failure.origin.as_ref(),
                );
            }
            failed_lines += 1;
            let is_timeout = |failure: &Failure| failure.kind == ErrorKind::Timeout;
            if worst.as_ref().is_none_or(|(_, worst)| is_timeout(worst) && !is_timeout(&failure)) {
                worst = Some((line, failure));
            }
        }
    }
    let Some((line, Failure { kind, .. })) = worst else { return Ok(()) };
    let lines = counted(failed_lines, "line has", "lines have");
    bail!(Failure::new(kind, format!("{lines} no result; see the error for line {line}")))
}

fn open(args: &Args) -> Result<(Box<dyn Read + Send>, ProgressBar)> {
    let Some(path) = args.file.as_ref().filter(|&path| path != "-") else {
        if io::stdin().is_terminal() {
            terminal::note(format_args!("type one grid on each line, and {END_OF_INPUT} to end"));
        }
        return Ok((Box::new(io::stdin()), ProgressBar::hidden()));
    };
    let file = grid_file::open(path)?;
    // Results on the screen show the progress themselves, and a bar would garble them.
    let progress = if io::stdout().is_terminal() {
        ProgressBar::hidden()
    } else {
        terminal::byte_progress("Solving", word_source::length_of(&file))
    };
    Ok((Box::new(file), progress))
}
