//! Says what a grid was solved with.

use super::number;
use super::output::safe;
use crate::dictionary::{Corrections, Dictionary};
use crate::model::language::Language;
use crate::model::rules::Rules;

/// The line that says what a grid was solved with.
pub fn setting(dictionary: &Dictionary, rules: &Rules) -> String {
    format!("{}, {}", dictionary_used(dictionary), game_played(dictionary.language(), rules))
}

/// `Dictionary it (541,751 words, 1 correction)`
pub fn dictionary_used(dictionary: &Dictionary) -> String {
    let mut size = number::counted(dictionary.word_count() as u64, "word", "words");
    if let Some(count) = dictionary.corrections().map(Corrections::count) {
        size += &format!(", {}", number::counted(count as u64, "correction", "corrections"));
    }
    safe(&format!("Dictionary {} ({size})", dictionary.name()))
}

/// `Italian, ruzzle rules`
pub fn game_played(language: &Language, rules: &Rules) -> String {
    let steps = if rules.has_diagonals() { "" } else { " without diagonals" };
    safe(&format!("{}, {} rules{steps}", language.name(), rules.name()))
}
