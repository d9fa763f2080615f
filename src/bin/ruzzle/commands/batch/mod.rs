//! `ruzzle batch`

mod chunks;
mod record;
mod worker;

use std::collections::BTreeSet;
use std::io::{self, IsTerminal, Read};
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use indicatif::ProgressBar;
use ruzzle::ErrorKind;

use crate::options::{
    AlgorithmOption, DictionaryOptions, FormatOptions, GivenGridSearchOptions, GridOptions,
    ListingOptions, ThreadsOption,
};
use crate::pipeline::{self, Outlet};
use crate::report::number::counted;
use crate::status::{Failure, Status};
use crate::{environment, grid_file, source, terminal};
use chunks::{Chunk, Chunks};
use record::{Format, Piece, Records};
use worker::Worker;

/// The input in one job. Handing a job over can cost as much as ten grids, but its output must fit
/// in memory until its turn, and a list of words is hundreds of times the size of its grid.
const CHUNK_BYTES: usize = 32 << 10;
const CHUNK_BYTES_WITH_WORDS: usize = 4 << 10;
const FEW_WORDS: usize = 30;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  ruzzle generate --count 1000 | ruzzle batch --format tsv\n  \
                        echo '{\"id\": 7, \"grid\": \"cas ero mit\", \"options\": {\"words\": true}}' | ruzzle batch")]
pub struct Args {
    /// The grids or JSON requests, one on each line [default: standard input]
    file: Option<PathBuf>,

    #[command(flatten)]
    threads: ThreadsOption,

    #[command(flatten)]
    grid: GridOptions,

    #[command(flatten)]
    dictionary: DictionaryOptions,

    #[command(flatten)]
    search: GivenGridSearchOptions,

    #[command(flatten)]
    solver: AlgorithmOption,

    /// List each grid's words as well as its totals
    #[arg(long, help_heading = "Output")]
    words: bool,

    #[command(flatten)]
    listing: ListingOptions,

    #[command(flatten)]
    format: FormatOptions<Format>,
}

pub fn run(args: &Args) -> Result<Status> {
    let (format, mut view) = (args.format.get(), args.listing.view());
    view.words = args.words;
    ensure!(
        !view.words || format == Format::Jsonl,
        "tsv has no column for --words; use --format jsonl"
    );
    ensure!(
        view.words
            || (view.top.is_none() && view.order.is_none() && !view.all_paths && !view.details),
        "--top, --sort, --all-paths and --details need --words"
    );
    let dictionary = args.dictionary.load()?;
    let mut query = args.search.query(&args.dictionary.text, dictionary.language())?;
    view.limit(&mut query);

    let has_long_lists =
        view.words && (view.all_paths || view.top.is_none_or(|top| top > FEW_WORDS));
    let (input, progress) = open(args)?;
    let parser = args.grid.parser(dictionary.language(), &query.rules);
    let chunks = Chunks::new(
        grid_file::as_lines(&parser, progress.wrap_read(input)).context("cannot read the grids")?,
        args.dictionary.text.encoding,
        if has_long_lists { CHUNK_BYTES_WITH_WORDS } else { CHUNK_BYTES },
    )
    .context("cannot read the grids")?;
    let pieces = pipeline::run(args.threads.get(), chunks, || {
        let solver = environment::solver(args.solver.algorithm, &dictionary)?;
        let mut worker = Worker::new(solver, &args.grid, &query, &view);
        let dictionary = dictionary.clone();
        Ok(move |chunk: Chunk, outlet: &Outlet<Piece>| {
            let mut records = Records::new(format, &dictionary, outlet);
            worker.work(&chunk, &mut records);
            records.finish();
            Ok(())
        })
    })?;
    let outcome = print(pieces, format);
    progress.finish_and_clear();
    outcome.map(|()| Status::Success)
}

/// Prints each piece as it comes, and fails at the end if any line did.
fn print(pieces: impl Iterator<Item = Result<Piece>>, format: Format) -> Result<()> {
    let (mut failed_lines, mut told) = (0, BTreeSet::new());
    // The line whose failure gives the status: the first, unless that was only a timeout.
    let mut worst: Option<(u64, Failure)> = None;
    for piece in pieces {
        let mut piece = piece?;
        piece.print()?;
        piece.notes.into_iter().filter(|note| told.insert(note.clone())).for_each(terminal::note);
        for (line, failure) in piece.failures {
            if format == Format::Tsv {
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
            terminal::note("type one grid on each line, and Ctrl-D to end");
        }
        return Ok((Box::new(io::stdin()), ProgressBar::hidden()));
    };
    let file = grid_file::open(path)?;
    // Results on the screen show the progress themselves, and a bar would garble them.
    let progress = match io::stdout().is_terminal() {
        true => ProgressBar::hidden(),
        false => terminal::byte_progress("Solving", source::length_of(&file)),
    };
    Ok((Box::new(file), progress))
}
