//! A dictionary, and the answers that it gives.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::num::NonZero;
use std::ops::ControlFlow;
use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyIterator};
use ruzzle::answer::{self, Answer, Solved};
use ruzzle::internal::host::{Access, by_name, corrections, environment, notes, repeat};
use ruzzle::internal::report::setting::setting;
use ruzzle::internal::report::solve_page;
use ruzzle::internal::{Command, random_seed};
use ruzzle::{Corrections, Dictionary, Engine, Options, Rules};

use crate::columns::Source;
use crate::engines::Engines;
use crate::errors::Result;
use crate::grid::GivenGrid;
use crate::options::Keywords;
use crate::reports::Reports;
use crate::searches::{Cases, SearchSet, Traced};
use crate::{interrupt, solved, to_json, written};

/// An answer as JSON, and the notes that go with it.
type Reply = (String, Vec<String>);

/// What `Solver` in `_solver.py` wraps.
#[pyclass(frozen, module = "ruzzle._native")]
pub struct Core {
    dictionary: Dictionary,
    rules: Rules,
    engines: Engines,
    /// What the user should know about the dictionary and the rules.
    #[pyo3(get)]
    notes: Vec<String>,
    /// The `lang`, `rules` and `dictionary` that make the same solver on another machine.
    #[pyo3(get)]
    portable_choice: (Option<String>, String, String),
}

#[pymethods]
impl Core {
    #[new]
    fn new(
        py: Python,
        lang: Option<PathBuf>,
        rules: Option<PathBuf>,
        dictionary: Option<PathBuf>,
        encoding: Option<String>,
    ) -> Result<Self> {
        py.detach(|| {
            let encoding = encoding.as_deref().map(str::parse).transpose()?;
            let language = lang.as_deref().map(by_name::language).transpose()?;
            let rules_name = rules.as_deref();
            let rules = match rules_name {
                Some(name) => by_name::rules(name)?,
                None => by_name::rules_from_environment()?.unwrap_or_default(),
            };
            let mut notes = Vec::new();
            let name = dictionary.as_deref();
            let mut dictionary =
                by_name::chosen_dictionary(name, language, encoding, Access::Read, &mut notes)?;
            if name.is_none() {
                dictionary = corrections::apply_to(dictionary)?;
            }
            notes.extend(notes::about_rules(&rules, dictionary.language()));
            let engines = Engines::new(dictionary.clone());
            let portable_choice = (
                repeat::language(dictionary.language(), lang.as_deref()),
                repeat::rules(&rules, rules_name),
                repeat::dictionary(&dictionary, name),
            );
            Ok(Self { dictionary, rules, engines, notes, portable_choice })
        })
    }

    /// The dictionary and the rules, in words.
    #[getter]
    fn setting(&self) -> String {
        setting(&self.dictionary, &self.rules)
    }

    /// A hash of all that decides an answer: the words, the letter values, the corrections and the rules.
    #[getter]
    fn fingerprint(&self) -> u64 {
        let corrections = self.dictionary.corrections().into_iter().flat_map(Corrections::words);
        let contents = (
            self.dictionary.checksum(),
            self.dictionary.language(),
            Vec::from_iter(corrections),
            &self.rules,
        );
        BuildHasherDefault::<DefaultHasher>::default().hash_one(format!("{contents:?}"))
    }

    fn solve<'py>(
        &self,
        py: Python<'py>,
        grid: GivenGrid,
        keywords: Keywords,
    ) -> Result<(Bound<'py, PyAny>, Vec<String>, Page)> {
        let options = self.options(Command::Solve, &keywords)?;
        let solved = self.engines.lend(py, |engine| {
            let grid = engine.grid_from_json(&grid.into(), &options)?;
            Ok(engine.solve(&grid, &options)?)
        })?;
        let mut notes = self.notes_about(&options);
        notes.extend(notes::about_a_search(&solved.grid, &solved.rules, options.through));
        Ok((solved::answer(py, &solved)?, notes, Page { solved, options }))
    }

    fn explain(
        &self,
        py: Python,
        word: &str,
        grid: GivenGrid,
        keywords: Keywords,
    ) -> Result<Reply> {
        self.reply(py, Command::Explain, &keywords, |engine, options| {
            let grid = engine.grid_from_json(&grid.into(), options)?;
            engine.explain(word, &grid, options).map(Answer::Explain)
        })
    }

    fn review(
        &self,
        py: Python,
        grid: GivenGrid,
        players: Vec<(String, Vec<String>)>,
        keywords: Keywords,
    ) -> Result<Reply> {
        self.reply(py, Command::Review, &keywords, |engine, options| {
            let grid = engine.grid_from_json(&grid.into(), options)?;
            engine.review(&grid, &players, options).map(Answer::Review)
        })
    }

    fn lookup(&self, py: Python, words: Vec<String>, keywords: Keywords) -> Result<Reply> {
        self.reply(py, Command::Lookup, &keywords, |engine, options| {
            Ok(Answer::Lookup(engine.lookup(&words, options)))
        })
    }

    fn generate(&self, py: Python, keywords: Keywords) -> Result<Reply> {
        self.reply(py, Command::Generate, &keywords, |engine, options| {
            engine.generate(options).map(Answer::Generate)
        })
    }

    fn puzzle(&self, py: Python, keywords: Keywords) -> Result<Reply> {
        let mut more_notes = None;
        let (json, mut notes) = self.reply(py, Command::Puzzle, &keywords, |engine, options| {
            more_notes = notes::about_puzzles(engine.dictionary(), options);
            // Only this thread hears Ctrl-C.
            engine.puzzle(NonZero::<usize>::MIN, options).map(Answer::Puzzle)
        })?;
        notes.extend(more_notes);
        Ok((json, notes))
    }

    fn totals<'py>(
        &self,
        grids: Bound<'py, PyIterator>,
        checked_rows: Bound<'py, PyAny>,
        threads: Option<NonZero<usize>>,
        keywords: Keywords,
    ) -> Result<(Bound<'py, PyDict>, Vec<String>)> {
        let options = self.options(Command::Totals, &keywords)?;
        let source = Source { grids, checked_rows, threads: environment::threads(threads) };
        Ok((source.totals(&self.engines, &options)?, self.notes_about(&options)))
    }

    fn words<'py>(
        &self,
        grids: Bound<'py, PyIterator>,
        checked_rows: Bound<'py, PyAny>,
        threads: Option<NonZero<usize>>,
        keywords: Keywords,
    ) -> Result<(Bound<'py, PyDict>, Vec<String>)> {
        let options = self.options(Command::Words, &keywords)?;
        let source = Source { grids, checked_rows, threads: environment::threads(threads) };
        Ok((source.words(&self.engines, &options)?, self.notes_about(&options)))
    }

    fn compare(
        &self,
        py: Python,
        grid: GivenGrid,
        search_set: SearchSet,
        by_depth: bool,
        command: &str,
    ) -> Result<Reports> {
        let options = self.options(Command::Compare, &search_set.keywords)?;
        self.engines
            .lend(py, |engine| search_set.compare(engine, grid, &options, by_depth, command))
    }

    fn experiment(
        &self,
        py: Python,
        cases: Cases,
        search_set: SearchSet,
        command: &str,
    ) -> Result<Reports> {
        let options = self.options(Command::Experiment, &search_set.keywords)?;
        self.engines.lend(py, |engine| search_set.experiment(engine, cases, &options, command))
    }

    fn trace(&self, py: Python, grid: GivenGrid, search_set: SearchSet) -> Result<Traced> {
        let options = self.options(Command::Trace, &search_set.keywords)?;
        self.engines.lend(py, |engine| search_set.trace(engine, grid, &options))
    }

    fn optimize(
        &self,
        py: Python,
        top: usize,
        threads: Option<NonZero<usize>>,
        keywords: Keywords,
    ) -> Result<Reply> {
        let mut options = self.options(Command::Optimize, &keywords)?;
        options.top = Some(top);
        let seed = *options.seed.get_or_insert_with(random_seed);
        let json = self.engines.lend(py, |engine| {
            let best = engine
                .optimize(environment::threads(threads), &options, |_| ControlFlow::Continue(()))?;
            Ok(to_json(&answer::Optimize::new(&best, seed)))
        })?;
        Ok((json, self.notes_about(&options)))
    }
}

impl Core {
    fn reply(
        &self,
        py: Python,
        command: Command,
        keywords: &Keywords,
        ask: impl FnOnce(&mut Engine, &Options) -> ruzzle::Result<Answer> + Send,
    ) -> Result<Reply> {
        let options = self.options(command, keywords)?;
        let json = self.engines.lend(py, |engine| Ok(to_json(&ask(engine, &options)?)))?;
        Ok((json, self.notes_about(&options)))
    }

    fn options(&self, command: Command, keywords: &Keywords) -> Result<Options> {
        let mut options = keywords.read(command)?;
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
            let all_paths = engine.all_paths(&self.solved.grid, &self.options)?;
            written(|out| Ok(solve_page::write(out, &self.solved, all_paths.as_ref())?))
        })
    }
}
