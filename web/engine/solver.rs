//! A dictionary, and the answers that it gives.

use std::num::NonZero;
use std::time::Duration;

use ruzzle::answer::{self, View};
use ruzzle::{
    Algorithm, Corrections, Dictionary, Grid, Order, Pattern, Position, Query, Rules, Solution,
    game,
};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::js::{Failure, Result, from_js, to_js};

const DEFAULT_SECONDS: f64 = 10.0;

/// The flags of `ruzzle solve`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    rules: Option<String>,
    min_length: Option<usize>,
    max_length: Option<NonZero<usize>>,
    through: Option<(u16, u16)>,
    common: bool,
    matching: Option<String>,
    timeout: Option<f64>,
    top: Option<usize>,
    sort: Option<Order>,
    no_scores: bool,
    all_paths: bool,
    details: bool,
}

impl Options {
    fn view(&self) -> View {
        let mut view = View::default();
        (view.scores, view.all_paths) = (!self.no_scores, self.all_paths);
        (view.details, view.top, view.order) = (self.details, self.top, self.sort);
        view
    }

    fn query(&self, dictionary: &Dictionary) -> Result<Query> {
        let mut query = Query::new(rules(self.rules.as_deref())?);
        (query.min_length, query.max_length) = (self.min_length, self.max_length.map(NonZero::get));
        if query.min_length.zip(query.max_length).is_some_and(|(min, max)| min > max) {
            return Err(Failure::input(
                "`min_length` is above `max_length`, so no word could count",
            ));
        }
        (query.through, query.common) = (self.through.map(position), self.common);
        let pattern = self.matching.as_ref().map(|text| Pattern::new(text, dictionary.language()));
        query.matching = pattern.transpose()?;
        let timeout = Duration::try_from_secs_f64(self.timeout.unwrap_or(DEFAULT_SECONDS))
            .map_err(|_| Failure::input("`timeout` must be seconds, or 0 for no limit"))?;
        query.timeout = Some(timeout).filter(|timeout| !timeout.is_zero());
        self.view().limit(&mut query);
        Ok(query)
    }
}

pub fn rules(name: Option<&str>) -> Result<Rules> {
    Ok(name.map(Rules::builtin).transpose()?.unwrap_or_default())
}

pub fn position((row, col): (u16, u16)) -> Position {
    Position::new(row, col)
}

/// Searches one dictionary. `open` gives the built-in ones.
#[wasm_bindgen]
pub struct Solver(pub(crate) Box<dyn ruzzle::Solver>);

#[wasm_bindgen]
impl Solver {
    /// Takes a compiled dictionary, from `compileList` or `ruzzle dict compile`.
    #[wasm_bindgen(constructor)]
    pub fn new(dictionary: Vec<u8>, name: &str) -> Result<Self> {
        Self::of(&Dictionary::from_bytes(dictionary)?.with_name(name))
    }

    /// Takes the files of a built-in language. `open` fetches them and calls this.
    pub fn builtin(dictionary: Vec<u8>, lexicon: Vec<u8>) -> Result<Self> {
        Self::of(&Dictionary::supply_builtin(dictionary, lexicon)?)
    }

    /// Applies the text of a corrections file, in place of any earlier one.
    #[wasm_bindgen(js_name = setCorrections)]
    pub fn set_corrections(&mut self, text: &str) -> Result<()> {
        let dictionary = self.0.dictionary().clone();
        let corrections = Corrections::read(text.as_bytes(), dictionary.language())?;
        *self = Self::of(&dictionary.with_corrections(corrections)?)?;
        Ok(())
    }

    /// What `ruzzle solve --json` prints.
    #[wasm_bindgen(unchecked_return_type = "T.Solve")]
    pub fn solve(
        &mut self,
        grid: &str,
        #[wasm_bindgen(unchecked_optional_param_type = "T.Options")] options: &JsValue,
    ) -> Result<JsValue> {
        let options: Options = from_js(options)?;
        let ((grid, query), view) = (self.question(grid, &options)?, options.view());
        let mut solution = self.0.solve(&grid, &query)?;
        view.arrange(&mut solution);
        Ok(to_js(&answer::Solve::new(&grid, &query.rules, self.0.dictionary(), &solution, &view)))
    }

    /// What `ruzzle explain --json` prints.
    #[wasm_bindgen(unchecked_return_type = "T.Explain")]
    pub fn explain(
        &self,
        word: &str,
        grid: &str,
        #[wasm_bindgen(unchecked_optional_param_type = "Pick<T.Options, 'rules' | 'timeout'>")]
        options: &JsValue,
    ) -> Result<JsValue> {
        let (grid, query) = self.question(grid, &from_js(options)?)?;
        Ok(to_js(&answer::Explain::new(&game::explain(word, &grid, self.0.dictionary(), &query)?)))
    }
}

impl Solver {
    fn of(dictionary: &Dictionary) -> Result<Self> {
        Ok(Self(Algorithm::Fast.solver(dictionary)?))
    }

    fn question(&self, grid: &str, options: &Options) -> Result<(Grid, Query)> {
        let query = options.query(self.0.dictionary())?;
        Ok((Grid::parse(grid, self.0.dictionary().language(), &query.rules)?, query))
    }

    pub(crate) fn solution(&mut self, grid: &str, options: &Options) -> Result<Solution> {
        let (grid, query) = self.question(grid, options)?;
        Ok(self.0.solve(&grid, &query)?)
    }
}
