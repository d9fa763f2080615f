//! Remembers which words pass the sieve, so that each is spelled out only when it is first met.

use super::ledger::{Ledger, PackedPath};
use super::packing::rank_of;
use crate::dictionary::Dictionary;
use crate::dictionary::table::ROOT;
use crate::search::pattern::Pattern;
use crate::search::sieve::Sieve;

const IS_KNOWN: u8 = 0b01;
const IS_KEPT: u8 = 0b10;
const VERDICTS_PER_BYTE: usize = 4;

/// Two bits for each rank of one dictionary.
#[derive(Default)]
pub(super) struct Verdicts {
    /// What they were asked under. The dictionary's corrections never change.
    tests: (bool, Option<Pattern>),
    bits: Vec<u8>,
    word: String,
}

impl Verdicts {
    /// Strikes out of the ledger each word that the sieve does not keep.
    pub fn sift(
        &mut self,
        ledger: &mut Ledger<impl PackedPath>,
        sieve: &Sieve,
        dictionary: &Dictionary,
    ) {
        let tests = (sieve.needs_common(), sieve.pattern());
        if self.bits.is_empty() || tests != (self.tests.0, self.tests.1.as_ref()) {
            self.tests = (tests.0, tests.1.cloned());
            // The system hands out these pages only as they are touched.
            self.bits = vec![0; dictionary.words_in_table().div_ceil(VERDICTS_PER_BYTE)];
        }
        ledger.retain(|word| {
            let rank = rank_of(word.key()) as usize;
            // Only a forged table has a rank past its last word.
            let Some(byte) = self.bits.get_mut(rank / VERDICTS_PER_BYTE) else { return false };
            let shift = 2 * (rank % VERDICTS_PER_BYTE);
            if *byte >> shift & IS_KNOWN == 0 && word.length() > 0 {
                spell(rank as u32, word.length(), dictionary, &mut self.word);
                let verdict = if sieve.keeps(&self.word) { IS_KNOWN | IS_KEPT } else { IS_KNOWN };
                *byte |= verdict << shift;
            }
            *byte >> shift & IS_KEPT != 0
        });
    }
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
