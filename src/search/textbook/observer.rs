//! The hooks by which a search is traced. With no observer they are empty, and compile to nothing.

use std::cell::RefCell;
use std::ops::ControlFlow;

use super::event::Event;
use crate::error::{Cause, Error, ErrorKind, Result};
use crate::grid::{Grid, Position};
use crate::language::Letter;
use crate::search::cells::CellId;
use crate::tile::character;

pub(super) enum Refusal {
    NoWord,
    TooLong,
}

/// Each hook has a path's cells and its letters.
pub(super) trait Observer: Copy {
    fn deepen(self, _limit: usize) {}

    fn wait(self, _: &[CellId], _: &[Letter]) {}

    /// An error stops the search.
    fn visit(
        self,
        _: &[CellId],
        _: &[Letter],
        _waiting: usize,
        _sought: Option<&[Letter]>,
    ) -> Result<()> {
        Ok(())
    }

    fn word(self, _: &[CellId], _: &[Letter], _score: u64) {}

    /// The path is the one that could not go on to `next`.
    fn refuse(self, _: &[CellId], _: &[Letter], _next: CellId, _: Refusal) {}
}

#[derive(Clone, Copy)]
pub(super) struct Nobody;

impl Observer for Nobody {}

/// Turns the hooks into [`Event`]s.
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

    fn path(&self, cells: &[CellId]) -> Vec<Position> {
        cells.iter().map(|&cell| self.grid.size().position(cell.into())).collect()
    }

    fn text(&self, letters: &[Letter]) -> String {
        letters.iter().map(|&letter| character(letter, self.grid.language())).collect()
    }

    fn tell(&mut self, event: Event) {
        if !self.has_stopped_listening {
            self.has_stopped_listening = (self.listen)(event).is_break();
        }
    }
}

impl Observer for &RefCell<Recorder<'_>> {
    fn deepen(self, limit: usize) {
        let mut recorder = self.borrow_mut();
        recorder.limit = limit;
        recorder.tell(Event::Deepen { limit });
    }

    fn wait(self, cells: &[CellId], letters: &[Letter]) {
        let mut recorder = self.borrow_mut();
        // Iterative deepening looks past its limit only to learn whether it needs another round.
        if cells.len() <= recorder.limit {
            let path = &recorder.path(cells);
            let text = &recorder.text(letters);
            recorder.tell(Event::Wait { path, text });
        }
    }

    fn visit(
        self,
        cells: &[CellId],
        letters: &[Letter],
        frontier: usize,
        sought: Option<&[Letter]>,
    ) -> Result<()> {
        let mut recorder = self.borrow_mut();
        if recorder.visits == recorder.most_visits || recorder.has_stopped_listening {
            recorder.was_cut_short = true;
            return Err(Error::new(
                ErrorKind::Cancelled,
                Cause::Cancelled,
                "the trace was cut short",
            ));
        }
        recorder.visits += 1;
        let path = &recorder.path(cells);
        let text = &recorder.text(letters);
        let sought = sought.map(|word| recorder.text(word));
        recorder.tell(Event::Visit { path, text, frontier, sought: sought.as_deref() });
        Ok(())
    }

    fn word(self, cells: &[CellId], letters: &[Letter], score: u64) {
        let mut recorder = self.borrow_mut();
        let path = &recorder.path(cells);
        let text = &recorder.text(letters);
        recorder.tell(Event::Word { path, text, score });
    }

    fn refuse(self, cells: &[CellId], letters: &[Letter], next: CellId, why: Refusal) {
        let mut recorder = self.borrow_mut();
        let letters = [letters, recorder.grid.tiles()[usize::from(next)].letters()].concat();
        let path = &recorder.path(&[cells, &[next]].concat());
        let text = &recorder.text(&letters);
        recorder.tell(match why {
            Refusal::NoWord => Event::Prune { path, text },
            Refusal::TooLong => Event::TooLong { path, text },
        });
    }
}
