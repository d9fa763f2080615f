//! Makes a dictionary's bytes from its words.

use super::automaton::AutomatonBuilder;
use super::compiled::Dictionary;
use super::set::WordSet;
use super::storage::Storage;
use super::{format, layout};
use crate::error::Result;
use crate::memory;
use crate::model::language::{Language, Letter};

/// The most that compiling takes for a word of a natural language, whose words share their endings.
const BYTES_PER_WORD: usize = 50;

/// Takes words in alphabetical order, and builds their table.
pub(super) struct Compiler<'a> {
    language: &'a Language,
    word_count: usize,
    automaton: AutomatonBuilder,
    letter_counts: Vec<u32>,
}

impl<'a> Compiler<'a> {
    pub fn new(language: &'a Language, word_count: usize) -> Result<Self> {
        memory::check_room_for(word_count * BYTES_PER_WORD)?;
        let letter_counts = vec![0; language.letter_count()];
        Ok(Self { language, word_count, automaton: AutomatonBuilder::new(), letter_counts })
    }

    pub fn add(&mut self, word: &[Letter]) {
        self.automaton.add(word);
        for &letter in word {
            let count = &mut self.letter_counts[usize::from(letter)];
            *count = count.saturating_add(1);
        }
    }

    /// `set` is an `fst` set of the same words.
    pub fn finish(self, set: &[u8]) -> Result<Dictionary> {
        let Self { language, word_count, automaton, letter_counts } = self;
        let entries = layout::lay_out(&automaton.finish(), &letter_counts);
        let bytes = format::encode(language, word_count, &letter_counts, &entries, set);
        Dictionary::over(Storage::Owned(bytes))
    }
}

/// Makes a built-in dictionary of its word set, such as `dictionaries/de.set`.
pub fn compile_set(language: &Language, set: &[u8]) -> Result<Dictionary> {
    let words = WordSet::verified(set)?;
    let mut compiler = Compiler::new(language, words.word_count())?;
    words.try_for_each(|word| {
        if word.iter().any(|&letter| usize::from(letter) >= language.letter_count()) {
            return Err(format::damaged("its word set is of another language"));
        }
        compiler.add(word);
        Ok(())
    })?;
    compiler.finish(set)
}
