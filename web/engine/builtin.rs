//! The built-in dictionaries that the page has loaded. A user's own list borrows their lexicons,
//! and a match is dealt for their words.

use std::cell::RefCell;
use std::collections::BTreeMap;

use ruzzle::{Dictionary, Language, Lexicon};

use crate::js::Result;

thread_local! {
    /// By the code of their language.
    static LOADED: RefCell<BTreeMap<String, Dictionary>> = RefCell::default();
}

pub fn load(dictionary: Vec<u8>, lexicon: Vec<u8>) -> Result<Dictionary> {
    let dictionary = Dictionary::from_bytes(dictionary)?;
    let lexicon = Lexicon::from_bytes(dictionary.language(), lexicon)?;
    let dictionary = dictionary.with_lexicon(lexicon)?;
    let code = dictionary.language().code().to_owned();
    LOADED.with_borrow_mut(|loaded| loaded.insert(code, dictionary.clone()));
    Ok(dictionary)
}

/// The built-in dictionary that has this language's alphabet, if it has been loaded.
pub fn dictionary(language: &Language) -> Option<Dictionary> {
    let loaded = LOADED.with_borrow(|loaded| loaded.get(language.code()).cloned())?;
    loaded.with_language(language).ok()
}

/// Gives a user's dictionary the lexicon of its language, if that has been loaded.
pub fn with_lexicon(own: Dictionary) -> Result<Dictionary> {
    match dictionary(own.language()) {
        Some(builtin) => Ok(own.with_lexicon(builtin.lexicon())?),
        None => Ok(own),
    }
}
