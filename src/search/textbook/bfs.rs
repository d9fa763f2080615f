//! Breadth-first search: a FIFO queue from each cell, so short paths come before long ones.

use std::collections::VecDeque;

use super::guide::Guide;
use super::observer::Observer;
use super::walk::Walk;
use crate::error::Result;

pub(super) fn search(mut walk: Walk<impl Guide, impl Observer>) -> Result<()> {
    let mut queue = VecDeque::new();
    for cell in walk.cells() {
        walk.start(cell, |path| queue.push_back(path));
        while let Some(path) = queue.pop_front() {
            walk.visit(&path, queue.len())?;
            walk.extend(&path, |longer| queue.push_back(longer));
        }
    }
    Ok(())
}
