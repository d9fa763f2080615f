//! Lends the library's problem to a search that is written in Python.
//!
//! Python's objects may outlive any borrow. So the problem stays with the thread for as long as the
//! search runs, and Python's `Problem` is only a way to reach it.

use pyo3::prelude::*;
use ruzzle::Position;
use scoped_tls_hkt::{ReborrowMut, scoped_thread_local};

use crate::errors::{Failure, Result};
use crate::interrupt;

pyo3::import_exception!(ruzzle._errors, Stop);

/// Hides the problem's lifetime.
trait AnyProblem {
    fn give_to(&mut self, work: &mut dyn FnMut(&mut ruzzle::Problem));
}

impl AnyProblem for ruzzle::Problem<'_> {
    fn give_to(&mut self, work: &mut dyn FnMut(&mut ruzzle::Problem)) {
        work(self);
    }
}

struct Lent<'a>(&'a mut dyn AnyProblem);

impl<'short, 'long: 'short> ReborrowMut<'short> for Lent<'long> {
    type Result = Lent<'short>;

    fn reborrow_mut(&'short mut self) -> Lent<'short> {
        Lent(self.0)
    }
}

scoped_thread_local!(static mut LENT: for<'a> Lent<'a>);

/// Calls `function` with the problem and its time limit. Its exception ends the whole call.
pub fn run(
    function: &Py<PyAny>,
    problem: &mut ruzzle::Problem,
    seconds: Option<f64>,
) -> ruzzle::Result<()> {
    Python::attach(|py| {
        let Err(exception) = LENT.set(Lent(problem), || function.call1(py, (Problem, seconds)))
        else {
            return Ok(());
        };
        if !exception.is_instance_of::<Stop>(py) {
            interrupt::stop_with(exception);
        }
        problem.check_time()
    })
}

/// Does `work` on the problem. Once the search must end, it raises `Stop`, and the library knows why.
fn with<T>(work: impl FnOnce(&mut ruzzle::Problem) -> T) -> Result<T> {
    if !LENT.is_set() {
        return Err(Failure::input(
            "a problem works only while its search runs, and on that thread",
        ));
    }
    let mut work = Some(work);
    let mut value = None;
    LENT.with(|Lent(lent)| {
        lent.give_to(&mut |problem| {
            value = work.take().map(|work| work(problem));
            if problem.check_faults().is_err() {
                value = None;
            }
        });
    });
    value.ok_or_else(|| Stop::new_err(()).into())
}

/// The paths that `make` gives to its last argument.
fn paths(make: impl FnOnce(&ruzzle::Problem, &mut dyn FnMut(ruzzle::Path))) -> Result<Vec<Path>> {
    let mut paths = Vec::new();
    with(|problem| make(problem, &mut |path| paths.push(Path(path))))?;
    Ok(paths)
}

fn position((row, col): (i64, i64)) -> Result<Position> {
    match (row.try_into(), col.try_into()) {
        (Ok(row), Ok(col)) => Ok(Position::new(row, col)),
        _ => Err(Failure::input(format!(
            "({row},{col}) is outside the grid; rows and columns count from 0"
        ))),
    }
}

fn pair(position: Position) -> (usize, usize) {
    (position.row(), position.col())
}

fn not_negative<T: TryFrom<i64>>(name: &str, number: i64) -> Result<T> {
    number
        .try_into()
        .map_err(|_| Failure::input(format!("`{name}` must be 0 or more, but is {number}")))
}

/// Cells in order, each touching the one before. Only a `Problem` makes one.
///
/// Paths can be compared and hashed, so they can go into a heap or a set.
#[pyclass(frozen, eq, ord, hash, module = "ruzzle")]
#[derive(PartialEq, Eq, PartialOrd, Hash)]
pub struct Path(ruzzle::Path);

#[pymethods]
impl Path {
    /// How many cells it has.
    #[getter]
    fn depth(&self) -> usize {
        self.0.depth()
    }

    /// How many letters it spells. A tile such as [QU] has more than one.
    #[getter]
    fn length(&self) -> usize {
        self.0.length()
    }

    fn __repr__(&self) -> String {
        format!("<ruzzle.Path of depth {}>", self.0.depth())
    }
}

/// One grid to search. `Solver.compare` and `Solver.trace` give it to your search.
///
/// Take paths from `starts` and `extend`, keep them as you like, and `visit` each in its turn.
/// A cell is its row and its column, from 0.
#[pyclass(frozen, module = "ruzzle")]
pub struct Problem;

#[pymethods]
impl Problem {
    /// The cells that have a tile, row by row.
    fn cells(&self) -> Result<Vec<(usize, usize)>> {
        with(|problem| problem.cells().map(pair).collect())
    }

    /// All the paths of one cell.
    fn starts(&self) -> Result<Vec<Path>> {
        paths(|problem, each| {
            for cell in problem.cells() {
                problem.start(cell, &mut *each);
            }
        })
    }

    /// The path that starts on `cell`. With a trie there may be none, or on a blank several.
    fn start(&self, cell: (i64, i64)) -> Result<Vec<Path>> {
        let cell = position(cell)?;
        paths(|problem, each| problem.start(cell, each))
    }

    /// The paths that are one cell longer. With a trie, only those that start a word.
    fn extend(&self, path: &Path) -> Result<Vec<Path>> {
        paths(|problem, each| problem.extend(&path.0, each))
    }

    /// Like `extend`, but only to `cell`. A step that is not legal ends the search.
    fn step(&self, path: &Path, cell: (i64, i64)) -> Result<Vec<Path>> {
        let cell = position(cell)?;
        paths(|problem, each| problem.step(&path.0, cell, each))
    }

    /// Counts a path, and records it if it is a word. `waiting` is the size of your frontier.
    #[pyo3(signature = (path, waiting = 0))]
    fn visit(&self, path: &Path, waiting: i64) -> Result<()> {
        let waiting = not_negative("waiting", waiting)?;
        with(|problem| _ = problem.visit(&path.0, waiting))
    }

    /// Counts a path that has been visited before, and does not look it up again.
    #[pyo3(signature = (path, waiting = 0))]
    fn pass_over(&self, path: &Path, waiting: i64) -> Result<()> {
        let waiting = not_negative("waiting", waiting)?;
        with(|problem| _ = problem.pass_over(&path.0, waiting))
    }

    /// Tells a trace that a round of iterative deepening starts, over paths of up to `limit` cells.
    fn deepen(&self, limit: i64) -> Result<()> {
        let limit = not_negative("limit", limit)?;
        with(|problem| problem.deepen(limit))
    }

    /// Tells a trace a path's priority. It returns `(-priority, path)`, so that `heapq` takes the highest first.
    fn ranked(&self, path: &Path, priority: i64) -> Result<(i64, Path)> {
        let shown = priority.try_into().map_err(|_| {
            Failure::input(format!(
                "`priority` must be 0 or more, but is {priority}; to take the lowest first, call `ranked_by_cost`"
            ))
        })?;
        with(|problem| problem.ranked(path.0, shown))?;
        Ok((-priority, Path(path.0)))
    }

    /// Tells a trace a path's cost. It returns `(cost, path)`, so that `heapq` takes the lowest first.
    fn ranked_by_cost(&self, path: &Path, cost: i64) -> Result<(i64, Path)> {
        let shown = not_negative("cost", cost)?;
        with(|problem| problem.ranked_by_cost(path.0, shown))?;
        Ok((cost, Path(path.0)))
    }

    /// A path's cells, in order.
    fn positions(&self, path: &Path) -> Result<Vec<(usize, usize)>> {
        with(|problem| problem.positions(&path.0).into_iter().map(pair).collect())
    }

    /// What a path spells.
    fn text(&self, path: &Path) -> Result<String> {
        with(|problem| problem.text(&path.0))
    }

    /// What a path would score if it were a word.
    fn score(&self, path: &Path) -> Result<u64> {
        with(|problem| problem.score(&path.0))
    }

    /// An upper bound on the score of any word whose path starts with this one. A* uses it.
    fn bound(&self, path: &Path) -> Result<u64> {
        with(|problem| problem.bound(&path.0))
    }

    /// The highest score of the words that have been visited, if there are any.
    fn best_score(&self) -> Result<Option<u64>> {
        with(|problem| problem.best_score())
    }
}
