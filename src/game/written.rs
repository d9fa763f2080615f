//! Words as players write them down, or paste them from a chat.

use std::io::Read;

use unicode_normalization::char::is_combining_mark;

use crate::error::Result;
use crate::language::Language;
use crate::text;

/// Reads the words that a player wrote down, with spaces, commas, semicolons, full stops or line
/// ends between them. Punctuation and invisible characters at a word's ends are dropped, and `#`
/// starts a comment.
pub fn read_words(reader: impl Read, language: &Language) -> Result<Vec<String>> {
    let text = text::read(reader, language.code())?;
    let mut words = Vec::new();
    for line in text.lines() {
        for piece in text::without_comment(line).split(separates_words) {
            let word = bare_word(piece);
            if !word.is_empty() {
                words.push(word.to_owned());
            }
        }
    }
    Ok(words)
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
