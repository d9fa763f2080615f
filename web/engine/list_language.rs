//! Which language a word list is in.

use ruzzle::internal::{LanguageTally, Sample};
use ruzzle::{Dictionary, Language, ListOptions, Picture};
use wasm_bindgen::prelude::*;

use crate::js::Result;

/// The language of a compiled dictionary. Any other file has none.
#[wasm_bindgen(js_name = compiledLanguage)]
pub fn compiled_language(file: Vec<u8>) -> Result<Option<String>> {
    if !Dictionary::is_compiled(&file) || Picture::is_picture(&file) {
        return Ok(None);
    }
    Ok(Some(Dictionary::from_bytes(file)?.language().code().into()))
}

/// Counts how many of a list's words each language has. It serves the app.
#[wasm_bindgen]
pub struct ListLanguage(LanguageTally);

#[wasm_bindgen]
impl ListLanguage {
    #[wasm_bindgen(constructor)]
    pub fn new(file: &[u8], assumed: &str) -> Result<Self> {
        let mut sample = Sample::default();
        sample.add_list(file, &Language::builtin(assumed)?, &ListOptions::default());
        Ok(Self(LanguageTally::new(&sample)))
    }

    /// Tries a language, given its word set. Tells whether another could still win.
    #[wasm_bindgen(js_name = tryLanguage)]
    pub fn try_language(&mut self, language: &str, set: &[u8]) -> Result<bool> {
        self.0.try_language(Language::builtin(language)?, set)?;
        Ok(self.0.can_be_overtaken())
    }

    pub fn winner(&self) -> Option<String> {
        Some(self.0.clear_winner()?.code().into())
    }
}
