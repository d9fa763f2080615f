//! The flat table: a minimal automaton in which one step is an addition and a load.
//!
//! An entry stands for an arc. It says which letters can follow and whether a word ends, and the
//! entry for the next letter lies at its `base` plus that letter. The arcs of different nodes
//! interleave to fill the gaps; the mask tells which of them are this node's.

use crate::model::language::Letter;

pub(crate) const ENTRY_BYTES: usize = 12;
pub(crate) type RawEntry = [u8; ENTRY_BYTES];

/// The letters that an entry's own mask holds. Those of a longer alphabet lie in a second array.
pub(crate) const NARROW_LETTERS: usize = 30;
/// A bit of the mask that is never set, so that a hole can be a letter that never follows.
pub(crate) const NO_LETTER: Letter = 30;
pub(crate) const ENDS_WORD: u32 = 1 << 31;
pub(crate) const NARROW_MASK: u32 = (1 << NARROW_LETTERS) - 1;

/// The entry of the empty prefix.
pub(crate) const ROOT: u32 = 0;
/// An entry that ends no word and leads nowhere.
pub(crate) const DEAD_END: u32 = 1;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Entry {
    /// Bit `n` is set if letter `n` can follow.
    pub letters: u64,
    pub ends_word: bool,
    pub base: u32,
    /// Summed along a word, these give its rank: how many words come before it in the alphabet.
    pub rank_offset: u32,
}

impl Entry {
    #[inline]
    pub fn allows(&self, letter: Letter) -> bool {
        self.letters.checked_shr(letter.into()).is_some_and(|bits| bits & 1 == 1)
    }

    /// The index of the entry for a letter that this one allows.
    #[inline]
    pub fn index_of(&self, letter: Letter) -> u32 {
        self.base.wrapping_add(letter.into())
    }

    /// The letters that can follow, in alphabet order.
    #[inline]
    pub fn next_letters(&self) -> impl Iterator<Item = Letter> + use<> {
        set_bits(self.letters).map(|bit| bit as Letter)
    }

    /// The entry as it is stored, and its part of the second array.
    pub(super) fn encode(&self) -> (RawEntry, [u8; 4]) {
        let mask = self.letters as u32 & NARROW_MASK | if self.ends_word { ENDS_WORD } else { 0 };
        let fields = [mask, self.base, self.rank_offset].map(u32::to_le_bytes);
        (bytemuck::cast(fields), ((self.letters >> NARROW_LETTERS) as u32).to_le_bytes())
    }
}

/// The mask, base and rank offset of a stored entry.
#[inline]
pub(crate) fn fields(raw: &RawEntry) -> [u32; 3] {
    bytemuck::cast::<_, [[u8; 4]; 3]>(*raw).map(u32::from_le_bytes)
}

/// The numbers of the bits that are set, from the lowest.
#[inline]
pub(crate) fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let lowest = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// A view of the table in a dictionary's bytes. Nothing in it is trusted: an index that is out
/// of range reads as a dead end.
#[derive(Clone, Copy)]
pub(crate) struct Table<'a> {
    pub(super) entries: &'a [RawEntry],
    pub(super) wide_masks: &'a [[u8; 4]],
}

impl<'a> Table<'a> {
    pub const EMPTY: Self = Self { entries: &[], wide_masks: &[] };

    pub fn entry_count(&self) -> usize {
        self.entries.len()
    }

    #[inline]
    pub fn entry(&self, index: u32) -> Entry {
        let Some(raw) = self.entries.get(index as usize) else { return Entry::default() };
        let [mask, base, rank_offset] = fields(raw);
        let wide = self.wide_masks.get(index as usize).map_or(0, |&wide| u32::from_le_bytes(wide));
        Entry {
            letters: u64::from(mask & NARROW_MASK) | u64::from(wide) << NARROW_LETTERS,
            ends_word: mask & ENDS_WORD != 0,
            base,
            rank_offset,
        }
    }

    /// The entry that `letters` lead to from `entry`, if a word goes that way.
    #[inline]
    pub fn follow(&self, mut entry: Entry, letters: &[Letter]) -> Option<Entry> {
        for &letter in letters {
            if !entry.allows(letter) {
                return None;
            }
            entry = self.entry(entry.index_of(letter));
        }
        Some(entry)
    }

    /// The letter after `entry` that leads to the word `rank` places after the entry's first.
    pub fn letter_towards(&self, entry: Entry, rank: u32) -> Option<Letter> {
        let is_reached = |&letter: &Letter| self.entry(entry.index_of(letter)).rank_offset <= rank;
        entry.next_letters().take_while(is_reached).last()
    }

    pub fn has_word(&self, word: &[Letter]) -> bool {
        self.rank_of(word).is_some()
    }

    /// How many words come before this one, if the table has it.
    pub fn rank_of(&self, word: &[Letter]) -> Option<u32> {
        let mut entry = self.entry(ROOT);
        let mut rank = 0_u32;
        for &letter in word {
            entry = self.follow(entry, &[letter])?;
            rank = rank.wrapping_add(entry.rank_offset);
        }
        entry.ends_word.then_some(rank)
    }

    /// The stored entries, if their own masks cover the alphabet.
    pub fn narrow_entries(&self) -> Option<&'a [RawEntry]> {
        self.wide_masks.is_empty().then_some(self.entries)
    }
}
