//! Breadth-first search: a FIFO queue from each cell, so short paths come before long ones.

use std::collections::VecDeque;

use super::problem::Problem;
use crate::error::Result;

pub fn search(problem: &mut Problem) -> Result<()> {
    let mut queue = VecDeque::new();
    for cell in problem.cells() {
        problem.start(cell, |path| queue.push_back(path));
        while let Some(path) = queue.pop_front() {
            problem.visit(&path, queue.len())?;
            problem.extend(&path, |longer| queue.push_back(longer));
        }
    }
    Ok(())
}
