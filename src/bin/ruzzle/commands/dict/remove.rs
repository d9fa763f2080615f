//! `ruzzle dict remove`

use anyhow::Result;
use ruzzle::answer::DictRemove;

use crate::options::{FormatOptions, TextOrJson};
use crate::status::Status;
use crate::store::{self, Name};
use crate::terminal;

/// Remove an installed dictionary
#[derive(clap::Args)]
#[command(after_help = "Example:\n  ruzzle dict remove mine")]
pub struct Args {
    /// Its name, as `dict list` shows it
    #[arg(value_parser = Name::new)]
    name: Name,

    #[command(flatten)]
    format: FormatOptions<TextOrJson>,
}

pub fn run(args: &Args) -> Result<Status> {
    store::remove(&args.name)?;
    let removed = args.name.as_str();
    match args.format.get() {
        TextOrJson::Json => terminal::print_json(&DictRemove::new(removed)),
        TextOrJson::Text => terminal::print_data(|out| writeln!(out, "Removed {removed}.")),
    }?;
    Ok(Status::Success)
}
