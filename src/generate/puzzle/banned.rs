//! The words that must not be on a puzzle.

use super::theme::{ThemeWord, as_played, cannot_hide};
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

/// A banned word that is inside a word of the theme cannot be avoided.
pub(super) fn is_exempt(word: &str, theme: &[&ThemeWord]) -> bool {
    theme.iter().any(|own| own.played.contains(word))
}

/// Any path can be followed backwards, so a banned word that is inside a word backwards is always there.
pub(super) fn check_backwards(
    word: &ThemeWord,
    theme: &[&ThemeWord],
    banned: &Dictionary,
) -> Result<()> {
    let backwards = word.backwards();
    let bounds =
        Vec::from_iter(backwards.char_indices().map(|(at, _)| at).chain([backwards.len()]));
    for (index, &start) in bounds.iter().enumerate() {
        for &end in &bounds[index + 1..] {
            let part = &backwards[start..end];
            if banned.contains(part) && !is_exempt(part, theme) {
                let reason = format!(
                    "backwards it spells {part}, which is offensive or avoided; leave the word out"
                );
                return Err(cannot_hide(&word.spelling, &reason));
            }
        }
    }
    Ok(())
}
