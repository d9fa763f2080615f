//! Depth-first search: a stack from each cell, so a path is followed to its end before the next.

use super::guide::Guide;
use super::observer::Observer;
use super::walk::Walk;
use crate::error::Result;

pub(super) fn search(mut walk: Walk<impl Guide, impl Observer>) -> Result<()> {
    let mut stack = Vec::new();
    for cell in walk.cells() {
        walk.start(cell, |path| stack.push(path));
        while let Some(path) = stack.pop() {
            walk.visit(&path, stack.len())?;
            let older = stack.len();
            walk.extend(&path, |longer| stack.push(longer));
            // The last path pushed is the first popped, and north must come first.
            stack[older..].reverse();
        }
    }
    Ok(())
}
