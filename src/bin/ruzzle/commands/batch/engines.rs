//! The dictionaries that requests name. Each is loaded once, and has an engine on each thread.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Result, bail};
use ruzzle::internal::host::{Access, by_name, corrections, installed};
use ruzzle::{Dictionary, Engine, ErrorKind, Language, Options};

use crate::console::environment;
use crate::console::status::Failure;

/// A request's `dict` and `lang`. Only those that load are kept, so there are few.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Choice {
    dict: Option<String>,
    lang: Option<String>,
}

/// What all the threads have loaded.
#[derive(Clone, Default)]
pub(super) struct DictionaryCache(Arc<Mutex<HashMap<Choice, Dictionary>>>);

impl DictionaryCache {
    fn get(&self, choice: &Choice) -> Result<Dictionary> {
        let mut loaded = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if !loaded.contains_key(choice) {
            loaded.insert(choice.clone(), load_by_name(choice)?);
        }
        Ok(loaded[choice].clone())
    }
}

/// One thread's engines.
pub(super) struct Engines {
    /// For the dictionary that the flags chose.
    pub default: Engine,
    named: HashMap<Choice, Engine>,
    cache: DictionaryCache,
}

impl Engines {
    pub fn new(default: Engine, cache: DictionaryCache) -> Self {
        Self { default, named: HashMap::new(), cache }
    }

    pub fn for_request(&mut self, options: &Options) -> Result<&mut Engine> {
        if options.dict.is_none() && options.lang.is_none() {
            return Ok(&mut self.default);
        }
        let choice = Choice {
            dict: options.dict.clone(),
            lang: options.lang.as_deref().map(str::to_ascii_lowercase),
        };
        match self.named.entry(choice) {
            Entry::Occupied(made) => Ok(made.into_mut()),
            Entry::Vacant(slot) => {
                let dictionary = self.cache.get(slot.key())?;
                Ok(slot.insert(environment::engine(dictionary)?))
            }
        }
    }
}

/// Never from a path: whoever sends requests need not be trusted with the files.
fn load_by_name(choice: &Choice) -> Result<Dictionary> {
    let language = choice.lang.as_deref().map(Language::builtin).transpose()?;
    let Some(name) = &choice.dict else {
        return Ok(corrections::apply_to(by_name::default_dictionary(language, Access::Read)?)?);
    };
    let Some(dictionary) = installed::open(name, Access::Read)? else {
        let message = format!(
            "no dictionary is called `{name}`; a request takes a name from `ruzzle dict list`, and no path"
        );
        bail!(Failure::new(ErrorKind::Dictionary, message));
    };
    Ok(by_name::in_language(dictionary, language.as_ref())?)
}
