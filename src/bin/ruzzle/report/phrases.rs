//! Bits of text that several reports share.

use ruzzle::{Dictionary, Position, Rules};

use super::number;
use crate::terminal;

/// `(1,2) (2,1)`
pub fn coordinates(path: &[Position]) -> String {
    let mut text = String::new();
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
    let words = number::counted(dictionary.word_count() as u64, "word", "words");
    terminal::safe(&format!("Dictionary {} ({words}), {} rules", dictionary.name(), rules.name()))
}
