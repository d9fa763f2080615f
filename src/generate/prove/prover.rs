//! What all the threads of a proof share: the question, and the words in the form that it needs.

use super::MOST_CELLS;
use super::alphabet::{Alphabet, MOST_BUCKETS};
use super::class::{Class, Levels, numbers_of_classes};
use super::outcome::{Question, VERSION};
use super::patterns::{Patterns, Word};
use crate::dictionary::Dictionary;
use crate::error::{Error, Limit, Result};
use crate::generate::Objective;
use crate::model::grid::{Notation, Size};
use crate::model::language::Letter;
use crate::model::rules::Sums;
use crate::search::{Detail, Query};

/// On a larger grid, the trees of two buckets are too large and their bounds too loose.
const MOST_CELLS_FOR_TWO_BUCKETS: usize = 12;
/// Points are scaled down until the cutoff is no more than this, which leaves bounds room in 32 bits.
const HIGHEST_CUTOFF: u64 = 1 << 20;

/// A question, ready to be proved.
pub(crate) struct Prover {
    /// What is to be proved.
    pub question: Question,
    pub(super) dictionary: Dictionary,
    pub(super) query: Query,
    pub(super) notation: Notation,
    pub(super) size: Size,
    pub(super) levels: Levels,
    pub(super) alphabet: Alphabet,
    pub(super) patterns: Patterns,
    /// A grid whose bound is below this does not reach the score.
    pub(super) cutoff: u32,
    class_numbers: Vec<u32>,
}

impl Prover {
    /// Fails for a grid that is too large.
    pub(crate) fn check_size(size: Size) -> Result<()> {
        if size.cells() <= MOST_CELLS {
            return Ok(());
        }
        let message = format!(
            "a proof is for grids of up to {MOST_CELLS} cells, and {size} has {}; `optimize` takes any size",
            size.cells()
        );
        Err(Error::input(Limit::Cells.of(MOST_CELLS as u64), message))
    }

    /// Of `query`, only the rules and the lengths count.
    pub(crate) fn new(
        dictionary: &Dictionary,
        query: &Query,
        size: Size,
        objective: Objective,
        at_least: u64,
    ) -> Result<Self> {
        let bucket_count = if size.cells() > MOST_CELLS_FOR_TWO_BUCKETS { MOST_BUCKETS } else { 2 };
        Self::with_buckets(bucket_count, dictionary, query, size, objective, at_least)
    }

    pub(super) fn with_buckets(
        bucket_count: usize,
        dictionary: &Dictionary,
        query: &Query,
        size: Size,
        objective: Objective,
        at_least: u64,
    ) -> Result<Self> {
        Self::check_size(size)?;
        let query = Query {
            min_length: query.min_length,
            max_length: query.max_length,
            detail: Detail::Totals,
            ..Query::new(query.rules.clone())
        };
        let notation = Notation::new(dictionary.language(), &query.rules);
        // Both are rounded up, so a grid that reaches the score still reaches the cutoff. A word that
        // does so alone needs no more points than that.
        let unit = at_least.div_ceil(HIGHEST_CUTOFF).max(1);
        let cutoff = at_least.div_ceil(unit);
        let points_for = |score| objective.fitness(1, score).0.div_ceil(unit).min(cutoff) as u32;

        let mut checksum = crc32fast::Hasher::new();
        let mut words = Vec::new();
        for letters in dictionary.words_from(Default::default()) {
            let Some((mut word, sums)) = lay_out(&letters, &notation, size, &query) else {
                continue;
            };
            let score = query.rules.terms(letters.len(), sums).score()?;
            checksum.update(&letters);
            checksum.update(&score.to_le_bytes());
            word.points = points_for(score);
            words.push(word);
        }
        let alphabet = Alphabet::new(words.iter().map(Word::symbols), &notation, bucket_count);
        for word in &mut words {
            word.all_symbols = word.all_symbols.map(|letter| alphabet.symbol(letter));
        }
        for tile in &alphabet.tiles {
            checksum.update(tile.text(dictionary.language()).as_bytes());
        }
        checksum.update(&[query.rules.has_diagonals().into()]);

        let class_numbers = numbers_of_classes(size, alphabet.buckets.len());
        let question = Question {
            version: VERSION,
            size: size.to_string(),
            objective,
            at_least,
            checksum: checksum.finalize(),
            pieces: class_numbers.len(),
        };
        Ok(Self {
            question,
            dictionary: dictionary.clone(),
            levels: Levels::new(size, query.rules.has_diagonals()),
            patterns: Patterns::new(&words, &alphabet),
            cutoff: cutoff as u32,
            query,
            notation,
            size,
            alphabet,
            class_numbers,
        })
    }

    pub(super) fn class(&self, piece: usize) -> Class {
        Class::numbered(self.class_numbers[piece], &self.levels, &self.alphabet)
    }
}

/// A word that counts and can be on a grid, with the first letter of each tile as its symbol.
fn lay_out(
    mut letters: &[Letter],
    notation: &Notation,
    size: Size,
    query: &Query,
) -> Option<(Word, Sums)> {
    if !query.lengths().contains(&letters.len()) {
        return None;
    }
    let mut word = Word { all_symbols: [0; MOST_CELLS], tile_count: 0, points: 0 };
    let mut sums = Sums::NONE;
    while let Some(&letter) = letters.first() {
        let tile = notation.bare(letter);
        letters = letters.strip_prefix(tile.letters())?;
        *word.all_symbols[..size.cells()].get_mut(usize::from(word.tile_count))? = letter;
        word.tile_count += 1;
        sums = sums.and(Sums::of(&tile, notation.values()));
    }
    Some((word, sums))
}
