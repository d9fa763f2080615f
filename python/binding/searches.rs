//! Compares and traces searches: ours by name, and those that are written in Python.

use pyo3::prelude::*;
use ruzzle::report::{Format, Report};
use ruzzle::{Algorithm, Engine, Options, Query, Search, answer};

use crate::errors::Result;
use crate::grid::GivenGrid;
use crate::options::Keywords;
use crate::{problem, to_json, written};

/// The JSON, the table as text, and the table as HTML.
pub type Compared = (String, String, String);
/// The JSON lines of each search, and the page that plays them.
pub type Traced = (Vec<Vec<u8>>, String);

/// `SearchSet` in `_searches.py`.
#[derive(FromPyObject)]
pub struct SearchSet {
    grid: GivenGrid,
    /// With none, the library takes those that suit the goal.
    specs: Vec<SearchSpec>,
    pub keywords: Keywords,
}

#[derive(FromPyObject)]
enum SearchSpec {
    Ours(String),
    Own(String, bool, Py<PyAny>),
}

impl SearchSet {
    pub fn compare(
        self,
        engine: &Engine,
        options: &Options,
        by_depth: bool,
        command: &str,
    ) -> Result<Compared> {
        let grid = engine.grid_from_json(&self.grid.into(), options)?;
        let query = engine.query(options)?;
        let mut report =
            Report::new(engine.dictionary(), &query.rules).with_command(command).by_depth(by_depth);
        for spec in &self.specs {
            if let SearchSpec::Own(name, ..) = spec {
                report = report.with_note(&format!(
                    "{name} is written in Python, so its time includes Python's, and its memory \
                     leaves out Python's objects. Compare its paths and its frontier."
                ));
            }
        }

        let searches = searches(self.specs, &query)?;
        let comparison = engine.compare(&grid, &searches, options, |_| ())?;
        let table = |format| written(|out| Ok(report.comparison(out, &comparison, format)?));
        let json = to_json(&answer::Compare::new(&comparison, by_depth));
        Ok((json, table(Format::Text)?, table(Format::Html)?))
    }

    pub fn trace(self, engine: &Engine, options: &Options) -> Result<Traced> {
        let grid = engine.grid_from_json(&self.grid.into(), options)?;
        let query = engine.query(options)?;
        let traces = engine.trace(&grid, &searches(self.specs, &query)?, options)?;
        let mut lines = Vec::new();
        let page = written(|out| {
            lines =
                Report::new(engine.dictionary(), &query.rules).trace_with_lines(out, &traces)?;
            Ok(())
        })?;
        Ok((lines, page))
    }
}

fn searches(specs: Vec<SearchSpec>, query: &Query) -> Result<Vec<Search>> {
    specs.into_iter().map(|spec| spec.into_search(query)).collect()
}

impl SearchSpec {
    fn into_search(self, query: &Query) -> Result<Search> {
        match self {
            Self::Ours(name) => Ok(name.parse::<Algorithm>()?.into()),
            Self::Own(name, has_trie, function) => {
                let seconds = query.timeout.map(|timeout| timeout.as_secs_f64());
                let run =
                    move |problem: &mut ruzzle::Problem| problem::run(&function, problem, seconds);
                let search = if has_trie {
                    Search::with_trie(&name, run)?
                } else {
                    Search::without_trie(&name, run)?
                };
                // Ctrl-C, debuggers and a notebook's `print` all need the caller's own thread.
                Ok(search.on_calling_thread())
            }
        }
    }
}
