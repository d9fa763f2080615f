//! Word lists, written words and corrections.

use ruzzle::internal::PublishedList;
use ruzzle::{
    Cause, Correction, Corrections, Dictionary, Language, ListOptions, ListReport, Picture, Rules,
    WordList,
};
use wasm_bindgen::prelude::*;

use crate::js::{Failure, Result};

/// The words that a player wrote down, as `ruzzle review` reads them.
#[wasm_bindgen(js_name = readWords)]
pub fn read_words(text: &str, language: &str) -> Result<Vec<String>> {
    Ok(ruzzle::internal::game::read_words(text.as_bytes(), &Language::builtin(language)?)?)
}

/// Whether these rules strike a word that several players found.
#[wasm_bindgen(js_name = cancelsShared)]
pub fn cancels_shared(rules: &str) -> Result<bool> {
    Ok(Rules::builtin(rules)?.cancels_shared())
}

/// A dictionary for `new Solver`, and what was made of its list.
#[wasm_bindgen(getter_with_clone)]
pub struct CompiledList {
    #[wasm_bindgen(readonly)]
    pub bytes: Vec<u8>,
    #[wasm_bindgen(readonly, js_name = wordCount)]
    pub word_count: usize,
    /// How many entries cannot be played.
    #[wasm_bindgen(readonly)]
    pub skipped: f64,
    /// The first line, if it was taken for a header.
    #[wasm_bindgen(readonly)]
    pub header: Option<String>,
    /// Some of the text in other columns, if any was dropped.
    #[wasm_bindgen(readonly, js_name = otherText)]
    pub other_text: Option<String>,
    /// The first few words, as they are written.
    #[wasm_bindgen(readonly, js_name = firstWords)]
    pub first_words: Vec<String>,
}

impl CompiledList {
    fn new(dictionary: &Dictionary, report: ListReport) -> Self {
        let bytes = dictionary.as_bytes().into();
        let word_count = dictionary.word_count();
        let ListReport { skipped, header, other_text, first_words, .. } = report;
        Self { bytes, word_count, skipped: skipped as f64, header, other_text, first_words }
    }
}

/// Takes any file that `ruzzle dict compile` does, or one that it has made. `header` is its
/// `--header`.
#[wasm_bindgen(js_name = compileList)]
pub fn compile_list(file: Vec<u8>, language: &str, header: Option<bool>) -> Result<CompiledList> {
    if Dictionary::is_compiled(&file) && !Picture::is_picture(&file) {
        let dictionary = Dictionary::from_bytes(file)?;
        let code = dictionary.language().code();
        if code != language {
            let message = format!("this dictionary is for `{code}`, not `{language}`");
            return Err(
                Failure::input(message).because(Cause::OtherLanguage { language: code.into() })
            );
        }
        return Ok(CompiledList::new(&dictionary, ListReport::default()));
    }
    let mut words = WordList::new(&Language::builtin(language)?);
    let mut options = ListOptions::default();
    options.header = header.unwrap_or(false);
    let report = words.read(&file[..], &options)?;
    if report.accepted == 0 {
        let message = "the list has no word that can be played; put one on each line";
        return Err(Failure::input(message).because(Cause::TooFewWords { needed: 1 }));
    }
    Ok(CompiledList::new(&words.compile()?, report))
}

/// The name of the list that `ruzzle dict fetch` has for a language, if it has one.
#[wasm_bindgen(js_name = publishedListName)]
pub fn published_list_name(language: &str) -> Option<String> {
    Some(PublishedList::of_language(language)?.name.into())
}

/// Where that list is published.
#[wasm_bindgen(js_name = publishedListAddress)]
pub fn published_list_address(language: &str) -> Option<String> {
    Some(PublishedList::of_language(language)?.address.into())
}

/// Compiles that list, plain or gzipped, if its checksum is the one that `ruzzle dict fetch` demands.
#[wasm_bindgen(js_name = compilePublishedList)]
pub fn compile_published_list(file: &[u8], language: &str) -> Result<CompiledList> {
    let list = PublishedList::of_language(language)
        .ok_or_else(|| Failure::input(format!("no list is published for `{language}`")))?;
    Ok(CompiledList::new(&list.compile(file)?, ListReport::default()))
}

/// Makes a built-in dictionary of its word set. It serves the build.
#[wasm_bindgen(js_name = compileSet)]
pub fn compile_set(set: &[u8], language: &str) -> Result<Vec<u8>> {
    Ok(ruzzle::internal::compile_set(&Language::builtin(language)?, set)?.as_bytes().into())
}

fn corrections(text: &str, language: &str) -> Result<Corrections> {
    let language = Language::builtin(language)?;
    match text {
        "" => Ok(Corrections::new(&language)),
        _ => Ok(Corrections::read(text.as_bytes(), &language)?),
    }
}

/// The text of a corrections file with a word rejected, or with its correction forgotten.
#[wasm_bindgen(js_name = withRejection)]
pub fn with_rejection(text: &str, language: &str, word: &str, is_rejected: bool) -> Result<String> {
    let mut corrections = corrections(text, language)?;
    corrections.set(word, is_rejected.then_some(Correction::Reject))?;
    Ok(corrections.to_string())
}

/// The text of a corrections file with a word accepted, or with its correction forgotten.
#[wasm_bindgen(js_name = withAcceptance)]
pub fn with_acceptance(
    text: &str,
    language: &str,
    word: &str,
    is_accepted: bool,
) -> Result<String> {
    let mut corrections = corrections(text, language)?;
    corrections.set(word, is_accepted.then_some(Correction::Accept))?;
    Ok(corrections.to_string())
}

/// The text of a corrections file, with those of `other` for the words that have none.
#[wasm_bindgen(js_name = mergeCorrections)]
pub fn merge_corrections(text: &str, other: &str, language: &str) -> Result<String> {
    let added = corrections(other, language)?;
    if text.is_empty() {
        return Ok(other.into());
    }
    let mut merged = corrections(text, language)?;
    merged.merge(&added)?;
    Ok(merged.to_string())
}

/// The words that the text of a corrections file rejects.
#[wasm_bindgen(js_name = rejectedWords)]
pub fn rejected_words(text: &str, language: &str) -> Result<Vec<String>> {
    words_with(Correction::Reject, text, language)
}

/// The words that the text of a corrections file accepts.
#[wasm_bindgen(js_name = acceptedWords)]
pub fn accepted_words(text: &str, language: &str) -> Result<Vec<String>> {
    words_with(Correction::Accept, text, language)
}

fn words_with(wanted: Correction, text: &str, language: &str) -> Result<Vec<String>> {
    let corrections = corrections(text, language)?;
    let words = corrections.words().filter(|&(_, correction)| correction == wanted);
    Ok(words.map(|(word, _)| word).collect())
}
