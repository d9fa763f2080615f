//! Remembers which words pass the word filter, so that each is spelled out only when it is first met.

use super::best_paths::{BestPathTable, PackedPath};
use super::packing::rank_of;
use crate::dictionary::Dictionary;
use crate::dictionary::table::ROOT;
use crate::search::pattern::Pattern;
use crate::search::word_filter::WordFilter;

/// A word's two bits: whether the filter has been run on it, and whether it passed.
const IS_KNOWN: u8 = 0b01;
const IS_KEPT: u8 = 0b10;
const WORDS_PER_BYTE: usize = 4;

/// Two bits for each rank of one dictionary.
#[derive(Default)]
pub(super) struct FilterCache {
    /// What they were asked under. The dictionary's corrections never change.
    tests: (bool, Option<Pattern>),
    bits: Vec<u8>,
    word: String,
}

impl FilterCache {
    /// Strikes out of the best-path table each word that the word filter does not keep.
    pub fn sift(
        &mut self,
        best_paths: &mut BestPathTable<impl PackedPath>,
        word_filter: &WordFilter,
        dictionary: &Dictionary,
    ) {
        let (common, pattern) = &self.tests;
        if self.bits.is_empty()
            || (*common, pattern.as_ref()) != (word_filter.needs_common(), word_filter.pattern())
        {
            self.start_again(word_filter, dictionary);
        }
        best_paths.retain(|word| {
            let rank = rank_of(word.key());
            let Some((byte, shift)) = place_of(rank, &mut self.bits) else { return false };
            if *byte >> shift & IS_KNOWN == 0 && word.length() > 0 {
                spell(rank, word.length(), dictionary, &mut self.word);
                let verdict =
                    if word_filter.suits_query(&self.word) { IS_KNOWN | IS_KEPT } else { IS_KNOWN };
                *byte |= verdict << shift;
            }
            *byte >> shift & IS_KEPT != 0
        });
    }

    /// The results for rejected words are known from the start. With no other test, so are all the rest.
    fn start_again(&mut self, word_filter: &WordFilter, dictionary: &Dictionary) {
        self.tests = (word_filter.needs_common(), word_filter.pattern().cloned());
        let first = if self.tests == (false, None) { u8::MAX } else { 0 };
        self.bits = vec![first; dictionary.words_in_table().div_ceil(WORDS_PER_BYTE)];
        for &rank in dictionary.overlay().map_or(&[][..], |overlay| &overlay.removed_ranks) {
            if let Some((byte, shift)) = place_of(rank, &mut self.bits) {
                *byte = *byte & !(IS_KEPT << shift) | IS_KNOWN << shift;
            }
        }
    }
}

/// A verdict's byte, and its lowest bit. Only a forged table has a rank past its last word.
#[inline(always)]
fn place_of(rank: u32, bits: &mut [u8]) -> Option<(&mut u8, usize)> {
    let rank = rank as usize;
    Some((bits.get_mut(rank / WORDS_PER_BYTE)?, 2 * (rank % WORDS_PER_BYTE)))
}

#[inline(never)]
fn spell(mut rank: u32, length: usize, dictionary: &Dictionary, word: &mut String) {
    let table = dictionary.table();
    let mut entry = table.entry(ROOT);
    word.clear();
    for _ in 0..length {
        let Some(letter) = table.letter_towards(entry, rank) else { return };
        entry = table.entry(entry.index_of(letter));
        rank = rank.wrapping_sub(entry.rank_offset);
        word.push(dictionary.language().character(letter));
    }
}
