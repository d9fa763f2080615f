//! Walks the table in alphabetical order.

use super::table::{Entry, ROOT, Table};
use crate::limits;
use crate::model::language::Letters;

/// The words that start with a prefix.
pub(super) struct Words<'a> {
    table: Table<'a>,
    word: Letters,
    /// An entry for the prefix and for each letter after it, less the letters already followed.
    stack: Vec<Entry>,
}

impl<'a> Words<'a> {
    pub fn new(table: Table<'a>, prefix: Letters) -> Self {
        let start = table.follow(table.entry(ROOT), &prefix);
        Self { table, word: prefix, stack: Vec::from_iter(start) }
    }
}

impl Iterator for Words<'_> {
    type Item = Letters;

    fn next(&mut self) -> Option<Letters> {
        loop {
            let entry = self.stack.last_mut()?;
            if std::mem::take(&mut entry.ends_word) {
                return Some(Letters::from_slice(&self.word));
            }
            let Some(letter) = entry.next_letters().next() else {
                self.stack.pop();
                self.word.pop();
                continue;
            };
            entry.letters &= entry.letters - 1;
            let next = self.table.entry(entry.index_of(letter));
            // Only a forged table has a dead end or an overlong word, and it could have billions.
            if (next.letters == 0 && !next.ends_word) || self.word.len() >= limits::WORD_LETTERS {
                self.stack.clear();
                return None;
            }
            self.stack.push(next);
            self.word.push(letter);
        }
    }
}
