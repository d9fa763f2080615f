//! A grid's words one at a time, as in `ruzzle live`.

use ruzzle::Lexicon;
use ruzzle::game::Queue;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::js::{Result, from_js, to_js};
use crate::solver::Solver;
use crate::views;

const WORDS_SHOWN: usize = 13;

#[wasm_bindgen]
pub struct Follower(Queue);

#[wasm_bindgen]
impl Follower {
    /// The words of an earlier state's `bookmark` stay passed. A damaged one counts as none.
    #[wasm_bindgen(constructor)]
    pub fn new(
        solver: &mut Solver,
        grid: &str,
        #[wasm_bindgen(unchecked_param_type = "T.Options")] options: &JsValue,
        bookmark: &str,
    ) -> Result<Self> {
        let mut queue = Queue::default();
        queue.fill(solver.solution(grid, &from_js(options)?)?);
        queue.resume(bookmark).ok();
        Ok(Self(queue))
    }

    pub fn take(&mut self) {
        self.0.take();
    }

    pub fn skip(&mut self) {
        self.0.skip();
    }

    pub fn back(&mut self) {
        self.0.back();
    }

    /// Goes on, and returns the word that the game refused.
    pub fn reject(&mut self) -> Option<String> {
        Some(self.0.reject()?.text.clone())
    }

    /// Goes back to the last word that was rejected, and returns it.
    #[wasm_bindgen(js_name = undoRejection)]
    pub fn undo_rejection(&mut self) -> Option<String> {
        Some(self.0.undo_rejection()?.text.clone())
    }

    #[wasm_bindgen(unchecked_return_type = "T.Following")]
    pub fn state(&self, solver: &Solver) -> JsValue {
        let (queue, lexicon) = (&self.0, Lexicon::of(solver.0.dictionary().language()));
        let next = queue.waiting().take(WORDS_SHOWN);
        let next = next.map(|word| views::word(&word.text, word.score, &word.path, &lexicon));
        to_js(&json!({
            "next": Value::from_iter(next),
            "waiting": queue.waiting().len(),
            "taken": queue.taken().count(),
            "points": queue.points(),
            "bookmark": queue.bookmark(),
        }))
    }
}
