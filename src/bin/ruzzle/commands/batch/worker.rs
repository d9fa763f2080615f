//! Solves the lines of one chunk, on one thread.

use anyhow::Result;
use ruzzle::answer::{Request, View};
use ruzzle::{Detail, Grid, GridParser, Options, Query, Solver};

use super::chunks::Chunk;
use super::record::{Origin, Records};
use crate::environment;
use crate::options::Context;

pub(super) struct Worker {
    solver: Box<dyn Solver>,
    options: Options,
    query: Query,
    view: View,
    parser: GridParser,
    /// The grids that are read and not yet solved, and their line numbers.
    grids: Vec<Grid>,
    lines: Vec<u64>,
    spare: Vec<Grid>,
}

impl Worker {
    pub fn new(context: &Context) -> Result<Self> {
        let view = View::of(&context.options);
        let mut query = context.query.clone();
        view.limit(&mut query);
        Ok(Self {
            solver: environment::solver(
                context.options.algorithm.unwrap_or_default(),
                &context.dictionary,
            )?,
            parser: context.parser(),
            options: context.options.clone(),
            query,
            view,
            grids: Vec::new(),
            lines: Vec::new(),
            spare: Vec::new(),
        })
    }

    pub fn work(&mut self, chunk: &Chunk, records: &mut Records) {
        let language = self.solver.dictionary().language().clone();
        chunk.for_each_line(language.code(), |line, text| {
            let outcome = text.and_then(|text| match text.starts_with('{') {
                true => self.answer_request(line, text, records),
                false => self.add_grid(line, text, records),
            });
            if let Err(error) = outcome {
                self.solve_pending(records);
                records.write_error(Origin { line, request: None }, &error);
            }
        });
        self.solve_pending(records);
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
    fn add_grid(&mut self, line: u64, text: &str, records: &mut Records) -> Result<()> {
        let mut grid = match self.spare.pop() {
            Some(spare) => self.parser.parse_reusing(text, spare)?,
            None => self.parser.parse(text)?,
        };
        self.options.add_bonuses(&mut grid)?;
        self.grids.push(grid);
        self.lines.push(line);
        if self.grids.len() == self.grids_per_call() {
            self.solve_pending(records);
        }
        Ok(())
    }

    fn solve_pending(&mut self, records: &mut Records) {
        let solutions = self.solver.solve_many(&self.grids, &self.query);
        for ((grid, line), solution) in self.grids.iter().zip(self.lines.drain(..)).zip(solutions) {
            let origin = Origin { line, request: None };
            match solution {
                Ok(solution) => {
                    records.write_solution(origin, grid, &self.query, solution, &self.view)
                }
                Err(error) => records.write_error(origin, &error.into()),
            }
        }
        self.spare.append(&mut self.grids);
    }

    /// Fails only if the text is not JSON. Any later failure is answered with the request's id.
    fn answer_request(&mut self, line: u64, text: &str, records: &mut Records) -> Result<()> {
        let request = Request::parse(text)?;
        self.solve_pending(records);
        let origin = Origin { line, request: Some(&request) };
        let mut solve = || {
            let (mut query, mut view) = (self.query.clone(), self.view.clone());
            request.apply(&mut query, &mut view)?;
            records.check_can_answer(&request, &view)?;
            let mut options = self.options.clone();
            options.rules = Some(query.rules.clone());
            let parser = options.parser(self.solver.dictionary().language());
            let mut grid = request.grid(&parser)?;
            self.options.add_bonuses(&mut grid)?;
            let solution = self.solver.solve(&grid, &query)?;
            records.write_solution(origin, &grid, &query, solution, &view);
            anyhow::Ok(())
        };
        if let Err(error) = solve() {
            records.write_error(origin, &error);
        }
        Ok(())
    }
}
