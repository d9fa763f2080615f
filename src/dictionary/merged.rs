//! A dictionary with its corrections compiled in, for the textbook searches, which know no overlay.

use super::compiled::Dictionary;
use super::word_list::WordList;
use crate::error::Result;

/// Returns `None` if the corrections leave no word.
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
