//! Tells a trace's listener what a search does, and stops the search when the trace has had enough.

use std::ops::ControlFlow;

use super::event::Event;
use crate::error::{Cause, Error, ErrorKind, Result};
use crate::model::grid::{Grid, Position};
use crate::model::language::Letter;
use crate::model::tile::character;
use crate::search::cells::CellId;

pub(super) struct Recorder<'a> {
    grid: &'a Grid,
    listen: &'a mut dyn FnMut(Event) -> ControlFlow<()>,
    most_visits: u64,
    limit: usize,
    has_stopped_listening: bool,
    pub visits: u64,
    pub was_cut_short: bool,
}

impl<'a> Recorder<'a> {
    pub fn new(
        grid: &'a Grid,
        most_visits: u64,
        listen: &'a mut dyn FnMut(Event) -> ControlFlow<()>,
    ) -> Self {
        Self {
            grid,
            listen,
            most_visits,
            limit: usize::MAX,
            has_stopped_listening: false,
            visits: 0,
            was_cut_short: false,
        }
    }

    pub fn deepen(&mut self, limit: usize) {
        self.limit = limit;
        self.tell(Event::Deepen { limit });
    }

    /// An error stops the search.
    pub fn visit(
        &mut self,
        cells: &[CellId],
        letters: &[Letter],
        frontier: usize,
        sought: Option<&[Letter]>,
    ) -> Result<()> {
        if self.visits == self.most_visits || self.has_stopped_listening {
            self.was_cut_short = true;
            return Err(Error::new(
                ErrorKind::Cancelled,
                Cause::Cancelled,
                "the trace was cut short",
            ));
        }
        self.visits += 1;
        let path = &self.path(cells);
        let sought = sought.map(|word| text(self.grid, word));
        let text = &text(self.grid, letters);
        self.tell(Event::Visit { path, text, frontier, sought: sought.as_deref() });
        Ok(())
    }

    /// `event` gets the path's cells and its text.
    pub fn tell_of(
        &mut self,
        cells: &[CellId],
        letters: &[Letter],
        event: impl for<'e> FnOnce(&'e [Position], &'e str) -> Event<'e>,
    ) {
        let path = self.path(cells);
        let text = text(self.grid, letters);
        match event(&path, &text) {
            // Iterative deepening looks past its limit only to learn whether it needs another round.
            Event::Wait { .. } | Event::Priority { .. } | Event::Cost { .. }
                if cells.len() > self.limit => {}
            event => self.tell(event),
        }
    }

    fn path(&self, cells: &[CellId]) -> Vec<Position> {
        cells.iter().map(|&cell| self.grid.size().position(cell.into())).collect()
    }

    fn tell(&mut self, event: Event) {
        if !self.has_stopped_listening {
            self.has_stopped_listening = (self.listen)(event).is_break();
        }
    }
}

pub(super) fn text(grid: &Grid, letters: &[Letter]) -> String {
    letters.iter().map(|&letter| character(letter, grid.language())).collect()
}
