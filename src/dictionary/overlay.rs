//! Corrections, laid over a dictionary's table.
//!
//! Compiling the dictionary again would take a hundred times as long as a whole `solve`. So the
//! table stays as it is, and the few words that differ are kept beside it.

use std::sync::OnceLock;

use hashbrown::HashSet;

use super::corrections::{Correction, Corrections};
use super::table::Table;
use crate::error::Result;
use crate::model::language::{Letter, Letters};

pub(crate) struct Overlay {
    pub(super) corrections: Corrections,
    /// The accepted words that the table lacks.
    added: Vec<Letters>,
    /// The rejected words that it has, as they are played.
    removed: HashSet<String>,
    pub removed_ranks: Vec<u32>,
    /// The bytes of a dictionary with the corrections in it, once a textbook search has asked.
    pub(super) merged: OnceLock<Result<Vec<u8>>>,
}

impl Overlay {
    pub(super) fn new(corrections: Corrections, table: Table) -> Self {
        let mut added = Vec::new();
        let mut removed = HashSet::with_capacity(corrections.count());
        let mut removed_ranks = Vec::new();
        for (word, correction) in corrections.letters() {
            match (correction, table.rank_of(word)) {
                (Correction::Accept, None) => added.push(word.into()),
                (Correction::Reject, Some(rank)) => {
                    removed_ranks.push(rank);
                    removed.insert(corrections.language().spell(word));
                }
                _ => {}
            }
        }
        Self { corrections, added, removed, removed_ranks, merged: OnceLock::new() }
    }

    pub fn changes_anything(&self) -> bool {
        self.adds_anything() || !self.removed.is_empty()
    }

    pub fn adds_anything(&self) -> bool {
        !self.added.is_empty()
    }

    pub fn added(&self) -> impl Iterator<Item = &[Letter]> {
        self.added.iter().map(Letters::as_slice)
    }

    pub fn removes(&self, word: &str) -> bool {
        self.removed.contains(word)
    }

    pub(super) fn word_count(&self, in_table: usize) -> usize {
        (in_table + self.added.len()).saturating_sub(self.removed.len())
    }

    /// Corrects the table's words that start with `prefix`, and keeps their order.
    pub(super) fn correct(
        &self,
        prefix: Letters,
        in_table: impl Iterator<Item = Letters>,
    ) -> impl Iterator<Item = Letters> {
        let is_kept = |word: &Letters| !self.removes(&self.corrections.language().spell(word));
        let mut kept = in_table.filter(is_kept).peekable();
        let mut added = Vec::from_iter(self.added.iter().filter(|word| word.starts_with(&prefix)));
        added.sort();
        let mut added = added.into_iter().peekable();
        std::iter::from_fn(move || {
            let comes_first = |word: &&Letters| kept.peek().is_none_or(|other| *word < other);
            added.next_if(comes_first).cloned().or_else(|| kept.next())
        })
    }
}
