//! The tiles that a cell can have, numbered so that each bucket is a range.
//!
//! Any buckets give a true proof. It is quick if the letters of a bucket stand in the same places in
//! words, because a class then has few terms that are far from all of its grids.

use std::cmp::Reverse;
use std::ops::Range;

use crate::model::grid::Notation;
use crate::model::language::Letter;
use crate::model::tile::Tile;

/// The third bucket is cut from the consonants where the frequent ones have this share of their uses.
const FREQUENT_PERCENT: u64 = 60;

/// A tile's place in the [`Alphabet`].
pub(super) type Symbol = u8;
pub(super) const MOST_BUCKETS: usize = 3;

pub(super) struct Alphabet {
    /// In each bucket, the most frequent tile comes first.
    pub tiles: Vec<Tile>,
    pub buckets: Vec<Range<Symbol>>,
    symbol_of_letter: Vec<Symbol>,
    /// For each symbol, how often words use it, plus one.
    weights: Vec<u64>,
}

impl Alphabet {
    /// Each word has the first letter of each of its tiles.
    pub fn new<'a>(
        words: impl Iterator<Item = &'a [Letter]>,
        notation: &Notation,
        bucket_count: usize,
    ) -> Self {
        let letter_count = notation.language().letter_count();
        let mut uses = vec![1; letter_count];
        let mut contacts = vec![vec![0; letter_count]; letter_count];
        for word in words {
            for &letter in word {
                uses[usize::from(letter)] += 1;
            }
            for pair in word.windows(2).filter(|pair| pair[0] != pair[1]) {
                contacts[usize::from(pair[0])][usize::from(pair[1])] += 1;
                contacts[usize::from(pair[1])][usize::from(pair[0])] += 1;
            }
        }

        let is_vowel = find_vowels(&contacts);
        let mut letters = Vec::from_iter(0..letter_count);
        letters.sort_by_key(|&letter| (!is_vowel[letter], Reverse(uses[letter])));
        let mut symbol_of_letter = vec![0; letter_count];
        for (&letter, symbol) in letters.iter().zip(0..) {
            symbol_of_letter[letter] = symbol;
        }
        let mut alphabet = Self {
            tiles: letters.iter().map(|&letter| notation.bare(letter as Letter)).collect(),
            buckets: Vec::new(),
            symbol_of_letter,
            weights: letters.iter().map(|&letter| uses[letter]).collect(),
        };

        let vowel_count = is_vowel.iter().filter(|&&is_vowel| is_vowel).count() as Symbol;
        let consonants = vowel_count..letter_count as Symbol;
        alphabet.buckets.push(0..vowel_count);
        if bucket_count == MOST_BUCKETS && consonants.len() > 1 {
            alphabet.buckets.extend(alphabet.cut(&consonants, FREQUENT_PERCENT));
        } else {
            alphabet.buckets.push(consonants);
        }
        alphabet.buckets.retain(|bucket| !bucket.is_empty());
        alphabet
    }

    pub fn symbol(&self, letter: Letter) -> Symbol {
        self.symbol_of_letter[usize::from(letter)]
    }

    pub fn bucket_of(&self, symbol: Symbol) -> usize {
        self.buckets.partition_point(|bucket| bucket.end <= symbol)
    }

    pub fn weight(&self, symbols: &Range<Symbol>) -> u64 {
        self.weights[symbols.start.into()..symbols.end.into()].iter().sum()
    }

    /// Cuts two or more symbols in two, so that the first part has about `percent` of their weight.
    pub fn cut(&self, symbols: &Range<Symbol>, percent: u64) -> [Range<Symbol>; 2] {
        let wanted = self.weight(symbols) * percent;
        let miss = |&at: &Symbol| (self.weight(&(symbols.start..at)) * 100).abs_diff(wanted);
        let at = (symbols.start + 1..symbols.end).min_by_key(miss).expect("there are two symbols");
        [symbols.start..at, at..symbols.end]
    }
}

/// Sukhotin's algorithm: vowels stand next to consonants more often than next to each other.
fn find_vowels(contacts: &[Vec<i64>]) -> Vec<bool> {
    let mut is_vowel = vec![false; contacts.len()];
    // For each letter, its contacts with consonants less those with vowels.
    let mut leads = Vec::from_iter(contacts.iter().map(|row| row.iter().sum::<i64>()));
    loop {
        let candidates = (0..leads.len()).filter(|&letter| !is_vowel[letter] && leads[letter] > 0);
        let Some(vowel) = candidates.max_by_key(|&letter| leads[letter]) else { return is_vowel };
        is_vowel[vowel] = true;
        for (lead, contact) in leads.iter_mut().zip(&contacts[vowel]) {
            *lead -= 2 * contact;
        }
    }
}
