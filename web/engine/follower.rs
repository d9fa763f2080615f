//! A grid's words one at a time, as in `ruzzle live`.

use ruzzle::Order;
use ruzzle::game::Queue;
use ruzzle::internal::Command;
use wasm_bindgen::prelude::*;

use crate::js::{Result, to_js};
use crate::solver::{Solver, read_options};
use crate::views::{Following, ShownWord};

const WORDS_SHOWN: usize = 13;

#[wasm_bindgen]
pub struct Follower(Queue);

#[wasm_bindgen]
impl Follower {
    /// The words of an earlier state's `bookmark` stay passed. A damaged one counts as none.
    /// `first` is the word to show now, if it is still waiting.
    #[wasm_bindgen(constructor)]
    pub fn new(
        solver: &mut Solver,
        grid: &str,
        #[wasm_bindgen(unchecked_param_type = "T.Options")] options: &JsValue,
        bookmark: &str,
        first: &str,
    ) -> Result<Self> {
        let options = read_options(Command::Solve, options)?;
        let grid = solver.0.grid(grid, &options)?;
        let mut queue = Queue::default();
        queue.fill(solver.0.solve(&grid, &options)?.solution, Order::Pace);
        queue.resume(bookmark).ok();
        queue.rescore(&grid, solver.0.dictionary(), &solver.0.query(&options)?)?;
        queue.bring_forward(first);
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

    pub fn reject(&mut self) {
        self.0.reject();
    }

    #[wasm_bindgen(unchecked_return_type = "T.Following")]
    pub fn state(&self, solver: &Solver) -> JsValue {
        let queue = &self.0;
        let lexicon = solver.0.dictionary().lexicon();
        let mut next = Vec::new();
        for word in queue.waiting().take(WORDS_SHOWN) {
            next.push(ShownWord::new(&word.text, word.score, &word.path, &lexicon));
        }
        to_js(&Following {
            next,
            waiting: queue.waiting().len(),
            taken: queue.taken().count(),
            points: queue.points(),
            bookmark: queue.bookmark(),
        })
    }
}
