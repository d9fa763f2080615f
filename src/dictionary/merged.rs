//! Compiles a dictionary's corrections, for the searches that know no overlay.

use super::compiled::Dictionary;
use super::word_list::WordList;
use crate::error::Result;

/// The dictionary with its corrections compiled in. Returns `None` if the corrections leave no word.
pub(crate) fn merged(dictionary: &Dictionary) -> Result<Option<Dictionary>> {
    let Some(overlay) = dictionary.overlay().filter(|overlay| overlay.changes_anything()) else {
        return Ok(Some(dictionary.clone()));
    };
    if dictionary.word_count() == 0 {
        return Ok(None);
    }
    let compile = || {
        let mut list = WordList::new(dictionary.language());
        list.add_dictionary(dictionary)?;
        Ok(list.compile()?.as_bytes().to_vec())
    };
    let bytes = overlay.merged.get_or_init(compile).clone()?;
    Ok(Some(Dictionary::from_bytes(bytes)?))
}

/// A dictionary of just the words that the corrections add, of which there must be some.
pub(crate) fn only_accepted(dictionary: &Dictionary) -> Result<Dictionary> {
    let mut list = WordList::new(dictionary.language());
    if let Some(overlay) = dictionary.overlay() {
        list.add_letters(overlay.added())?;
    }
    list.compile()?.with_language(dictionary.language())?.with_lexicon(dictionary.lexicon())
}
