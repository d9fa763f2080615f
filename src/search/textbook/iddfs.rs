//! Iterative deepening: a depth-limited search, with the limit raised one step at a time.
//!
//! It visits every path of one cell, over the whole grid, then every path of two, and so on, in the
//! memory of a depth-first search. The price is that each round walks the paths of all the rounds
//! before it. (`bfs` also takes short paths first, but only among those that start on one cell.)

use super::problem::Problem;
use crate::error::Result;

pub fn search(problem: &mut Problem) -> Result<()> {
    let mut limit = 1;
    while search_to_depth(problem, limit)? {
        limit += 1;
    }
    Ok(())
}

/// Visits the paths of exactly `limit` cells, and tells whether any of them can go further.
fn search_to_depth(problem: &mut Problem, limit: usize) -> Result<bool> {
    problem.deepen(limit);
    let mut was_cut_off = false;
    let mut stack = Vec::new();
    for cell in problem.cells() {
        problem.start(cell, |path| stack.push(path));
        while let Some(path) = stack.pop() {
            if path.depth() < limit {
                problem.pass_over(&path, stack.len())?;
                let older = stack.len();
                problem.extend(&path, |longer| stack.push(longer));
                stack[older..].reverse();
            } else {
                problem.visit(&path, stack.len())?;
                if !was_cut_off {
                    problem.extend(&path, |_| was_cut_off = true);
                }
            }
        }
    }
    Ok(was_cut_off)
}
