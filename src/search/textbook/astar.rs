//! A*: the path that could still score the most goes next, until none could beat the best word.
//!
//! The bound is never below the score of a word that a path can become. So once the highest bound
//! is no more than the best score so far, that score is the grid's highest.

use std::collections::BinaryHeap;

use super::problem::Problem;
use crate::error::Result;

pub fn search(problem: &mut Problem) -> Result<()> {
    let mut heap = BinaryHeap::new();
    for cell in problem.cells() {
        problem.start(cell, |path| heap.push(problem.ranked(path, problem.bound(&path))));
    }
    while let Some((bound, path)) = heap.pop() {
        if problem.best_score().is_some_and(|best| best >= bound) {
            break;
        }
        problem.visit(&path, heap.len())?;
        problem.extend(&path, |longer| heap.push(problem.ranked(longer, problem.bound(&longer))));
    }
    Ok(())
}
