//! Lays an automaton out as a table, with the entries that searches visit most packed together.

use super::automaton::{Automaton, Node};
use super::table::{DEAD_END, Entry, ROOT, set_bits};

/// About how many unused neighbours a path can go on to.
const BRANCHING: f64 = 4.0;

/// How far behind the end of the table to look for gaps. It keeps the work linear.
const LOOK_BACK: usize = 4096;

pub(super) fn lay_out(automaton: &Automaton, letter_counts: &[u32]) -> Vec<Entry> {
    let letters_of =
        |node: &Node| automaton.arcs(node).iter().fold(0, |bits, arc| bits | 1 << arc.letter);
    let mut slots = Slots::default();
    slots.take(0, 1 << ROOT | 1 << DEAD_END);
    let mut bases = vec![0; automaton.nodes.len()];
    for id in busiest_first(automaton, letter_counts) {
        bases[id] = slots.fit(letters_of(&automaton.nodes[id]));
    }

    let entry = |id: usize, rank_offset| {
        let node = &automaton.nodes[id];
        Entry {
            letters: letters_of(node),
            ends_word: node.ends_word,
            base: bases[id] as u32,
            rank_offset,
        }
    };
    // The vector kernels load 16 bytes for an entry's 12, so a spare entry ends the table.
    let mut entries = vec![Entry::default(); slots.end + 1];
    entries[ROOT as usize] = entry(automaton.nodes.len() - 1, 0);
    for (node, base) in automaton.nodes.iter().zip(&bases) {
        let mut words_before = u32::from(node.ends_word);
        for arc in automaton.arcs(node) {
            entries[base + usize::from(arc.letter)] = entry(arc.target as usize, words_before);
            words_before += automaton.nodes[arc.target as usize].word_count;
        }
    }
    entries
}

/// Orders the nodes by how often a search of a random grid would load each of their arcs.
fn busiest_first(automaton: &Automaton, letter_counts: &[u32]) -> Vec<usize> {
    let total: f64 = letter_counts.iter().copied().map(f64::from).sum();
    let mut visits = vec![0.0; automaton.nodes.len()];
    let mut loads_per_arc = visits.clone();
    visits[automaton.nodes.len() - 1] = 1.0;
    for (id, node) in automaton.nodes.iter().enumerate().rev() {
        let arcs = automaton.arcs(node);
        for arc in arcs {
            let share = f64::from(letter_counts[usize::from(arc.letter)]) / total;
            let loads = visits[id] * BRANCHING * share;
            visits[arc.target as usize] += loads;
            loads_per_arc[id] += loads / arcs.len() as f64;
        }
    }
    let mut nodes: Vec<usize> = (0..visits.len()).collect();
    nodes.sort_by(|&a, &b| loads_per_arc[b].total_cmp(&loads_per_arc[a]));
    nodes
}

/// Which entries are taken, one bit each.
#[derive(Default)]
struct Slots {
    taken: Vec<u64>,
    end: usize,
}

impl Slots {
    /// Takes the first base at which each of `letters` falls on a free entry.
    fn fit(&mut self, letters: u64) -> usize {
        if letters == 0 {
            return 0;
        }
        let mut start = self.end.saturating_sub(LOOK_BACK);
        loop {
            // This tries 64 bases at once.
            let blocked =
                set_bits(letters).fold(0, |blocked, letter| blocked | self.window(start + letter));
            if blocked != u64::MAX {
                let base = start + blocked.trailing_ones() as usize;
                self.take(base, letters);
                return base;
            }
            start += 64;
        }
    }

    /// The 64 bits from `start` on.
    fn window(&self, start: usize) -> u64 {
        let word = |index| u128::from(self.taken.get(index).copied().unwrap_or(0));
        ((word(start / 64) | word(start / 64 + 1) << 64) >> (start % 64)) as u64
    }

    fn take(&mut self, base: usize, letters: u64) {
        for slot in set_bits(letters).map(|letter| base + letter) {
            self.end = self.end.max(slot + 1);
            self.taken.resize(self.end.div_ceil(64), 0);
            self.taken[slot / 64] |= 1 << (slot % 64);
        }
    }
}
