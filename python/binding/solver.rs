//! A dictionary, and the answers that it gives.

use std::num::NonZero;
use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyIterator};
use ruzzle::answer::{Answer, Request, Solved};
use ruzzle::local::{by_name, corrections, notes};
use ruzzle::report::parts::setting::setting;
use ruzzle::report::parts::solve_page;
use ruzzle::{Dictionary, Encoding, Engine, OptionInfo, Options, Rules};

use crate::engines::Engines;
use crate::errors::Result;
use crate::options::Keywords;
use crate::searches::{Compared, Race, Traced};
use crate::{interrupt, to_json, totals, written};

/// What `Solver` in `_solver.py` wraps.
#[pyclass(frozen, module = "ruzzle._native")]
pub struct Core {
    dictionary: Dictionary,
    rules: Rules,
    encoding: Option<Encoding>,
    engines: Engines,
    /// What the user should know about the dictionary and the rules.
    #[pyo3(get)]
    notes: Vec<String>,
}

#[pymethods]
impl Core {
    #[new]
    fn new(
        py: Python,
        lang: Option<PathBuf>,
        rules: PathBuf,
        dictionary: Option<PathBuf>,
        encoding: Option<String>,
    ) -> Result<Self> {
        py.detach(|| {
            let encoding = encoding.as_deref().map(str::parse).transpose()?;
            let language = lang.map(|name| by_name::language(&name, encoding)).transpose()?;
            let rules = by_name::rules(&rules, encoding)?;
            let mut notes = Vec::new();
            let name = dictionary.as_deref();
            let mut dictionary = by_name::chosen_dictionary(name, language, encoding, &mut notes)?;
            if name.is_none() {
                dictionary = corrections::apply_to(dictionary)?;
            }
            notes.extend(notes::about_rules(&rules, dictionary.language()));
            let engines = Engines::new(dictionary.clone());
            Ok(Self { dictionary, rules, encoding, engines, notes })
        })
    }

    /// The dictionary and the rules, in words.
    #[getter]
    fn setting(&self) -> String {
        setting(&self.dictionary, &self.rules)
    }

    #[getter]
    fn checksum(&self) -> u32 {
        self.dictionary.checksum()
    }

    /// Answers a request as `batch` does. It gives the JSON, the notes, and a solved grid's page.
    fn ask(
        &self,
        py: Python,
        request: &str,
        keywords: Keywords,
    ) -> Result<(String, Vec<String>, Option<Page>)> {
        let request = Request::parse(request)?;
        let command = request.command()?;
        let options = self.options(&keywords, |option| option.is_for(command))?;
        self.engines.lend(py, 1, |engines| {
            let answer = request.answer(&mut engines[0], &options)?;
            let json = to_json(&answer);
            let mut notes = self.notes_about(&options);
            let Answer::Solve(solved) = answer else { return Ok((json, notes, None)) };
            notes.extend(notes::about_a_search(&solved.grid, &solved.rules, options.through));
            Ok((json, notes, Some(Page { solved, options })))
        })
    }

    fn totals<'py>(
        &self,
        grids: Bound<'py, PyIterator>,
        rows_as_json: Bound<'py, PyAny>,
        threads: Option<NonZero<usize>>,
        keywords: Keywords,
    ) -> Result<(Bound<'py, PyDict>, Vec<String>)> {
        let options = self.options(&keywords, OptionInfo::is_for_any_search)?;
        let columns = totals::columns(&self.engines, grids, &rows_as_json, threads, &options)?;
        Ok((columns, self.notes_about(&options)))
    }

    fn compare(
        &self,
        py: Python,
        race: Race,
        runs: Option<NonZero<usize>>,
        by_depth: bool,
        command: &str,
    ) -> Result<Compared> {
        let options = self.options(&race.keywords, OptionInfo::is_for_any_search)?;
        self.engines
            .lend(py, 1, |engines| race.compare(&engines[0], &options, runs, by_depth, command))
    }

    fn trace(&self, py: Python, race: Race, steps: u64) -> Result<Traced> {
        let options = self.options(&race.keywords, OptionInfo::is_for_any_search)?;
        self.engines.lend(py, 1, |engines| race.trace(&engines[0], &options, steps))
    }
}

impl Core {
    fn options(&self, keywords: &Keywords, takes: impl Fn(&OptionInfo) -> bool) -> Result<Options> {
        let mut options = keywords.read(takes, self.encoding)?;
        options.rules.get_or_insert_with(|| self.rules.clone());
        Ok(options)
    }

    /// The notes about a call's own rules.
    fn notes_about(&self, options: &Options) -> Vec<String> {
        match &options.rules {
            Some(rules) if *rules != self.rules => {
                notes::about_rules(rules, self.dictionary.language())
            }
            _ => Vec::new(),
        }
    }
}

/// The page of a solved grid. It takes a second search, so it is made only when it is wanted.
#[pyclass(frozen, module = "ruzzle._native")]
pub struct Page {
    solved: Solved,
    options: Options,
}

#[pymethods]
impl Page {
    fn html(&self, py: Python) -> Result<String> {
        interrupt::detached(py, |cancel| {
            let mut engine = Engine::new(self.solved.dictionary.clone());
            engine.set_cancel(Some(cancel));
            let all_paths = engine.all_paths(&self.solved.grid, &self.options).ok();
            written(|out| Ok(solve_page::write(out, &self.solved, all_paths.as_ref())?))
        })
    }
}
