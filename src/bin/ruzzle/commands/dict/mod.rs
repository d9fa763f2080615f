//! `ruzzle dict`

mod compile;
mod correct;
#[cfg(feature = "fetch")]
mod download;
#[cfg(feature = "fetch")]
mod fetch;
mod info;
mod remove;
mod words;

use anyhow::Result;
use ruzzle::Correction;

use crate::console::status::Status;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  ruzzle dict lookup casa")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Compile(compile::Args),
    #[cfg(feature = "fetch")]
    Fetch(fetch::Args),
    List(info::ListArgs),
    Info(info::InfoArgs),
    Words(words::WordsArgs),
    Lookup(words::LookupArgs),
    Remove(remove::Args),
    /// Make words count in the default dictionary
    #[command(after_help = "Example:\n  ruzzle dict accept petaloso")]
    Accept(correct::WordsArgs),
    /// Stop words from counting in the default dictionary, as when the game refuses them
    #[command(after_help = "Example:\n  ruzzle dict reject afelio")]
    Reject(correct::WordsArgs),
    /// Undo `accept` or `reject`
    #[command(after_help = "Example:\n  ruzzle dict forget afelio")]
    Forget(correct::WordsArgs),
    /// List the words that you have accepted and rejected
    #[command(after_help = "Example:\n  ruzzle dict corrections --lang en")]
    Corrections(correct::Args),
}

pub fn run(args: &Args) -> Result<Status> {
    match &args.command {
        Command::Compile(args) => compile::run(args),
        #[cfg(feature = "fetch")]
        Command::Fetch(args) => fetch::run(args),
        Command::List(args) => info::list(args),
        Command::Info(args) => info::info(args),
        Command::Words(args) => words::words(args),
        Command::Lookup(args) => words::lookup(args),
        Command::Remove(args) => remove::run(args),
        Command::Accept(args) => correct::set(args, Some(Correction::Accept)),
        Command::Reject(args) => correct::set(args, Some(Correction::Reject)),
        Command::Forget(args) => correct::set(args, None),
        Command::Corrections(args) => correct::list(args),
    }
}
