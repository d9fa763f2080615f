//! Takes grids from an iterator a piece at a time, and gives their totals.

use std::num::NonZero;

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyIterator, PyList, PyString};
use ruzzle::Options;
use ruzzle::answer::Totals;
use serde_json::Value;

use crate::engines::Engines;
use crate::errors::Result;

/// Some thousands of small grids, which take far longer to solve than a thread takes to start.
const BYTES_PER_THREAD: usize = 1 << 18;

/// `rows_as_json` takes a grid that is not text, and its index.
pub fn columns<'py>(
    engines: &Engines,
    mut grids: Bound<'py, PyIterator>,
    rows_as_json: &Bound<'py, PyAny>,
    threads: Option<NonZero<usize>>,
    options: &Options,
) -> Result<Bound<'py, PyDict>> {
    let py = grids.py();
    let threads = ruzzle::local::environment::threads(threads).get();
    let word_count = PyList::empty(py);
    let total_score = PyList::empty(py);
    loop {
        let first_index = word_count.len();
        let piece = take_piece(&mut grids, rows_as_json, first_index, threads * BYTES_PER_THREAD)?;
        let totals = engines
            .lend(py, threads, |engines| Ok(Totals::of(&piece, first_index, options, engines)?))?;
        if piece.is_empty() {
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
    rows_as_json: &Bound<PyAny>,
    first_index: usize,
    most_bytes: usize,
) -> Result<Vec<Value>> {
    let mut piece = Vec::new();
    let mut bytes = 0;
    for grid in grids {
        let grid = grid?;
        if let Ok(text) = grid.cast::<PyString>() {
            let text = text.to_string_lossy().into_owned();
            bytes += size_of::<Value>() + text.len();
            piece.push(Value::String(text));
        } else {
            let json: String = rows_as_json.call1((grid, first_index + piece.len()))?.extract()?;
            bytes += size_of::<Value>() + json.len();
            piece.push(serde_json::from_str(&json)?);
        }
        if bytes >= most_bytes {
            break;
        }
    }
    Ok(piece)
}
