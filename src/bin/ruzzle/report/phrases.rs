//! Bits of text that several reports share.

use ruzzle::game::Reason;
use ruzzle::{Corrections, Dictionary, Position, Rules, Usage};

use super::number;
use crate::console::terminal;

/// It follows a rare word, so that those stand apart without colour too.
pub const RARE_MARK: &str = "*";

/// `(1,2) (2,1)`
pub fn coordinates(path: &[Position]) -> String {
    let mut text = String::with_capacity(path.len() * "(0,0) ".len());
    for position in path {
        let mut digits = itoa::Buffer::new();
        text.push('(');
        text.push_str(digits.format(position.row()));
        text.push(',');
        text.push_str(digits.format(position.col()));
        text.push_str(") ");
    }
    text.pop();
    text
}

/// The line that says what a grid was solved with.
pub fn setting(dictionary: &Dictionary, rules: &Rules) -> String {
    format!("{}, {}", dictionary_used(dictionary), rules_used(rules))
}

/// `Dictionary it (541,751 words, 1 correction)`
pub fn dictionary_used(dictionary: &Dictionary) -> String {
    let mut size = number::counted(dictionary.word_count() as u64, "word", "words");
    if let Some(count) = dictionary.corrections().map(Corrections::count) {
        size += &format!(", {}", number::counted(count as u64, "correction", "corrections"));
    }
    terminal::safe(&format!("Dictionary {} ({size})", dictionary.name()))
}

pub fn rules_used(rules: &Rules) -> String {
    terminal::safe(&format!("{} rules", rules.name()))
}

/// `a form of MACINARE`, unless the word is its own lemma.
pub fn form_of(usage: &Usage) -> Option<String> {
    let lemma = usage.lemma.as_ref().filter(|&lemma| *lemma != usage.spelling)?;
    Some(format!("a form of {lemma}"))
}

/// `uncommon, a form of MACINARE`, if the language has a lexicon.
pub fn kind_of_word(usage: &Usage) -> Option<String> {
    let commonness = usage.commonness?.to_string();
    match form_of(usage) {
        Some(form) => Some(format!("{commonness}, {form}")),
        None => Some(commonness),
    }
}

/// Why a player's word does not count.
pub fn why_not(word: &str, reason: Reason, dictionary: &Dictionary) -> &'static str {
    match reason {
        Reason::TooShort => "too short",
        Reason::NotInDictionary if dictionary.contains(word) => "not a common word",
        Reason::NotInDictionary => "not in the dictionary",
        Reason::Repeated => "already found",
        Reason::Shared => "another player has it too",
        _ => "not on the grid",
    }
}
