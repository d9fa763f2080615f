//! `ruzzle dict info` and `ruzzle dict list`

use std::path::PathBuf;

use anyhow::Result;
use ruzzle::answer::{DictInfo, DictList};
use ruzzle::internal::Command;
use ruzzle::internal::host::{Access, by_name, installed};
use ruzzle::internal::report::number::{counted, grouped};
use ruzzle::internal::report::output::safe;
use ruzzle::internal::report::table::{self, Left, Right};
use ruzzle::{Corrections, Dictionary};

use crate::console::status::Status;
use crate::console::terminal;
use crate::options::{FlagsOf, ForCommand, FormatOptions, TextOrJson};

/// Show a dictionary's language, size and checksum
#[derive(clap::Args)]
#[command(after_help = "Example:\n  ruzzle dict info en")]
pub struct InfoArgs {
    /// The same as --dict
    #[arg(value_name = "DICTIONARY", conflicts_with = "dict")]
    name: Option<PathBuf>,

    #[command(flatten)]
    flags: FlagsOf<Self>,

    #[command(flatten)]
    format: FormatOptions<TextOrJson>,
}

impl ForCommand for InfoArgs {
    const COMMAND: Command = Command::DictInfo;
}

/// List the built-in and installed dictionaries
#[derive(clap::Args)]
#[command(after_help = "Example:\n  ruzzle dict list")]
pub struct ListArgs {
    #[command(flatten)]
    format: FormatOptions<TextOrJson>,
}

pub fn info(args: &InfoArgs) -> Result<Status> {
    let dictionary = args.flags.dictionary_or(args.name.as_deref())?;
    match args.format.get() {
        TextOrJson::Json => terminal::print_json(&DictInfo::new(&dictionary)),
        TextOrJson::Text => print_table(&[dictionary], None),
    }?;
    Ok(Status::Success)
}

pub fn list(args: &ListArgs) -> Result<Status> {
    let mut dictionaries = Vec::new();
    for name in installed::names()? {
        match installed::open(&name, Access::Read) {
            Ok(dictionary) => dictionaries.extend(dictionary),
            Err(error) => terminal::note(format_args!("left out `{name}`: {}", error)),
        }
    }
    // A default that is amiss must not hide the names that could take its place.
    let default = by_name::default_name().ok();
    match args.format.get() {
        TextOrJson::Json => terminal::print_json(&DictList::new(&dictionaries, default.as_deref())),
        TextOrJson::Text => print_table(&dictionaries, default.as_deref()),
    }?;
    Ok(Status::Success)
}

fn print_table(dictionaries: &[Dictionary], default: Option<&str>) -> Result<()> {
    let columns = [
        ("Name", Left),
        ("Language", Left),
        ("Words", Right),
        ("Bytes", Right),
        ("Checksum", Left),
        ("Format", Right),
        ("", Left),
    ];
    let rows = dictionaries.iter().map(|dictionary| {
        vec![
            safe(dictionary.name()),
            safe(dictionary.language().code()),
            grouped(dictionary.word_count() as u64),
            grouped(dictionary.as_bytes().len() as u64),
            format!("{:08x}", dictionary.checksum()),
            dictionary.format_version().to_string(),
            match dictionary.corrections().map(Corrections::count) {
                Some(count) => {
                    format!("with {}", counted(count as u64, "correction", "corrections"))
                }
                None if default == Some(dictionary.name()) => "default".into(),
                None => String::new(),
            },
        ]
    });
    terminal::print_text(|out| table::write(out, columns, rows))
}
