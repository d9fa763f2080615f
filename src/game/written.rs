//! Words as players write them down, or paste them from a chat.

use std::io::Read;

use unicode_normalization::char::is_combining_mark;

use crate::error::Result;
use crate::model::language::Language;
use crate::text;

/// Reads the words that a player wrote down, with spaces, commas, semicolons, full stops or line
/// ends between them. Numbers, punctuation and invisible characters at a word's ends are dropped,
/// and `#` starts a comment.
pub fn read_words(reader: impl Read, language: &Language) -> Result<Vec<String>> {
    let text = text::read(reader, language.code())?;
    let mut words = Vec::new();
    for line in text.lines() {
        for piece in text::without_comment(line).split(separates_words) {
            let word = without_numbers(bare_word(piece));
            if !word.is_empty() {
                words.push(word.to_owned());
            }
        }
    }
    Ok(words)
}

/// Drops the number of a line and the points of a word, as in `1)caro(6)`. A digit that touches a
/// letter is more likely a typo, and stays.
fn without_numbers(mut piece: &str) -> &str {
    let is_a_mark = |character| !is_part_of_a_word(character);
    let is_a_number = |text: &str| text.chars().all(char::is_numeric);
    if let Some((first, rest)) = piece.split_once(is_a_mark)
        && is_a_number(first)
    {
        piece = bare_word(rest);
    }
    if let Some((rest, last)) = piece.rsplit_once(is_a_mark)
        && is_a_number(last)
    {
        piece = bare_word(rest);
    }
    if is_a_number(piece) { "" } else { piece }
}

fn separates_words(character: char) -> bool {
    character.is_whitespace() || ",;.…\"[]".contains(character)
}

/// A word without its comment, or the marks at its ends. Those inside stay: `l'ora` is not ORA.
pub(super) fn bare_word(written: &str) -> &str {
    text::without_comment(written).trim_matches(|character| !is_part_of_a_word(character))
}

/// For a word that was asked about by itself, so that one with no letters can still be quoted.
pub(super) fn bare_or_whole(typed: &str) -> &str {
    match bare_word(typed) {
        "" => typed.trim(),
        bare => bare,
    }
}

fn is_part_of_a_word(character: char) -> bool {
    // Unicode counts these as combining marks, but they are invisible. An emoji ends with one.
    let is_invisible = matches!(character, '\u{34f}' | '\u{fe00}'..='\u{fe0f}');
    character.is_alphanumeric() || (is_combining_mark(character) && !is_invisible)
}
