//! Tells which built-in language a word list is in.

use std::cmp::Reverse;

use super::compiled::Dictionary;
use super::lists::Sample;
use super::set::WordSet;
use crate::error::Result;
use crate::model::builtin::{self, Words};
use crate::model::language::Language;
use crate::text;

/// The accented letters that each language writes. Folding alone would find NIÑO in Portuguese, as NINO.
const ACCENTS: [(&str, &str); 7] = [
    ("it", "àèéìíîòóùú"),
    ("en", "é"),
    ("de", "äéöüß"),
    ("es", "áéíñóúü"),
    ("fr", "àâæçèéêëîïôœùûüÿ"),
    ("nl", "äèéêëïĳóöü"),
    ("pt", "àáâãçéêíóôõúü"),
];

/// The best language must lead the next by more than one in this many of the words.
const WORDS_PER_LEAD: usize = 10;

/// Counts how many words of a sample each language has.
#[derive(Debug)]
pub struct LanguageTally {
    /// The sample's entries that are all letters, in lower case.
    words: Vec<String>,
    counts: Vec<(Language, usize)>,
}

impl LanguageTally {
    /// No language has been tried yet.
    pub fn new(sample: &Sample) -> Self {
        let words = sample.entries().iter().map(|entry| text::composed(entry).to_lowercase());
        let words = words.filter(|word| !word.is_empty() && word.chars().all(char::is_alphabetic));
        Self { words: words.collect(), counts: Vec::new() }
    }

    /// Tries every language whose words this build has.
    pub fn of_builtin(sample: &Sample) -> Result<Self> {
        let mut tally = Self::new(sample);
        for code in builtin::codes() {
            let language = Language::builtin(code)?;
            match builtin::words(code) {
                Some(Words::Set(set)) => tally.try_language(language, set)?,
                _ => tally
                    .try_language(language, Dictionary::from_builtin_files(code)?.set_bytes())?,
            }
        }
        Ok(tally)
    }

    /// Tries a built-in language, given its dictionary's word set.
    pub fn try_language(&mut self, language: Language, set: &[u8]) -> Result<()> {
        let set = WordSet::verified(set)?;
        let accents = ACCENTS.iter().find(|(code, _)| *code == language.code());
        let accents = accents.map_or("", |(_, accents)| accents);
        let is_its_own = |word: &&String| {
            word.chars().all(|letter| letter.is_ascii() || accents.contains(letter))
                && language.letters(word).is_some_and(|letters| set.contains(&letters))
        };
        let count = self.words.iter().filter(is_its_own).count();
        self.counts.push((language, count));
        self.counts.sort_by_key(|&(_, count)| Reverse(count));
        Ok(())
    }

    /// Whether a language that has not been tried could still be the clear winner.
    pub fn can_be_overtaken(&self) -> bool {
        let best = self.counts.first().map_or(0, |&(_, count)| count);
        self.is_a_clear_lead(self.words.len() - best)
    }

    fn is_a_clear_lead(&self, words: usize) -> bool {
        words * WORDS_PER_LEAD > self.words.len()
    }

    /// The language that has most of the words, unless another comes close to it.
    pub fn clear_winner(&self) -> Option<Language> {
        let (language, best) = self.counts.first()?;
        let next = self.counts.get(1).map_or(0, |&(_, count)| count);
        let has_most = 2 * best > self.words.len();
        (has_most && self.is_a_clear_lead(best - next)).then(|| language.clone())
    }
}
