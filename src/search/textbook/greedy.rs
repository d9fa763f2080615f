//! Greedy best-first search: the path that scores the most so far goes next.
//!
//! A longer path scores more, so it dives, with no thought for where a path may lead. It can never
//! know that its word is the best, so it gives up once it has gone a while without a better one.

use std::collections::BinaryHeap;

use super::problem::Problem;
use crate::error::Result;

/// How many visits in a row may bring no better word.
const MAX_VISITS_WITHOUT_GAIN: usize = 50;

pub fn search(problem: &mut Problem) -> Result<()> {
    let mut heap = BinaryHeap::new();
    for cell in problem.cells() {
        problem.start(cell, |path| heap.push(problem.ranked(path, problem.score(&path))));
    }
    let mut fruitless = 0;
    while let Some((_, path)) = heap.pop() {
        let best = problem.best_score();
        problem.visit(&path, heap.len())?;
        if problem.best_score() > best {
            fruitless = 0;
        } else if best.is_some() {
            fruitless += 1;
        }
        if fruitless == MAX_VISITS_WITHOUT_GAIN {
            break;
        }
        problem.extend(&path, |longer| heap.push(problem.ranked(longer, problem.score(&longer))));
    }
    Ok(())
}
