//! A path in six words of memory, however long it is, so that a search copies one without allocating.
//!
//! Each word is always written whole. Writing a part of one and then copying it stalls the processor.

use crate::model::language::Letter;
use crate::search::cells::CellId;

/// A step goes in one of eight directions.
const TURN_BITS: usize = 3;
const TURNS_PER_WORD: usize = 21;
const _: () = assert!(3 * TURNS_PER_WORD + 1 >= crate::limits::WORD_LETTERS);
/// How many letters a path with no trie carries along.
pub(super) const HEAD_LETTERS: usize = 8;

// Where each part of `Path::summary` starts.
const DEPTH: u32 = 56;
const LENGTH: u32 = 48;
const STAMP: u32 = 32;
const FIRST: u32 = 16;

/// Cells in order, each touching the one before, with none used twice.
///
/// Only a [`Problem`](super::Problem) makes one, and it can tell you its cells, text and score.
/// Paths are ordered by [`depth`](Self::depth) first, so `(priority, path)` can go in a heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Path {
    /// The path's depth, its length, the stamp of the problem that made it, its first cell and its
    /// last.
    summary: u64,
    /// The direction of each step, with the latest in the lowest bits of the first word.
    turns: [u64; 3],
    /// The [`bit`] of each of its cells.
    pub(super) used: u64,
    /// With a trie, its [node](Self::node) and [rank](Self::rank). Without, its first letters.
    spelling: u64,
}

/// A cell's bit in a set of cells. On a grid of over 64 cells, several share a bit.
#[inline]
pub(super) fn bit(cell: CellId) -> u64 {
    1 << (cell % 64)
}

impl Path {
    /// How many cells it has.
    #[inline]
    pub fn depth(&self) -> usize {
        (self.summary >> DEPTH) as usize
    }

    /// How many letters it spells. A tile such as `[QU]` has more than one.
    #[inline]
    pub fn length(&self) -> usize {
        usize::from((self.summary >> LENGTH) as u8)
    }

    /// One cell, whose letters are not yet taken. The table's root is node 0.
    pub(super) fn at(cell: CellId, stamp: u16) -> Self {
        let ends = u64::from(cell) << FIRST | u64::from(cell);
        let summary = 1 << DEPTH | u64::from(stamp) << STAMP | ends;
        Self { summary, turns: [0; 3], used: bit(cell), spelling: 0 }
    }

    /// With one more cell, which lies in the direction `turn`. Its letters are not yet taken.
    #[inline(always)]
    pub(super) fn then(self, turn: usize, cell: CellId) -> Self {
        let [latest, middle, earliest] = self.turns;
        let oldest = |word: u64| word >> (TURN_BITS * (TURNS_PER_WORD - 1)) & 7;
        Self {
            summary: (self.summary + (1 << DEPTH)) & !u64::from(CellId::MAX) | u64::from(cell),
            turns: [
                latest << TURN_BITS | turn as u64,
                middle << TURN_BITS | oldest(latest),
                earliest << TURN_BITS | oldest(middle),
            ],
            used: self.used | bit(cell),
            spelling: self.spelling,
        }
    }

    /// With one more letter, where there is no trie.
    #[inline(always)]
    pub(super) fn with_letter(self, letter: Letter) -> Self {
        let placed = u64::from(letter).checked_shl(8 * self.length() as u32).unwrap_or(0);
        Self { summary: self.summary + (1 << LENGTH), spelling: self.spelling | placed, ..self }
    }

    /// With one more letter, which leads to this node of the trie.
    #[inline(always)]
    pub(super) fn with_node(self, node: u32, rank_offset: u32) -> Self {
        let rank = self.rank().wrapping_add(rank_offset);
        let spelling = u64::from(rank) << 32 | u64::from(node);
        Self { summary: self.summary + (1 << LENGTH), spelling, ..self }
    }

    #[inline]
    pub(super) fn stamp(&self) -> u16 {
        (self.summary >> STAMP) as u16
    }

    #[inline]
    pub(super) fn first(&self) -> CellId {
        (self.summary >> FIRST) as CellId
    }

    #[inline]
    pub(super) fn last(&self) -> CellId {
        self.summary as CellId
    }

    /// The direction of this step, from 0.
    #[inline]
    pub(super) fn turn(&self, step: usize) -> usize {
        let age = self.depth() - 2 - step;
        let word =
            if age < TURNS_PER_WORD { self.turns[0] } else { self.turns[age / TURNS_PER_WORD] };
        (word >> (age % TURNS_PER_WORD * TURN_BITS) & 7) as usize
    }

    /// With a trie, where its letters lead in the dictionary's table.
    #[inline]
    pub(super) fn node(&self) -> u32 {
        self.spelling as u32
    }

    /// With a trie, the rank of the first word that starts so. It tells what a blank stood for.
    #[inline]
    pub(super) fn rank(&self) -> u32 {
        (self.spelling >> 32) as u32
    }

    /// Without a trie, its first letters, from the lowest byte.
    #[inline]
    pub(super) fn head(&self) -> u64 {
        self.spelling
    }
}

const _: () = assert!(crate::dictionary::table::ROOT == 0);
