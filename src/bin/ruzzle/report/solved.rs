//! What every format of `solve` starts from.

use ruzzle::answer::{self, View};
use ruzzle::{Dictionary, Grid, Rules, Solution};

pub struct Solved<'a> {
    pub grid: &'a Grid,
    pub rules: &'a Rules,
    pub dictionary: &'a Dictionary,
    pub solution: Solution,
    pub view: View,
}

impl Solved<'_> {
    pub fn answer(&self) -> answer::Solve<'_> {
        answer::Solve::new(self.grid, self.rules, self.dictionary, &self.solution, &self.view)
    }
}
