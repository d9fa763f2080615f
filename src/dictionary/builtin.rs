//! The dictionaries that are built in.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use super::compiled::Dictionary;
use super::compiler::compile_set;
use super::storage::Storage;
use crate::error::{Error, Result};
use crate::model::builtin::{self, Words};
use crate::model::language::Language;
use crate::names;

impl Dictionary {
    /// The dictionary that is built in for a language: `it`, `en`, `de`, `es`, `fr`, `nl` or `pt`.
    ///
    /// The first two are ready at once. Each of the others is compiled by a process's first call.
    #[cfg(feature = "builtin")]
    pub fn builtin(code: &str) -> Result<Self> {
        Self::from_builtin_files(code)
    }

    pub(crate) fn from_builtin_files(code: &str) -> Result<Self> {
        match builtin::words(code) {
            // Embedded bytes are as trustworthy as the code around them, so a test checks their checksums.
            Some(Words::Dictionary(bytes)) => Self::over(Storage::Embedded(bytes)),
            Some(Words::Set(set)) => compiled_once(code, set),
            None => {
                let codes = Vec::from_iter(builtin::codes());
                let message =
                    format!("`{code}` is not a built-in dictionary ({})", codes.join(", "));
                Err(Error::input(names::unknown(code, &codes), message))
            }
        }
    }
}

fn compiled_once(code: &str, set: &[u8]) -> Result<Dictionary> {
    static COMPILED: Mutex<BTreeMap<String, Dictionary>> = Mutex::new(BTreeMap::new());
    // The lock is not held while compiling, or a process that forks meanwhile would inherit it.
    let compiled = || COMPILED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(dictionary) = compiled().get(code) {
        return Ok(dictionary.clone());
    }
    let dictionary = compile_set(&Language::builtin(code)?, set)?;
    compiled().insert(code.into(), dictionary.clone());
    Ok(dictionary)
}
