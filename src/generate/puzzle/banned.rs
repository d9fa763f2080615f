//! The words that must not be on a puzzle.

use super::theme::{ThemeWord, as_played};
use crate::dictionary::{Dictionary, WordList};
use crate::error::Result;
use crate::limits::WORD_LETTERS;

/// The language's offensive words and those that the user avoids, or `None` if there are neither.
pub(super) fn compile(dictionary: &Dictionary, avoided: &[String]) -> Result<Option<Dictionary>> {
    let language = dictionary.language();
    let mut words = dictionary.lexicon().offensive_words();
    words.extend_from_slice(avoided);
    // No grid can spell the others.
    let played = words.iter().filter_map(|word| as_played(word, language));
    let mut list = WordList::new(language);
    list.add_words(played.filter(|word| word.chars().count() <= WORD_LETTERS))?;
    if list.word_count() == 0 {
        Ok(None)
    } else {
        list.compile()?.with_language(language).map(Some)
    }
}

/// A banned word that is inside a word of the theme cannot be avoided. That holds backwards too,
/// since any path can be followed backwards.
pub(super) fn is_exempt(word: &str, theme: &[&ThemeWord]) -> bool {
    theme.iter().any(|own| own.played.contains(word) || own.backwards().contains(word))
}
