//! `ruzzle dict info` and `ruzzle dict list`

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::Serialize;

use crate::load::{self, Named};
use crate::options::{DictionaryOptions, FormatOptions, TextOrJson};
use crate::report::json;
use crate::report::number::grouped;
use crate::report::table::{Align, Table};
use crate::status::{self, Status};
use crate::{store, terminal};

/// Show a dictionary's language, size and checksum
#[derive(clap::Args)]
#[command(after_help = "Example:\n  ruzzle dict info en")]
pub struct InfoArgs {
    /// The same as --dict
    #[arg(value_name = "DICTIONARY", conflicts_with = "dict")]
    name: Option<PathBuf>,

    #[command(flatten)]
    dictionary: DictionaryOptions,

    #[command(flatten)]
    format: FormatOptions<TextOrJson>,
}

/// List the built-in and installed dictionaries
#[derive(clap::Args)]
#[command(after_help = "Example:\n  ruzzle dict list")]
pub struct ListArgs {
    #[command(flatten)]
    format: FormatOptions<TextOrJson>,
}

#[derive(Serialize)]
pub struct Info {
    name: String,
    language: String,
    word_count: usize,
    bytes: usize,
    checksum: String,
    format_version: u32,
}

#[derive(Serialize)]
struct ListJson<'a> {
    dictionaries: &'a [Info],
}

impl Info {
    pub fn of(Named { name, dictionary }: &Named) -> Self {
        Self {
            name: name.clone(),
            language: dictionary.language().code().to_owned(),
            word_count: dictionary.word_count(),
            bytes: dictionary.as_bytes().len(),
            checksum: format!("{:08x}", dictionary.checksum()),
            format_version: dictionary.format_version(),
        }
    }
}

pub fn info(args: &InfoArgs) -> Result<Status> {
    let info = Info::of(&args.dictionary.load_or(args.name.as_deref())?);
    match args.format.get() {
        TextOrJson::Json => terminal::print_data(|out| json::write(out, &info)),
        TextOrJson::Text => print_table(&[info]),
    }?;
    Ok(Status::Success)
}

pub fn list(args: &ListArgs) -> Result<Status> {
    let mut dictionaries = Vec::new();
    for name in store::BUILTIN.iter().map(ToString::to_string).chain(store::names()?) {
        match load::dictionary(Path::new(&name), None) {
            Ok(named) => dictionaries.push(Info::of(&named)),
            Err(error) => {
                terminal::note(format_args!("left out `{name}`: {}", status::message(&error)))
            }
        }
    }
    match args.format.get() {
        TextOrJson::Json => {
            terminal::print_data(|out| json::write(out, &ListJson { dictionaries: &dictionaries }))
        }
        TextOrJson::Text => print_table(&dictionaries),
    }?;
    Ok(Status::Success)
}

fn print_table(dictionaries: &[Info]) -> Result<()> {
    use Align::{Left, Right};
    let mut table = Table::new([
        ("Name", Left),
        ("Language", Left),
        ("Words", Right),
        ("Bytes", Right),
        ("Checksum", Left),
        ("Format", Right),
    ]);
    for info in dictionaries {
        table.push([
            terminal::safe(&info.name),
            terminal::safe(&info.language),
            grouped(info.word_count as u64),
            grouped(info.bytes as u64),
            info.checksum.clone(),
            info.format_version.to_string(),
        ]);
    }
    terminal::print_text(|out| table.write(out))
}
