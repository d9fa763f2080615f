//! Compares and traces searches: ours by name, and those that are written in Python.

use std::collections::BTreeSet;
use std::num::NonZero;
use std::sync::{Mutex, PoisonError};

use pyo3::prelude::*;
use ruzzle::answer::{self, Request};
use ruzzle::compare::Comparison;
use ruzzle::report::{Format, Report};
use ruzzle::trace::Trace;
use ruzzle::{Algorithm, Engine, Grid, Options, Query, Search};

use crate::errors::Result;
use crate::options::Keywords;
use crate::{problem, to_json, written};

/// The JSON, the table as text, and the table as HTML.
pub type Compared = (String, String, String);
/// The JSON lines of each search, and the page that plays them.
pub type Traced = (Vec<Vec<u8>>, String);

/// `Race` in `_searches.py`.
#[derive(FromPyObject)]
pub struct Race {
    /// A request that has the grid.
    request: String,
    goal: String,
    /// With none, the goal's usual ones race.
    entrants: Option<Vec<Entrant>>,
    pub keywords: Keywords,
}

#[derive(FromPyObject)]
enum Entrant {
    Ours(String),
    Own(String, bool, Py<PyAny>),
}

impl Race {
    pub fn compare(
        self,
        engine: &Engine,
        options: &Options,
        runs: Option<NonZero<usize>>,
        by_depth: bool,
        command: &str,
    ) -> Result<Compared> {
        let (grid, query) = self.problem(engine, options)?;
        let dictionary = engine.dictionary();
        let mut report =
            Report::new(dictionary, &query.rules).with_command(command).by_depth(by_depth);
        for entrant in self.entrants.iter().flatten() {
            if let Entrant::Own(name, ..) = entrant {
                report = report.with_note(&format!(
                    "{name} is written in Python, so its time includes Python's, and its memory \
                     leaves out Python's objects. Compare its paths and its frontier."
                ));
            }
        }

        let mut comparison = Comparison::new(&grid, &query, runs);
        for search in self.searches(Algorithm::usual_race(query.goal), &query)? {
            comparison.add(&search, dictionary)?;
        }
        let table = |format| written(|out| Ok(report.comparison(out, &comparison, format)?));
        let json = to_json(&answer::Compare::new(&comparison, by_depth));
        Ok((json, table(Format::Text)?, table(Format::Html)?))
    }

    pub fn trace(self, engine: &Engine, options: &Options, steps: u64) -> Result<Traced> {
        let (grid, query) = self.problem(engine, options)?;
        let searches = self.searches(&[Algorithm::usual_trace(query.goal)], &query)?;
        let mut traces = Vec::new();
        for search in &searches {
            let trace = Trace::of(search, engine.dictionary(), &grid, &query)?;
            traces.push(if steps > 0 { trace.stopping_after(steps) } else { trace });
        }
        let mut lines = Vec::new();
        let page = written(|out| {
            lines =
                Report::new(engine.dictionary(), &query.rules).trace_with_lines(out, &traces)?;
            Ok(())
        })?;
        Ok((lines, page))
    }

    fn problem(&self, engine: &Engine, options: &Options) -> Result<(Grid, Query)> {
        let parser = options.parser(engine.dictionary().language());
        let mut grid = Request::parse(&self.request)?.grid(&parser)?;
        options.add_bonuses(&mut grid)?;
        let mut query = engine.query(options)?;
        query.goal = self.goal.parse()?;
        Ok((grid, query))
    }

    fn searches(self, usual: &[Algorithm], query: &Query) -> Result<Vec<Search>> {
        let Some(entrants) = self.entrants else {
            return Ok(usual.iter().map(|&algorithm| algorithm.into()).collect());
        };
        entrants.into_iter().map(|entrant| entrant.into_search(query)).collect()
    }
}

impl Entrant {
    fn into_search(self, query: &Query) -> Result<Search> {
        match self {
            Self::Ours(name) => {
                let algorithm: Algorithm = name.parse()?;
                algorithm.check_goal(query.goal)?;
                Ok(algorithm.into())
            }
            Self::Own(name, has_trie, function) => {
                let seconds = query.timeout.map(|timeout| timeout.as_secs_f64());
                let run =
                    move |problem: &mut ruzzle::Problem| problem::run(&function, problem, seconds);
                let search = if has_trie {
                    Search::with_trie(lasting(name), run)?
                } else {
                    Search::without_trie(lasting(name), run)?
                };
                // Ctrl-C, debuggers and a notebook's `print` all need the caller's own thread.
                Ok(search.unguarded())
            }
        }
    }
}

/// The library's names last for ever, so each is kept once.
fn lasting(name: String) -> &'static str {
    static NAMES: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(known) = names.get(name.as_str()) {
        return known;
    }
    let name = name.leak();
    names.insert(name);
    name
}
