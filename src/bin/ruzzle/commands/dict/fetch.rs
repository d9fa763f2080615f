//! `ruzzle dict fetch`

use std::fs::File;
use std::io::Read;
use std::time::Duration;

use anyhow::{Context, Result};
use ruzzle::Dictionary;
use ruzzle::answer::DictInfo;
use ruzzle::internal::LargeItalianList;
use ruzzle::internal::host::installed::{self, LARGE_ITALIAN, Name};
use ruzzle::internal::report::number::grouped;

use super::download;
use crate::console::status::{Failure, Status};
use crate::console::{interrupt, terminal};
use crate::options::{FormatOptions, TextOrJson, values};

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

    /// Replace a dictionary of your own that has this name
    #[arg(long)]
    force: bool,

    #[command(flatten)]
    format: FormatOptions<TextOrJson>,
}

pub fn run(args: &Args) -> Result<Status> {
    let address = LargeItalianList::ADDRESS;
    let source = args.from.as_deref().unwrap_or(address);
    let dictionary = obtain(source, args.timeout).map_err(|error| {
        let Failure { kind, message, origin } = Failure::of(&error);
        let message = format!(
            "cannot fetch {source}: {message}. Nothing was installed. To do it by hand, download \
             {address} and run: ruzzle dict fetch {LARGE_ITALIAN} --from FILE \
             (`ruzzle dict compile` takes any other list)"
        );
        Failure { kind, message, origin }
    })?;
    let name = Name::new(&args.name)?;
    interrupt::deferred("dictionary", || installed::install(&name, &dictionary, |_| args.force))?;

    let count = grouped(dictionary.word_count() as u64);
    match args.format.get() {
        TextOrJson::Json => terminal::print_json(&DictInfo::new(&dictionary)),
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

fn obtain(source: &str, timeout: Duration) -> Result<Dictionary> {
    let list = if source.contains("://") {
        let (body, length) =
            download::open(source, Some(timeout).filter(|timeout| !timeout.is_zero()))?;
        let progress =
            terminal::byte_progress("Downloading", length.or(Some(LargeItalianList::BYTES)));
        read_capped(progress.wrap_read(body)).context("the download broke off")?
    } else {
        read_capped(File::open(source)?)?
    };
    let _spinner = terminal::spinner("Compiling");
    Ok(LargeItalianList::compile(&list)?)
}

fn read_capped(reader: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(LargeItalianList::BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
