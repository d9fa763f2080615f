//! Takes grids from an iterator a piece at a time, and gives their totals or their words.

use std::num::NonZero;

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyBytes, PyDict, PyIterator, PyList, PyString};
use ruzzle::Options;
use serde_json::Value;

use crate::engines::Engines;
use crate::errors::Result;
use crate::grid::GivenGrid;
use crate::shared_words::SharedWords;

/// Each is some milliseconds of work or more, which is far longer than a thread takes to start.
const BYTES_PER_THREAD_FOR_TOTALS: usize = 1 << 18;
const BYTES_PER_THREAD_FOR_WORDS: usize = 1 << 13;

pub struct Source<'py> {
    pub grids: Bound<'py, PyIterator>,
    /// It takes a grid that is not text, and its index, and gives its rows as lists.
    pub checked_rows: Bound<'py, PyAny>,
    pub threads: NonZero<usize>,
}

impl<'py> Source<'py> {
    pub fn totals(self, engines: &Engines, options: &Options) -> Result<Bound<'py, PyDict>> {
        let py = self.grids.py();
        let threads = self.threads;
        let mut word_count = Vec::new();
        let mut total_score = Vec::new();
        self.for_each_piece(BYTES_PER_THREAD_FOR_TOTALS, |piece, first_index| {
            let totals = engines
                .lend(py, |engine| Ok(engine.totals(piece, first_index, threads, options)?))?;
            word_count.extend(totals.word_count);
            total_score.extend(totals.total_score);
            Ok(())
        })?;
        let columns = PyDict::new(py);
        columns.set_item("word_count", word_count)?;
        columns.set_item("total_score", total_score)?;
        Ok(columns)
    }

    pub fn words(self, engines: &Engines, options: &Options) -> Result<Bound<'py, PyDict>> {
        let py = self.grids.py();
        let threads = self.threads;
        let [grid, word, score, length] = [(); 4].map(|()| PyList::empty(py));
        let mut strings = SharedWords::new();
        self.for_each_piece(BYTES_PER_THREAD_FOR_WORDS, |piece, first_index| {
            let words = engines
                .lend(py, |engine| Ok(engine.words(piece, first_index, threads, options)?))?;
            for rows in words.grid.chunk_by(|a, b| a == b) {
                let indexes = PyList::new(py, [rows[0]])?.as_sequence().repeat(rows.len())?;
                grid.as_sequence().in_place_concat(&indexes)?;
            }
            strings.append_to(&word, &words.word)?;
            words.score.iter().try_for_each(|points| score.append(points))?;
            length.call_method1("extend", (PyBytes::new(py, &words.length),))?;
            Ok(())
        })?;
        Ok([("grid", grid), ("word", word), ("score", score), ("length", length)]
            .into_py_dict(py)?)
    }

    /// `solve` gets some grids and the index of the first. Its last piece is empty, so that bad
    /// options are an error even with no grid.
    fn for_each_piece(
        mut self,
        bytes_per_thread: usize,
        mut solve: impl FnMut(Vec<Value>, usize) -> Result<()>,
    ) -> Result<()> {
        let mut first_index = 0;
        loop {
            let piece = self.take_piece(first_index, self.threads.get() * bytes_per_thread)?;
            let count = piece.len();
            solve(piece, first_index)?;
            if count == 0 {
                return Ok(());
            }
            first_index += count;
            self.grids.py().check_signals()?;
        }
    }

    fn take_piece(&mut self, first_index: usize, most_bytes: usize) -> Result<Vec<Value>> {
        let mut piece = Vec::new();
        let mut bytes = 0;
        for grid in &mut self.grids {
            let mut grid = grid?;
            if !grid.is_instance_of::<PyString>() {
                grid = self.checked_rows.call1((grid, first_index + piece.len()))?;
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
}
