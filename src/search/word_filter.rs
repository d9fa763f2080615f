//! The tests that a word must pass once it is spelled out, and that no search can prune by.

use std::sync::Arc;

use super::pattern::Pattern;
use super::query::Query;
use crate::dictionary::{Dictionary, Overlay};
use crate::error::Result;
use crate::model::lexicon::Lexicon;

pub(super) struct WordFilter<'a> {
    overlay: Option<Arc<Overlay>>,
    pattern: Option<&'a Pattern>,
    /// It is there only if words must be common.
    lexicon: Option<Lexicon>,
}

impl<'a> WordFilter<'a> {
    /// Returns `None` if the words that count are just those of the dictionary's table.
    pub fn new(dictionary: &Dictionary, query: &'a Query) -> Result<Option<Self>> {
        let lexicon = query.common.then(|| dictionary.lexicon());
        if let Some(lexicon) = &lexicon {
            lexicon.check_has_frequencies()?;
        }
        let overlay = dictionary.overlay().filter(|overlay| overlay.changes_anything()).cloned();
        let pattern = query.matching.as_ref();
        let is_needed = overlay.is_some() || pattern.is_some() || lexicon.is_some();
        Ok(is_needed.then_some(Self { overlay, pattern, lexicon }))
    }

    pub fn needs_common(&self) -> bool {
        self.lexicon.is_some()
    }

    pub fn pattern(&self) -> Option<&'a Pattern> {
        self.pattern
    }

    pub fn keeps(&self, word: &str) -> bool {
        self.overlay.as_ref().is_none_or(|overlay| !overlay.removes(word)) && self.suits_query(word)
    }

    /// The tests other than the corrections.
    pub fn suits_query(&self, word: &str) -> bool {
        self.pattern.is_none_or(|pattern| pattern.matches(word))
            && self.lexicon.as_ref().is_none_or(|lexicon| lexicon.is_common(word))
    }
}
