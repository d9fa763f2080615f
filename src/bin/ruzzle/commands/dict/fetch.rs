//! `ruzzle dict fetch`

use std::fs::File;
use std::io::Read;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use ruzzle::Dictionary;
use ruzzle::answer::DictInfo;
use ruzzle::internal::PublishedList;
use ruzzle::internal::host::installed::{self, Name};
use ruzzle::internal::report::number::grouped;

use super::download;
use crate::console::status::{Failure, Status};
use crate::console::{interrupt, terminal};
use crate::options::{FormatOptions, TextOrJson, values};

/// Download, verify and install a list that is closer to the game's, as its language's default
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  ruzzle dict fetch it-661k\n  ruzzle dict fetch enable2k")]
pub struct Args {
    /// The list: 661,563 Italian words, or ENABLE2K for English
    #[arg(value_name = "NAME", value_parser = published_list())]
    list: &'static PublishedList,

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

fn published_list() -> impl TypedValueParser<Value = &'static PublishedList> {
    let names = PossibleValuesParser::new(PublishedList::ALL.map(|list| list.name));
    names.try_map(|name| PublishedList::named(&name).ok_or("no list has this name"))
}

pub fn run(args: &Args) -> Result<Status> {
    let PublishedList { name, address, .. } = *args.list;
    let source = args.from.as_deref().unwrap_or(address);
    let dictionary = obtain(args.list, source, args.timeout).map_err(|error| {
        let Failure { kind, message, origin } = Failure::of(&error);
        let message = format!(
            "cannot fetch {source}: {message}. Nothing was installed. To do it by hand, download \
             {address} and run: ruzzle dict fetch {name} --from FILE \
             (`ruzzle dict compile` takes any other list)"
        );
        Failure { kind, message, origin }
    })?;
    let install = || installed::install(&Name::new(name)?, &dictionary, |_| args.force);
    interrupt::deferred("dictionary", install)?;

    let count = grouped(dictionary.word_count() as u64);
    match args.format.get() {
        TextOrJson::Json => terminal::print_json(&DictInfo::new(&dictionary)),
        TextOrJson::Text => terminal::print_data(|out| {
            writeln!(
                out,
                "Installed {name} ({count} words). It is now the default for {}.",
                dictionary.language().name()
            )
        }),
    }?;
    Ok(Status::Success)
}

fn obtain(list: &PublishedList, source: &str, timeout: Duration) -> Result<Dictionary> {
    let file = if source.contains("://") {
        let (body, length) =
            download::open(source, Some(timeout).filter(|timeout| !timeout.is_zero()))?;
        let progress = terminal::byte_progress("Downloading", length.or(Some(list.bytes)));
        read_capped(progress.wrap_read(body), list).context("the download broke off")?
    } else {
        read_capped(File::open(source)?, list)?
    };
    let _spinner = terminal::spinner("Compiling");
    Ok(list.compile(&file)?)
}

fn read_capped(reader: impl Read, list: &PublishedList) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(list.bytes + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
