//! A dictionary, and the answers that it gives.

use js_sys::{Object, Reflect};
use ruzzle::answer::{Request, Totals};
use ruzzle::{Command, Corrections, Dictionary, Engine, OptionInfo, Options};
use wasm_bindgen::prelude::*;

use crate::js::{Result, from_js, json_text, list_from_js, to_js};

/// Searches one dictionary. `open` gives the built-in ones.
#[wasm_bindgen]
pub struct Solver(pub(crate) Engine);

#[wasm_bindgen]
impl Solver {
    /// Takes a compiled dictionary, from `compileList` or `ruzzle dict compile`.
    #[wasm_bindgen(constructor)]
    pub fn new(dictionary: Vec<u8>, name: &str) -> Result<Self> {
        Ok(Self(Engine::new(Dictionary::from_bytes(dictionary)?.with_name(name))))
    }

    /// Takes the files of a built-in language. `open` fetches them and calls this.
    pub fn builtin(dictionary: Vec<u8>, lexicon: Vec<u8>) -> Result<Self> {
        Ok(Self(Engine::new(Dictionary::supply_builtin(dictionary, lexicon)?)))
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
        self.ask(Command::Solve, &[("grid", grid)], &options)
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
        self.ask(Command::Explain, &[("word", word), ("grid", grid)], &options)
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
        self.ask(Command::Review, &[("grid", grid), ("players", players)], &options)
    }

    /// What `ruzzle generate --json` prints.
    #[wasm_bindgen(unchecked_return_type = "T.Generate")]
    pub fn generate(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "T.GenerateOptions")] options: &JsValue,
    ) -> Result<JsValue> {
        let options = read_options(Command::Generate, options)?;
        self.ask(Command::Generate, &[], &options)
    }

    /// Each grid's number of words and total score. It is far quicker than a loop over `solve`.
    #[wasm_bindgen(unchecked_return_type = "T.Totals")]
    pub fn totals(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Iterable<string | string[] | string[][]>")]
        grids: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "T.TotalsOptions")] options: &JsValue,
    ) -> Result<JsValue> {
        let options = Options::from_json_taking(&from_js(options)?, OptionInfo::is_for_any_search)?;
        let grids = list_from_js(grids, "the grids")?;
        Ok(to_js(&Totals::of(&grids, 0, &options, std::slice::from_mut(&mut self.0))?))
    }

    /// What `ruzzle dict lookup --json` prints.
    #[wasm_bindgen(unchecked_return_type = "T.DictLookup")]
    pub fn lookup(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string[]")] words: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "T.LookupOptions")] options: &JsValue,
    ) -> Result<JsValue> {
        let options = read_options(Command::Lookup, options)?;
        self.ask(Command::Lookup, &[("words", words)], &options)
    }
}

impl Solver {
    /// A call goes in as a request, so that its arguments are checked as a request's are.
    fn ask(
        &mut self,
        command: Command,
        inputs: &[(&str, &JsValue)],
        options: &Options,
    ) -> Result<JsValue> {
        let request = Object::new();
        Reflect::set(&request, &"command".into(), &command.to_string().into()).unwrap_throw();
        for &(key, value) in inputs {
            Reflect::set(&request, &key.into(), value).unwrap_throw();
        }
        let request = Request::parse(&json_text(&request)?)?;
        Ok(to_js(&request.answer(&mut self.0, options)?))
    }
}

pub fn read_options(command: Command, options: &JsValue) -> Result<Options> {
    Ok(Options::from_json(command, &from_js(options)?)?)
}
