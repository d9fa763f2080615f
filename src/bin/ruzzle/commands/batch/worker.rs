//! Solves the lines of one chunk, on one thread.

use anyhow::Result;
use ruzzle::answer::{Answer, Request, View};
use ruzzle::internal::host::notes;
use ruzzle::internal::{Command, is_a_heading_of_grids};
use ruzzle::{Cause, Dictionary, Grid, GridParser, Options, Query};

use super::chunks::Chunk;
use super::engines::{DictionaryCache, Engines};
use super::format::Format;
use super::record::{Origin, Records};
use crate::options::Context;

const ONE_GRID_ON_A_LINE: &str = "each line is a grid of its own, so a line of four tiles is a 2x2; \
    for one grid with a row on each line, use `ruzzle solve --file`";
/// A line with more tiles than this is more likely a whole grid with a typo.
const WIDEST_ROW: usize = 7;

pub(super) struct Worker {
    engines: Engines,
    /// The options from the flags, which are also the defaults of requests.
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
    has_noted_a_grid: bool,
}

impl Worker {
    pub fn new(context: &Context, format: Format, cache: DictionaryCache) -> Result<Self> {
        let mut shown = context.options.clone();
        format.ask_for_its_columns(&mut shown);
        let view = View::of(&shown);
        let mut query = context.query.clone();
        view.limit(&mut query);
        Ok(Self {
            engines: Engines::new(context.engine()?, cache),
            options: context.options.clone(),
            dictionary: context.dictionary.clone(),
            query,
            view,
            parser: context.parser(),
            grids: Vec::new(),
            lines: Vec::new(),
            spare: Vec::new(),
            has_noted_a_grid: false,
        })
    }

    /// A line that fails gets an error for its record. This itself fails only if there is no solver.
    pub fn work(&mut self, chunk: &Chunk, records: &mut Records) -> Result<()> {
        let mut is_first_line = chunk.is_first;
        chunk.for_each_line(|line, text| {
            let origin = Origin { line, request: None };
            let may_be_heading = std::mem::take(&mut is_first_line);
            let outcome = match text {
                Ok(text) if may_be_heading && is_a_heading_of_grids(text) => {
                    records.add_notes(vec![format!("skipped line {line}, `{text}`, as a header")]);
                    Ok(())
                }
                Ok(text) if text.starts_with('{') => {
                    self.solve_pending(records)?;
                    self.answer_line(line, text, records)
                }
                Ok(text) => self.add_grid(line, text, records),
                Err(error) => Err(error),
            };
            if outcome.is_err() || self.grids.len() == self.query.detail.grids_per_call() {
                self.solve_pending(records)?;
            }
            if let Err(error) = outcome {
                records.write_error(origin, &error);
            }
            Ok(())
        })?;
        self.solve_pending(records)
    }

    #[inline]
    fn add_grid(&mut self, line: u64, text: &str, records: &mut Records) -> Result<()> {
        let grid = match self.spare.pop() {
            Some(spare) => self.parser.parse_reusing(text, spare),
            None => self.parser.parse(text),
        };
        if self.may_be_a_row(text, &grid) {
            records.add_notes(vec![ONE_GRID_ON_A_LINE.into()]);
        }
        let mut grid = grid?;
        self.options.add_bonuses(&mut grid)?;
        self.grids.push(grid);
        self.lines.push(line);
        Ok(())
    }

    /// Whether a line looks like one row of a larger grid: four tiles, or a few that fill no square.
    #[inline]
    fn may_be_a_row(&self, text: &str, grid: &ruzzle::Result<Grid>) -> bool {
        match grid {
            Ok(grid) => {
                let is_2x2 = grid.size().rows() == 2 && grid.size().cols() == 2;
                let has_rows = || text.contains('/') || text.split([' ', ',']).count() == 2;
                is_2x2 && self.options.size.is_none() && !has_rows()
            }
            Err(error) => matches!(error.exact_cause(), Cause::NotSquare { tiles: ..=WIDEST_ROW }),
        }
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
                    // With no cell to pass through, every grid that has a note has the same one.
                    if !self.has_noted_a_grid || self.query.through.is_some() {
                        let notes =
                            notes::about_a_search(grid, &self.query.rules, self.query.through);
                        self.has_noted_a_grid |= !notes.is_empty();
                        records.add_notes(notes);
                    }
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

        if let Answer::Puzzle(_) = answer {
            records.add_notes(Vec::from_iter(notes::about_puzzles(engine.dictionary(), &options)));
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
