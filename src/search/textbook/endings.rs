//! How each prefix of the dictionary can go on, worked out once for all grids.

use std::sync::OnceLock;

use super::lookup::WordLookup;
use crate::dictionary::table::{ROOT, Table};
use crate::limits::WORD_LETTERS;
use crate::model::language::Language;
use crate::model::rules::Rules;

/// The ways to finish a word from some prefix.
#[derive(Clone, Copy)]
pub(super) struct Endings {
    /// Bit `n` is set if `n` more letters can end a word.
    pub lengths: u64,
    /// The most that the letters of one ending are worth.
    pub dearest: u64,
}

impl Endings {
    const ANY: Self = Self { lengths: u64::MAX, dearest: u64::MAX };
}

/// The endings after each entry of a table, with the letter values that they were summed by.
#[derive(Default)]
pub(super) struct EndingsCache(OnceLock<(Language, Rules, Vec<Option<Endings>>)>);

impl EndingsCache {
    pub fn after(
        &self,
        guide: WordLookup,
        node: u32,
        language: &Language,
        rules: &Rules,
    ) -> Endings {
        if !guide.has_trie {
            return Endings::ANY;
        }
        let (first_language, first_rules, endings) = self.0.get_or_init(|| {
            let values = Vec::from_iter(rules.values(language).of_alphabet());
            let mut known = vec![None; guide.table.entry_count()];
            work_out(guide.table, &values, ROOT, 0, &mut known);
            (language.clone(), rules.clone(), known)
        });
        let mut endings = endings.get(node as usize).copied().flatten().unwrap_or(Endings::ANY);
        // A later grid may have been read with other letter values.
        if first_language != language || first_rules.game_values() != rules.game_values() {
            endings.dearest = u64::MAX;
        }
        endings
    }
}

fn work_out(
    table: Table,
    values: &[u64],
    node: u32,
    depth: usize,
    known: &mut [Option<Endings>],
) -> Endings {
    match known.get(node as usize) {
        Some(&Some(endings)) => return endings,
        // Only a forged table goes on for so long, or leads outside itself.
        Some(None) if depth <= WORD_LETTERS => {}
        _ => return Endings::ANY,
    }
    let entry = table.entry(node);
    let mut endings = Endings { lengths: entry.ends_word.into(), dearest: 0 };
    for letter in entry.next_letters() {
        let rest = work_out(table, values, entry.index_of(letter), depth + 1, known);
        endings.lengths |= rest.lengths << 1;
        let value = values.get(usize::from(letter)).copied().unwrap_or(0);
        endings.dearest = endings.dearest.max(rest.dearest.saturating_add(value));
    }
    known[node as usize] = Some(endings);
    endings
}
