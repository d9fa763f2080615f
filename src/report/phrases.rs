//! Bits of text that several reports share.

use crate::dictionary::Dictionary;
use crate::game::Reason;
use crate::model::grid::Position;
use crate::model::lexicon::Usage;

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
