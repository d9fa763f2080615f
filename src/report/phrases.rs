//! Bits of text that several reports share.

use crate::dictionary::Dictionary;
use crate::game::Reason;
use crate::model::grid::Position;
use crate::model::lexicon::Usage;

/// It follows a rare word, so that those stand apart without colour too.
pub const RARE_MARK: &str = "*";

/// `(1,2) (2,1)`
pub fn coordinates(path: &[Position]) -> String {
    let mut text = Vec::with_capacity(path.len() * "(0,0) ".len());
    append_coordinates(&mut text, path);
    String::from_utf8(text).expect("it is ASCII")
}

/// Appends a path's [`coordinates`].
#[inline]
pub fn append_coordinates(out: &mut Vec<u8>, path: &[Position]) {
    for position in path {
        match (position.row(), position.col()) {
            (row @ ..10, col @ ..10) => {
                out.extend_from_slice(&[b'(', b'0' + row as u8, b',', b'0' + col as u8, b')', b' '])
            }
            (row, col) => {
                let mut digits = [itoa::Buffer::new(); 2];
                let [rows, cols] = &mut digits;
                out.extend(
                    ["(", rows.format(row), ",", cols.format(col), ") "]
                        .iter()
                        .flat_map(|part| part.bytes()),
                );
            }
        }
    }
    out.truncate(out.len() - usize::from(!path.is_empty()));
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
