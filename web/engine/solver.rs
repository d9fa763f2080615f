//! A dictionary, and the answers that it gives.

use std::num::NonZero;

use ruzzle::internal::{Command, Players, read_argument};
use ruzzle::{Corrections, Dictionary, Engine, Grid, Options, answer};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::builtin;
use crate::js::{Result, from_js, json_text, list_from_js, to_js};

/// Searches one dictionary. `open` gives the built-in ones.
#[wasm_bindgen]
pub struct Solver(pub(crate) Engine);

#[wasm_bindgen]
impl Solver {
    /// Takes a compiled dictionary, from `compileList` or `ruzzle dict compile`.
    #[wasm_bindgen(constructor)]
    pub fn new(dictionary: Vec<u8>, name: &str) -> Result<Self> {
        let dictionary = Dictionary::from_bytes(dictionary)?.with_name(name);
        Ok(Self(Engine::new(builtin::with_lexicon(dictionary)?)))
    }

    /// Takes the files of a built-in language. `open` fetches them and calls this.
    pub fn builtin(dictionary: Vec<u8>, lexicon: Vec<u8>) -> Result<Self> {
        Ok(Self(Engine::new(builtin::load(dictionary, lexicon)?)))
    }

    /// Applies the text of a corrections file, in place of any earlier one.
    #[wasm_bindgen(js_name = setCorrections)]
    pub fn set_corrections(&mut self, text: &str) -> Result<()> {
        let dictionary = self.0.dictionary().clone();
        let corrections = Corrections::read(text.as_bytes(), dictionary.language())?;
        self.0 = Engine::new(dictionary.with_corrections(corrections)?);
        Ok(())
    }

    /// What `ruzzle solve --json` prints.
    #[wasm_bindgen(unchecked_return_type = "T.Solve")]
    pub fn solve(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] grid: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "T.SolveOptions")] options: &JsValue,
    ) -> Result<JsValue> {
        let options = read_options(Command::Solve, options)?;
        let grid = self.grid(grid, &options)?;
        Ok(to_js(&self.0.solve(&grid, &options)?.answer()))
    }

    /// What `ruzzle explain --json` prints.
    #[wasm_bindgen(unchecked_return_type = "T.Explain")]
    pub fn explain(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] word: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] grid: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "T.ExplainOptions")] options: &JsValue,
    ) -> Result<JsValue> {
        // A script may pass the options that it solved with, and they include all of `explain`'s.
        let options = read_options(Command::Solve, options)?;
        let word: String = argument(word, "word", "a word in quotes")?;
        let explanation = self.0.explain(&word, &self.grid(grid, &options)?, &options)?;
        Ok(to_js(&answer::Answer::Explain(explanation)))
    }

    /// What `ruzzle review --json` prints. `players` has the words of each name.
    #[wasm_bindgen(unchecked_return_type = "T.Review")]
    pub fn review(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] grid: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Record<string, string[]>")] players: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "T.ReviewOptions")] options: &JsValue,
    ) -> Result<JsValue> {
        let options = read_options(Command::Review, options)?;
        let Players(players) =
            argument(players, "players", "an object with an array of words for each name")?;
        let grid = self.grid(grid, &options)?;
        Ok(to_js(&answer::Answer::Review(self.0.review(&grid, &players, &options)?)))
    }

    /// Whether some path spells a word, be it in the dictionary or not. It serves the app.
    #[wasm_bindgen(js_name = isOnGrid)]
    pub fn is_on_grid(
        &self,
        word: &str,
        grid: &str,
        #[wasm_bindgen(unchecked_param_type = "T.ExplainOptions")] options: &JsValue,
    ) -> Result<bool> {
        let options = read_options(Command::Explain, options)?;
        let found = self.0.explain(word, &self.0.grid(grid, &options)?, &options)?;
        Ok(found.reached == found.word)
    }

    /// What `ruzzle generate --json` prints.
    #[wasm_bindgen(unchecked_return_type = "T.Generate")]
    pub fn generate(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "T.GenerateOptions")] options: &JsValue,
    ) -> Result<JsValue> {
        let options = read_options(Command::Generate, options)?;
        Ok(to_js(&self.0.generate(&options)?.answer()))
    }

    /// Each grid's number of words and total score. It is far quicker than a loop over `solve`.
    #[wasm_bindgen(unchecked_return_type = "T.Totals")]
    pub fn totals(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Iterable<string | string[] | string[][]>")]
        grids: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "T.TotalsOptions")] options: &JsValue,
    ) -> Result<JsValue> {
        let options = read_options(Command::Totals, options)?;
        let grids = list_from_js(grids, "the grids")?;
        Ok(to_js(&self.0.totals(grids, 0, NonZero::<usize>::MIN, &options)?))
    }

    /// Every word of each grid, as columns with a row for each word.
    #[wasm_bindgen(unchecked_return_type = "T.WordColumns")]
    pub fn words(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Iterable<string | string[] | string[][]>")]
        grids: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "T.WordsOptions")] options: &JsValue,
    ) -> Result<JsValue> {
        let options = read_options(Command::Words, options)?;
        let grids = list_from_js(grids, "the grids")?;
        Ok(to_js(&self.0.words(grids, 0, NonZero::<usize>::MIN, &options)?))
    }

    /// What `ruzzle dict lookup --json` prints.
    #[wasm_bindgen(unchecked_return_type = "T.DictLookup")]
    pub fn lookup(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string[]")] words: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "T.LookupOptions")] options: &JsValue,
    ) -> Result<JsValue> {
        let options = read_options(Command::Lookup, options)?;
        let words: Vec<String> = argument(words, "words", "an array of words in quotes")?;
        Ok(to_js(&self.0.lookup(&words, &options)))
    }
}

impl Solver {
    fn grid(&self, grid: &JsValue, options: &Options) -> Result<Grid> {
        Ok(self.0.grid_from_json(&from_js(grid)?, options)?)
    }
}

/// `expected` says in an error what the argument called `name` must be.
fn argument<T: DeserializeOwned>(value: &JsValue, name: &str, expected: &str) -> Result<T> {
    Ok(read_argument(&json_text(value)?, name, expected)?)
}

pub fn read_options(command: Command, options: &JsValue) -> Result<Options> {
    Ok(Options::from_json(command, &from_js(options)?)?)
}
