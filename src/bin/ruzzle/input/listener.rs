//! Tells the user about the word lists that are read.

use std::io::Read;

use ruzzle::internal::host::word_source::{List, Listener};

use crate::console::terminal;

/// It prints each note, and shows a progress bar.
pub struct OnTerminal;

impl Listener for OnTerminal {
    fn note(&mut self, note: String) {
        terminal::note(note);
    }

    fn watch(&mut self, list: List) -> Box<dyn Read> {
        let progress = terminal::byte_progress(&format!("Reading {}", list.label), list.length);
        Box::new(progress.wrap_read(list.reader))
    }
}
