//! The words of a theme, as people write them.

use std::io::Read;

use crate::error::{Cause, Error, Result};
use crate::model::language::Language;
use crate::text;

/// Reads words or names with line ends, commas, semicolons or tabs between them. A name may have
/// spaces. Bullets, numbers and quotes around it are dropped, and `#` starts a comment.
pub fn read_theme(reader: impl Read, language: &Language) -> Result<Vec<String>> {
    let text = text::read(reader, language.code())?;
    let pieces = text.lines().flat_map(|line| text::without_comment(line).split([',', ';', '\t']));
    let mut entries = Vec::from_iter(pieces.map(bare_entry).filter(|entry| !entry.is_empty()));
    // A file with one entry of several words is far more likely a list than one name.
    if let [only] = entries[..]
        && only.split_whitespace().count() > 2
    {
        entries = only.split_whitespace().collect();
    }
    if entries.is_empty() {
        return Err(Error::input(
            Cause::TooFewWords { needed: 1 },
            "there is no word; write one on each line",
        ));
    }
    Ok(entries.into_iter().map(String::from).collect())
}

fn bare_entry(piece: &str) -> &str {
    let is_a_mark = |character: char| !character.is_alphanumeric();
    let entry = piece.trim_matches(is_a_mark);
    let after_digits = entry.trim_start_matches(char::is_numeric);
    // A digit that touches a letter is no number of a list, and stays to be reported.
    if after_digits.starts_with(char::is_alphabetic) {
        entry
    } else {
        after_digits.trim_start_matches(is_a_mark)
    }
}

#[derive(Clone, Debug)]
pub(super) struct ThemeWord {
    pub spelling: String,
    /// In upper case, with no accents or spaces.
    pub played: String,
}

impl ThemeWord {
    pub fn new(spelling: &str, language: &Language) -> Result<Self> {
        let spelling = text::composed(spelling.trim()).into_owned();
        match as_played(&spelling, language) {
            Some(played) => Ok(Self { spelling, played }),
            None => Err(cannot_hide(
                &spelling,
                &format!(
                    "a word has only letters of the {} alphabet, spaces, hyphens and apostrophes",
                    language.name()
                ),
            )),
        }
    }

    pub fn length(&self) -> usize {
        self.played.chars().count()
    }

    pub fn backwards(&self) -> String {
        self.played.chars().rev().collect()
    }
}

/// Each different word once, with the spelling that came first.
pub(super) fn distinct_words(spellings: &[String], language: &Language) -> Result<Vec<ThemeWord>> {
    let mut words = Vec::<ThemeWord>::new();
    for spelling in spellings.iter().filter(|spelling| !spelling.trim().is_empty()) {
        let word = ThemeWord::new(spelling, language)?;
        if words.iter().all(|other| other.played != word.played) {
            words.push(word);
        }
    }
    Ok(words)
}

/// Returns `None` if it has no letter, or a character that no grid of the language has.
pub(super) fn as_played(spelling: &str, language: &Language) -> Option<String> {
    let is_between_words =
        |character: char| character.is_whitespace() || "-–'’.".contains(character);
    language.fold(&spelling.replace(is_between_words, "")).filter(|played| !played.is_empty())
}

pub(super) fn cannot_hide(spelling: &str, reason: &str) -> Error {
    let word = text::excerpt(spelling);
    let message = format!("no puzzle can have `{word}`: {reason}");
    Error::input(Cause::CannotHide { word }, message)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_theme_is_read_as_people_save_one() {
        let read =
            |text: &str| read_theme(text.as_bytes(), &Language::builtin("it").unwrap()).unwrap();
        for text in [
            "Polo Nord\r\ncittà\r\n\r\nre\r\n",
            "1. Polo Nord\n2) città # a comment\n10\tre",
            "- Polo Nord\n• città\n* re.",
            "\"Polo Nord\";città, re",
            r#"["Polo Nord", "città", "re"]"#,
        ] {
            assert_eq!(read(text), ["Polo Nord", "città", "re"], "{text}");
        }
        assert_eq!(read("cane gatto topo"), ["cane", "gatto", "topo"]);
    }
}
