//! Takes grids from an iterator a piece at a time, and gives their totals.

use std::num::NonZero;

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyIterator, PyList, PyString};
use ruzzle::Options;
use serde_json::Value;

use crate::engines::Engines;
use crate::errors::Result;
use crate::grid::GivenGrid;

/// Some thousands of small grids, which take far longer to solve than a thread takes to start.
const BYTES_PER_THREAD: usize = 1 << 18;

/// `checked_rows` takes a grid that is not text, and its index, and gives its rows as lists.
pub fn columns<'py>(
    engines: &Engines,
    mut grids: Bound<'py, PyIterator>,
    checked_rows: &Bound<'py, PyAny>,
    threads: Option<NonZero<usize>>,
    options: &Options,
) -> Result<Bound<'py, PyDict>> {
    let py = grids.py();
    let threads = ruzzle::internal::host::environment::threads(threads);
    let word_count = PyList::empty(py);
    let total_score = PyList::empty(py);
    loop {
        let first_index = word_count.len();
        let piece =
            take_piece(&mut grids, checked_rows, first_index, threads.get() * BYTES_PER_THREAD)?;
        let totals = engines
            .lend(py, |engine| Ok(engine.totals(piece, first_index, threads, options)?))?;
        if totals.word_count.is_empty() {
            break;
        }
        word_count.call_method1("extend", (totals.word_count,))?;
        total_score.call_method1("extend", (totals.total_score,))?;
        py.check_signals()?;
    }
    let columns = PyDict::new(py);
    columns.set_item("word_count", word_count)?;
    columns.set_item("total_score", total_score)?;
    Ok(columns)
}

fn take_piece(
    grids: &mut Bound<PyIterator>,
    checked_rows: &Bound<PyAny>,
    first_index: usize,
    most_bytes: usize,
) -> Result<Vec<Value>> {
    let mut piece = Vec::new();
    let mut bytes = 0;
    for grid in grids {
        let mut grid = grid?;
        if !grid.is_instance_of::<PyString>() {
            grid = checked_rows.call1((grid, first_index + piece.len()))?;
        }
        let grid: GivenGrid = grid.extract()?;
        bytes += grid.bytes();
        piece.push(grid.into());
        if bytes >= most_bytes {
            break;
        }
    }
    Ok(piece)
}
