//! The page that shows a grid's words one at a time.

mod rejections;
mod view;

use std::time::Duration;

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ruzzle::game::Queue;
use ruzzle::{Grid, GridParser, Position, Query, Size, Solver};

use super::canvas::Message;
use super::input::{Input, direction};
use super::next::Next;
use super::pasted;
use super::session::Session;
use super::stopwatch::Stopwatch;
use rejections::Rejections;
use view::View;

/// What lasts from one grid to the next.
pub struct FollowPage {
    pub solver: Box<dyn Solver>,
    pub query: Query,
    pub stopwatch: Stopwatch,
    pub time: Duration,
    queue: Queue,
    /// The size of the grid that the queue's paths are on.
    size: Size,
    rejections: Rejections,
    message: Message,
}

impl FollowPage {
    pub fn new(solver: Box<dyn Solver>, query: Query, time: Duration) -> Self {
        Self {
            solver,
            query,
            time,
            stopwatch: Stopwatch::default(),
            queue: Queue::default(),
            size: Size::default(),
            rejections: Rejections::default(),
            message: Message::None,
        }
    }

    /// Forgets the words taken and the time, and keeps `common`.
    pub fn start_afresh(&mut self) {
        self.stopwatch = Stopwatch::default();
        self.forget_words();
    }

    fn forget_words(&mut self) {
        self.queue = Queue::default();
        self.rejections = Rejections::default();
        self.query.through = None;
    }

    /// The words taken on this grid before it was last edited stay taken, unless its size changed.
    pub fn run(&mut self, session: &mut Session, grid: &Grid, parser: &GridParser) -> Result<Next> {
        self.stopwatch.run();
        if self.size != grid.size() {
            self.size = grid.size();
            self.forget_words();
        }
        if !self.search(session, grid, self.query.clone())? {
            return Ok(Next::Edit(std::mem::take(&mut self.message)));
        }
        loop {
            self.view().draw(session, grid)?;
            let mut query = self.query.clone();
            let input = match session.next(self.stopwatch.next_tick(self.time))? {
                Input::Paste(text) | Input::Burst(text) => {
                    Input::Screenshot(pasted::load(parser, &text))
                }
                input => input.into_command(),
            };
            if matches!(input, Input::Key(_) | Input::Press(_)) {
                self.message = Message::None;
            }
            match input {
                Input::Key(key) if query.through.is_some() && direction(key).is_some() => {
                    if let Some(at) = query.through
                        && let Some((down, right)) = direction(key)
                    {
                        query.through = Some(grid.size().step(at, down, right));
                    }
                }
                Input::Key(KeyCode::Char(' ') | KeyCode::Enter) => self.queue.take(),
                Input::Key(KeyCode::Char('s') | KeyCode::Right | KeyCode::Down) => {
                    self.queue.skip()
                }
                Input::Key(
                    KeyCode::Char('b') | KeyCode::Left | KeyCode::Up | KeyCode::Backspace,
                ) => self.queue.back(),
                Input::Key(KeyCode::Char('x')) => self.reject()?,
                Input::Key(KeyCode::Char('u')) => self.undo()?,
                Input::Key(KeyCode::Char('c')) => query.common = !query.common,
                Input::Key(KeyCode::Char('t')) if query.through.is_some() => query.through = None,
                Input::Key(KeyCode::Char('t')) => query.through = Some(richest_cell(grid)),
                Input::Press(at) if query.through == Some(at) => query.through = None,
                Input::Press(at) => query.through = Some(at),
                Input::Key(KeyCode::Char('r')) => {
                    self.stopwatch = Stopwatch::default();
                    self.stopwatch.run();
                }
                Input::Key(KeyCode::Char('n')) => return Ok(Next::NewGrid),
                Input::Key(KeyCode::Char('e')) => return Ok(Next::Edit(Message::None)),
                Input::Key(KeyCode::Char('q') | KeyCode::Esc) => return Ok(Next::Quit),
                // A second screenshot of this round must not start it again.
                Input::Screenshot(Ok(loaded)) if loaded.grid != *grid => {
                    return Ok(Next::Load(loaded));
                }
                Input::Screenshot(Err(error)) => self.message = error.into(),
                _ => {}
            }
            if (query.common, query.through) != (self.query.common, self.query.through) {
                self.search(session, grid, query)?;
            }
        }
    }

    /// Fills the queue for a new query. If that search fails, it says why and keeps the old one.
    fn search(&mut self, session: &mut Session, grid: &Grid, query: Query) -> Result<bool> {
        // Only blanks make a search long enough to see.
        if grid.cells().any(|cell| cell.is_blank()) {
            view::draw_searching(session, grid)?;
        }
        let solver = &mut *self.solver;
        match session.search(&query, |query| solver.solve(grid, query))? {
            Ok(solution) => {
                self.queue.fill(solution);
                self.query = query;
                return Ok(true);
            }
            Err(error) => self.message = anyhow::Error::from(error).into(),
        }
        Ok(false)
    }

    fn reject(&mut self) -> Result<()> {
        if let Some(word) = self.queue.reject() {
            self.message = self.rejections.add(&word.text, &mut self.solver)?;
        }
        Ok(())
    }

    fn undo(&mut self) -> Result<()> {
        self.message = match self.queue.undo_rejection() {
            Some(word) => self.rejections.undo(&word.text, &mut self.solver)?,
            None => Message::Plain("No word of this grid has been rejected.".into()),
        };
        Ok(())
    }

    fn view(&self) -> View<'_> {
        View {
            queue: &self.queue,
            query: &self.query,
            lexicon: self.solver.dictionary().lexicon(),
            time_left: self.time.saturating_sub(self.stopwatch.elapsed()),
            message: &self.message,
        }
    }
}

/// Where a player is likeliest to want words through.
fn richest_cell(grid: &Grid) -> Position {
    let worth =
        |cell: &ruzzle::Cell| (cell.bonus().map_or(1, |bonus| bonus.word_factor()), cell.points());
    grid.cells().max_by_key(worth).map(|cell| cell.position()).unwrap_or_default()
}
