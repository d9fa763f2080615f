//! Builds the answer of `solve` as Python's objects. Its words are nearly all of its time.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};
use pythonize::pythonize;
use ruzzle::Word;
use ruzzle::answer::Solved;

pub fn answer<'py>(py: Python<'py>, solved: &Solved) -> PyResult<Bound<'py, PyAny>> {
    let view = &solved.view;
    if view.all_paths || view.details {
        return Ok(pythonize(py, &solved.answer())?);
    }
    // Through `serde`, each word would get keys of its own.
    let answer = pythonize(py, &solved.answer().without_words())?;
    let words = solved.solution.words().map(|word| plain_word(py, word, view.scores));
    answer.set_item(intern!(py, "words"), words.collect::<PyResult<Vec<_>>>()?)?;
    Ok(answer)
}

fn plain_word<'py>(py: Python<'py>, word: Word, has_score: bool) -> PyResult<Bound<'py, PyDict>> {
    let entry = PyDict::new(py);
    entry.set_item(intern!(py, "word"), word.text())?;
    if has_score {
        entry.set_item(intern!(py, "score"), word.score())?;
    }
    let path = word.path().iter().map(|position| [position.row(), position.col()]);
    entry.set_item(intern!(py, "path"), PyList::new(py, path)?)?;
    Ok(entry)
}
