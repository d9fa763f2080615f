//! Solves the lines of one chunk, on one thread.

use anyhow::Result;
use ruzzle::answer::{Answer, Request, View};
use ruzzle::local::notes;
use ruzzle::{Command, Detail, Dictionary, Grid, GridParser, Options, Query};

use super::chunks::Chunk;
use super::engines::{Engines, Shelf};
use super::format::Format;
use super::record::{Origin, Records};
use crate::options::Context;

pub(super) struct Worker {
    engines: Engines,
    /// Those of the flags, which are also the defaults of requests.
    options: Options,
    /// These four serve the lines that are plain grids.
    dictionary: Dictionary,
    query: Query,
    view: View,
    parser: GridParser,
    /// The grids that are read and not yet solved, and their line numbers.
    grids: Vec<Grid>,
    lines: Vec<u64>,
    spare: Vec<Grid>,
}

impl Worker {
    pub fn new(context: &Context, format: Format, shelf: Shelf) -> Result<Self> {
        let mut shown = context.options.clone();
        format.ask_for_its_columns(&mut shown);
        let view = View::of(&shown);
        let mut query = context.query.clone();
        view.limit(&mut query);
        Ok(Self {
            engines: Engines::new(context.engine()?, shelf),
            options: context.options.clone(),
            dictionary: context.dictionary.clone(),
            query,
            view,
            parser: context.parser(),
            grids: Vec::new(),
            lines: Vec::new(),
            spare: Vec::new(),
        })
    }

    /// A line that fails gets an error for its record. This itself fails only if there is no solver.
    pub fn work(&mut self, chunk: &Chunk, records: &mut Records) -> Result<()> {
        let language = self.dictionary.language().clone();
        chunk.for_each_line(language.code(), |line, text| {
            let origin = Origin { line, request: None };
            let outcome = match text {
                Ok(text) if text.starts_with('{') => {
                    self.solve_pending(records)?;
                    self.answer_line(line, text, records)
                }
                Ok(text) => self.add_grid(line, text),
                Err(error) => Err(error),
            };
            if outcome.is_err() || self.grids.len() == self.grids_per_call() {
                self.solve_pending(records)?;
            }
            if let Err(error) = outcome {
                records.write_error(origin, &error);
            }
            Ok(())
        })?;
        self.solve_pending(records)
    }

    /// The solver is quickest with many grids at once, but their solutions are then all in memory.
    fn grids_per_call(&self) -> usize {
        match self.query.detail {
            Detail::Totals => 64,
            Detail::Words => 8,
            _ => 1,
        }
    }

    #[inline]
    fn add_grid(&mut self, line: u64, text: &str) -> Result<()> {
        let mut grid = match self.spare.pop() {
            Some(spare) => self.parser.parse_reusing(text, spare)?,
            None => self.parser.parse(text)?,
        };
        self.options.add_bonuses(&mut grid)?;
        self.grids.push(grid);
        self.lines.push(line);
        Ok(())
    }

    fn solve_pending(&mut self, records: &mut Records) -> Result<()> {
        if self.grids.is_empty() {
            return Ok(());
        }
        let solver = self.engines.default.solver(self.options.algorithm.unwrap_or_default())?;
        let solutions = solver.solve_many(&self.grids, &self.query);
        for ((grid, line), solution) in self.grids.iter().zip(self.lines.drain(..)).zip(solutions) {
            let origin = Origin { line, request: None };
            match solution {
                Ok(mut solution) => {
                    self.view.arrange(&mut solution);
                    records.add_notes(notes::about_a_search(
                        grid,
                        &self.query.rules,
                        self.query.through,
                    ));
                    records.write_solution(origin, grid, &self.dictionary, &solution, &self.view);
                }
                Err(error) => records.write_error(origin, &error.into()),
            }
        }
        self.spare.append(&mut self.grids);
        Ok(())
    }

    /// Fails only if the text is not JSON. Any later failure is answered with the request's id.
    fn answer_line(&mut self, line: u64, text: &str, records: &mut Records) -> Result<()> {
        let request = Request::parse(text)?;
        if let Err(error) = self.answer_request(line, &request, records) {
            records.write_error(Origin { line, request: Some(&request) }, &error);
        }
        Ok(())
    }

    fn answer_request(
        &mut self,
        line: u64,
        request: &Request,
        records: &mut Records,
    ) -> Result<()> {
        let mut options = request.options(&self.options)?;
        records.format.check_can_answer(request, &options)?;
        records.format.ask_for_its_columns(&mut options);
        let engine = self.engines.for_request(&options)?;
        let answer = request.answer(engine, &options)?;
        let has_own_setting = options.rules != self.options.rules
            || engine.dictionary().language() != self.dictionary.language();
        if has_own_setting && let Some(rules) = &options.rules {
            records.add_notes(notes::about_rules(rules, engine.dictionary().language()));
        }

        if let Answer::Solve(solved) = &answer {
            records.add_notes(notes::about_a_search(&solved.grid, &solved.rules, options.through));
            if request.command()? == Command::Record {
                let origin = Origin { line, request: Some(request) };
                records.write_solution(
                    origin,
                    &solved.grid,
                    &solved.dictionary,
                    &solved.solution,
                    &solved.view,
                );
                return Ok(());
            }
        }
        records.write_reply(line, request, &answer);
        Ok(())
    }
}
