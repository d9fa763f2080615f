//! `ruzzle dict fetch`

use std::fs::File;
use std::io::Read;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use flate2::read::MultiGzDecoder;
use ruzzle::answer::DictInfo;
use ruzzle::{Language, ListOptions, WordList};
use sha2::{Digest, Sha256};

use super::download;
use crate::options::{FormatOptions, TextOrJson};
use crate::report::number::grouped;
use crate::status::{Failure, Status};
use crate::store::{self, LARGE_ITALIAN, Name};
use crate::{terminal, values};

/// The list in Francesco Napoletano's collection, at a fixed commit. Its rights are unclear, so the
/// project never ships it.
const ADDRESS: &str = "https://raw.githubusercontent.com/napolux/paroleitaliane/\
                       64e90297708a5de9c0ea1abfaf52e5d697bcc354/paroleitaliane/660000_parole_italiane.txt";
const SHA256: &str = "46fe560e56d6e0dd8a832f0f9fdbe0b85bf928a4a0e0d8b4b52f52a0107dc68c";
const BYTES: u64 = 7_590_485;

/// Download, verify and install the 661,563-word Italian list, which then becomes the default
#[derive(clap::Args)]
#[command(after_help = "Example:\n  ruzzle dict fetch it-661k")]
pub struct Args {
    /// The list
    #[arg(value_parser = [LARGE_ITALIAN])]
    name: String,

    /// Take another copy of it, plain or .gz; it is checked in the same way
    #[arg(long, value_name = "URL_OR_FILE")]
    from: Option<String>,

    /// Give up when the server is silent for this long; 0 for never
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = values::seconds, allow_negative_numbers = true)]
    timeout: Duration,

    #[command(flatten)]
    format: FormatOptions<TextOrJson>,
}

pub fn run(args: &Args) -> Result<Status> {
    let source = args.from.as_deref().unwrap_or(ADDRESS);
    let list = obtain(source, args.timeout).map_err(|error| {
        let Failure { kind, message } = Failure::of(&error);
        let message = format!(
            "cannot fetch {source}: {message}. Nothing was installed. To do it by hand, download \
             {ADDRESS} and run: ruzzle dict fetch {LARGE_ITALIAN} --from FILE"
        );
        Failure::new(kind, message)
    })?;

    let spinner = terminal::spinner("Compiling");
    let mut words = WordList::new(&Language::builtin("it")?);
    words.read(&list[..], &ListOptions::default())?;
    let dictionary = words.compile()?;
    drop(spinner);
    store::install(&Name::new(&args.name)?, &dictionary)?;

    let count = grouped(dictionary.word_count() as u64);
    match args.format.get() {
        TextOrJson::Json => terminal::print_json(&DictInfo::new(&dictionary.with_name(&args.name))),
        TextOrJson::Text => terminal::print_data(|out| {
            writeln!(
                out,
                "Installed {} ({count} words). It is now the default for Italian.",
                args.name
            )
        }),
    }?;
    Ok(Status::Success)
}

fn obtain(source: &str, patience: Duration) -> Result<Vec<u8>> {
    let mut list = if source.contains("://") {
        let (body, length) =
            download::open(source, Some(patience).filter(|patience| !patience.is_zero()))?;
        let progress = terminal::byte_progress("Downloading", length.or(Some(BYTES)));
        read_capped(progress.wrap_read(body)).context("the download broke off")?
    } else {
        read_capped(File::open(source)?)?
    };
    if list.starts_with(b"\x1f\x8b") {
        list = read_capped(MultiGzDecoder::new(&list[..]))
            .context("the gzip file is damaged or cut short")?;
    }
    ensure!(
        list.len() as u64 <= BYTES,
        "it is over the limit of {} bytes, the list's size, so its checksum cannot match",
        grouped(BYTES)
    );
    let digest: String = Sha256::digest(&list).iter().map(|byte| format!("{byte:02x}")).collect();
    ensure!(
        digest == SHA256,
        "its SHA-256 checksum is {digest} where the list's is {SHA256}, so it is another file or cut short \
         (`ruzzle dict compile` takes any list)"
    );
    Ok(list)
}

fn read_capped(reader: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
