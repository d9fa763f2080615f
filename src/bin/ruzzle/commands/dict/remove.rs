//! `ruzzle dict remove`

use anyhow::Result;
use ruzzle::answer::DictRemove;
use ruzzle::internal::host::installed::{self, Name};

use crate::console::status::Status;
use crate::console::terminal;
use crate::options::{FormatOptions, TextOrJson};

/// Remove an installed dictionary
#[derive(clap::Args)]
#[command(after_help = "Example:\n  ruzzle dict remove mine")]
pub struct Args {
    /// The dictionary's name, as `dict list` shows it
    #[arg(value_parser = Name::new)]
    name: Name,

    #[command(flatten)]
    format: FormatOptions<TextOrJson>,
}

pub fn run(args: &Args) -> Result<Status> {
    installed::remove(&args.name)?;
    let removed = args.name.as_str();
    match args.format.get() {
        TextOrJson::Json => terminal::print_json(&DictRemove::new(removed)),
        TextOrJson::Text => terminal::print_data(|out| writeln!(out, "Removed {removed}.")),
    }?;
    Ok(Status::Success)
}
