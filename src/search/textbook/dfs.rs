//! Depth-first search: a stack from each cell, so a path is followed to its end before the next.

use super::problem::Problem;
use crate::error::Result;

pub fn search(problem: &mut Problem) -> Result<()> {
    let mut stack = Vec::new();
    for cell in problem.cells() {
        problem.start(cell, |path| stack.push(path));
        while let Some(path) = stack.pop() {
            problem.visit(&path, stack.len())?;
            let older = stack.len();
            problem.extend(&path, |longer| stack.push(longer));
            // The last path pushed is the first popped, and north must come first.
            stack[older..].reverse();
        }
    }
    Ok(())
}
