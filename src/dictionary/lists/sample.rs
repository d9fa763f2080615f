//! A few of a list's entries, from all over it.

use super::options::ListOptions;
use super::reader::{Destination, ListReader};
use crate::model::language::Language;

/// Even half this many give a language's share of a list to within a few percent.
const MOST_ENTRIES: usize = 1024;

/// Evenly spaced entries of word lists, as they are written. A sorted list may start with thousands
/// of names or acronyms, so its first entries would mislead.
#[derive(Debug, Default)]
pub struct Sample {
    entries: Vec<String>,
    offered: u64,
    /// One entry is kept of every 2 to this power.
    halvings: u32,
}

impl Sample {
    /// Adds some entries of a list, or of its start. `language` only helps to find its columns.
    pub fn add_list(&mut self, mut list: &[u8], language: &Language, options: &ListOptions) {
        let destination = Destination::Sample(self);
        let mut reader = ListReader { destination, language, options, report: Default::default() };
        // Reading the list itself will tell of any fault. The start of one may end anywhere.
        let _ = reader.add_list(&mut list);
    }

    pub(super) fn offer(&mut self, entry: &str) {
        let is_due = self.offered.is_multiple_of(1 << self.halvings);
        self.offered += 1;
        if is_due {
            self.entries.push(entry.to_owned());
        }
        if self.entries.len() == MOST_ENTRIES {
            self.entries = self.entries.drain(..).step_by(2).collect();
            self.halvings += 1;
        }
    }

    pub(crate) fn entries(&self) -> &[String] {
        &self.entries
    }
}
