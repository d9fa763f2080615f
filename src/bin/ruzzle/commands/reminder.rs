//! Tells a player about the larger Italian list, without nagging.

use ruzzle::internal::host::folder;
use std::fs::File;
use std::io::{self, IsTerminal};

use crate::console::terminal;
use crate::options::Context;

/// An empty file, which says that the reminder has been shown.
const SHOWN: &str = ".fetch-reminder-shown";

/// Whether a person is using the smaller list without having chosen it.
pub fn applies(context: &Context) -> bool {
    cfg!(feature = "fetch")
        && context.dictionary.name() == "it"
        && context.has_default_dictionary()
        && io::stdout().is_terminal()
        && io::stderr().is_terminal()
}

/// True once. Where that cannot be recorded it is never true.
pub fn claim_first_time() -> bool {
    folder::create().is_ok_and(|folder| File::create_new(folder.join(SHOWN)).is_ok())
}

pub fn show() {
    terminal::note("`ruzzle dict fetch it-661k` gets a larger list, closer to the game's own");
}
