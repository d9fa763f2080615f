//! Pictures, word lists and corrections.

use ruzzle::{
    Correction, Corrections, Dictionary, GridParser, Language, LargeItalianList, ListOptions,
    ListReport, Picture, Rules, WordList, answer,
};
use wasm_bindgen::prelude::*;

use crate::js::{Failure, Result, to_js};

/// What `ruzzle read --json` prints for a PNG, JPEG or WebP file. By default it is in Italian,
/// under Ruzzle's rules.
#[wasm_bindgen(unchecked_return_type = "T.Read")]
pub fn read(file: &[u8], language: Option<String>, rules: Option<String>) -> Result<JsValue> {
    let language = Language::builtin(language.as_deref().unwrap_or("it"))?;
    let rules = Rules::builtin(rules.as_deref().unwrap_or("ruzzle"))?;
    let parser = GridParser::new(&language, &rules);
    Ok(to_js(&answer::Read::new(&parser.read_picture(&Picture::decode(file)?)?)))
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
}

impl CompiledList {
    fn new(dictionary: &Dictionary, report: ListReport) -> Self {
        let bytes = dictionary.as_bytes().into();
        let word_count = dictionary.word_count();
        let ListReport { skipped, header, other_text, .. } = report;
        Self { bytes, word_count, skipped: skipped as f64, header, other_text }
    }
}

/// Takes any file that `ruzzle dict compile` does, or one that it has made.
#[wasm_bindgen(js_name = compileList)]
pub fn compile_list(file: Vec<u8>, language: &str) -> Result<CompiledList> {
    if Dictionary::is_compiled(&file) && !Picture::is_picture(&file) {
        let dictionary = Dictionary::from_bytes(file)?;
        return match dictionary.language().code() {
            code if code == language => Ok(CompiledList::new(&dictionary, ListReport::default())),
            code => {
                Err(Failure::input(format!("this dictionary is for `{code}`, not `{language}`")))
            }
        };
    }
    let mut words = WordList::new(&Language::builtin(language)?);
    let report = words.read(&file[..], &ListOptions::default())?;
    if report.accepted == 0 {
        return Err(Failure::input(
            "the list has no word that can be played; put one on each line",
        ));
    }
    Ok(CompiledList::new(&words.compile()?, report))
}

/// What the 661,563-word Italian list is called.
#[wasm_bindgen(js_name = largeListName)]
pub fn large_list_name() -> String {
    LargeItalianList::NAME.into()
}

/// Where that list is published.
#[wasm_bindgen(js_name = largeListAddress)]
pub fn large_list_address() -> String {
    LargeItalianList::ADDRESS.into()
}

/// Compiles that list, plain or gzipped, if its checksum is the one that `ruzzle dict fetch` demands.
#[wasm_bindgen(js_name = compileLargeList)]
pub fn compile_large_list(file: &[u8]) -> Result<CompiledList> {
    Ok(CompiledList::new(&LargeItalianList::compile(file)?, ListReport::default()))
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

/// The words that the text of a corrections file rejects.
#[wasm_bindgen(js_name = rejectedWords)]
pub fn rejected_words(text: &str, language: &str) -> Result<Vec<String>> {
    let corrections = corrections(text, language)?;
    let rejected = corrections.words().filter(|&(_, correction)| correction == Correction::Reject);
    Ok(rejected.map(|(word, _)| word).collect())
}
