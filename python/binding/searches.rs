//! Compares and traces searches: ours by name, and those that are written in Python.

use std::fs::File;
use std::num::NonZero;
use std::path::PathBuf;

use pyo3::prelude::*;
use ruzzle::compare::Experiment;
use ruzzle::report::Report;
use ruzzle::{Algorithm, Engine, Grid, Options, Query, Search, Size, answer};

use crate::errors::Result;
use crate::grid::GivenGrid;
use crate::options::Keywords;
use crate::reports::{self, Reports};
use crate::{problem, to_json, written};

/// The JSON lines of each search, and the page that plays them.
pub type Traced = (Vec<Vec<u8>>, String);

/// `SearchSet` in `_searches.py`.
#[derive(FromPyObject)]
pub struct SearchSet {
    /// With none, the library takes those that suit the goal.
    specs: Vec<SearchSpec>,
    pub keywords: Keywords,
}

#[derive(FromPyObject)]
enum SearchSpec {
    Ours(String),
    Own(String, bool, Py<PyAny>),
}

/// `Cases` in `_searches.py`.
#[derive(FromPyObject)]
pub struct Cases {
    sizes: Vec<String>,
    grids: u64,
    grids_from: Option<GridSource>,
    /// `None` is the whole dictionary.
    dict_words: Vec<Option<NonZero<usize>>>,
}

#[derive(FromPyObject)]
enum GridSource {
    File(PathBuf),
    Grids(Vec<GivenGrid>),
}

impl Cases {
    fn grids(&mut self, engine: &Engine, options: &Options) -> ruzzle::Result<Vec<Grid>> {
        match self.grids_from.take() {
            Some(GridSource::File(path)) => Experiment::read_grids(
                File::open(path)?,
                engine.dictionary().language(),
                &engine.query(options)?,
            ),
            Some(GridSource::Grids(grids)) => {
                grids.into_iter().map(|grid| engine.grid_from_json(&grid.into(), options)).collect()
            }
            None => {
                let sizes = self.sizes.iter().map(|size| size.parse::<Size>());
                engine.experiment_grids(
                    &sizes.collect::<ruzzle::Result<Vec<_>>>()?,
                    self.grids,
                    options,
                )
            }
        }
    }
}

impl SearchSet {
    pub fn compare(
        self,
        engine: &Engine,
        grid: GivenGrid,
        options: &Options,
        by_depth: bool,
        command: &str,
    ) -> Result<Reports> {
        let grid = engine.grid_from_json(&grid.into(), options)?;
        let query = engine.query(options)?;
        let report = self.report(engine, &query, command).by_depth(by_depth);
        let comparison = engine.compare(&grid, &searches(self.specs, &query)?, options, |_| ())?;
        let answer =
            answer::Compare::new(&comparison, by_depth).with_origin(report.command(), report.cpu());
        reports::all(to_json(&answer), |out, format| report.comparison(out, &comparison, format))
    }

    /// The options must have a seed.
    pub fn experiment(
        self,
        engine: &Engine,
        mut cases: Cases,
        options: &Options,
        command: &str,
    ) -> Result<Reports> {
        let query = engine.query(options)?;
        let report = self.report(engine, &query, command);
        let grids = cases.grids(engine, options)?;
        let searches = searches(self.specs, &query)?;
        let experiment =
            engine.experiment(&grids, &searches, &cases.dict_words, options, |_, _, _| ())?;
        let seed = options.seed.unwrap_or_default();
        let answer =
            answer::Experiment::new(&experiment, seed, true, report.command(), report.cpu());
        reports::all(to_json(&answer), |out, format| report.experiment(out, &experiment, format))
    }

    pub fn trace(self, engine: &Engine, grid: GivenGrid, options: &Options) -> Result<Traced> {
        let grid = engine.grid_from_json(&grid.into(), options)?;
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

    fn report(&self, engine: &Engine, query: &Query, command: &str) -> Report {
        let mut report = Report::new(engine.dictionary(), &query.rules).with_command(command);
        for spec in &self.specs {
            if let SearchSpec::Own(name, ..) = spec {
                report = report.with_note(&format!(
                    "{name} is written in Python, so its time includes Python's, and its memory \
                     leaves out Python's objects. Compare its paths and its frontier."
                ));
            }
        }
        report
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
