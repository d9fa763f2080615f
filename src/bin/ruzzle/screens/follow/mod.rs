//! The page that shows a grid's words one at a time.

mod rejections;
mod round;
mod view;

use std::time::{Duration, Instant};

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;

use ruzzle::game::Editor;
use ruzzle::{Dictionary, Grid, GridParser, Order, Position, Query, Solver};

use super::canvas::Message;
use super::editor::EditorPage;
use super::input::{Input, direction};
use super::next::Next;
use super::pasted;
use super::session::Session;
use super::stopwatch::Stopwatch;
use crate::input::grid_file::Contents;
use round::Round;
use ruzzle::internal::host::pending::PendingWrites;
use view::View;

/// A second `x` this soon is a slip, or a held key: its word has not been read yet.
const TIME_TO_READ_A_WORD: Duration = Duration::from_millis(400);

/// What lasts from one grid to the next.
pub struct FollowPage {
    solver: Box<dyn Solver>,
    query: Query,
    order: Order,
    time: Duration,
    round: Round,
    /// The round that the last other grid ended.
    previous: Option<Round>,
    /// The clock from before `r`, until another key is pressed.
    clock_to_restore: Option<Stopwatch>,
    /// When `x` was pressed, if that was the last key.
    rejected_at: Option<Instant>,
    message: Message,
}

impl FollowPage {
    pub fn new(solver: Box<dyn Solver>, query: Query, order: Order, time: Duration) -> Self {
        Self {
            solver,
            query,
            order,
            time,
            round: Round::default(),
            previous: None,
            clock_to_restore: None,
            rejected_at: None,
            message: Message::None,
        }
    }

    /// The editor's page, with this one's solver and clock.
    pub fn editor_page<'a>(
        &'a mut self,
        editor: &'a mut Editor,
        parser: &'a GridParser,
        message: Message,
    ) -> EditorPage<'a> {
        let latest_round = self
            .round
            .grid
            .as_ref()
            .or(self.previous.as_ref().and_then(|round| round.grid.as_ref()));
        EditorPage {
            editor,
            parser,
            solver: &mut *self.solver,
            query: &self.query,
            clock: Some((&mut self.round.stopwatch, self.time)),
            way_back: latest_round.cloned(),
            message,
        }
    }

    /// Goes on with another language or other rules. The rounds keep their clocks.
    pub fn switch_to(&mut self, solver: Box<dyn Solver>, query: &Query) {
        self.solver = solver;
        self.query.rules = query.rules.clone();
        self.query.common &= self.solver.dictionary().lexicon().check_has_frequencies().is_ok();
    }

    /// Shows a message until the next key.
    pub fn say(&mut self, message: Message) {
        self.message = message;
    }

    /// With the rejections so far.
    pub fn dictionary(&self) -> &Dictionary {
        self.solver.dictionary()
    }

    pub fn is_common_only(&self) -> bool {
        self.query.common
    }

    /// Starts a round that has no grid yet. The last one can still be gone back to.
    pub fn set_round_aside(&mut self) {
        let round = std::mem::take(&mut self.round);
        if round.grid.is_some() {
            self.previous = Some(round);
        }
        self.query.through = None;
    }

    /// Goes on with the round that `grid` belongs to, or else starts one.
    pub fn choose_round(&mut self, grid: &Grid) {
        if self.round.is_on(grid) {
            return;
        }
        let resumed = self.previous.take_if(|round| round.is_on(grid));
        if self.round.grid.is_some() {
            self.set_round_aside();
        }
        if let Some(round) = resumed {
            self.round = round;
        }
    }

    pub fn run(&mut self, session: &mut Session, grid: &Grid, parser: &GridParser) -> Result<Next> {
        self.choose_round(grid);
        self.round.play_on(grid);
        self.clock_to_restore = None;
        if !self.search(session, grid, self.query.clone())? {
            return Ok(Next::Edit(std::mem::take(&mut self.message)));
        }
        loop {
            self.view().draw(session, grid)?;
            let mut query = self.query.clone();
            let input = session.next(self.round.stopwatch.next_tick(self.time))?.into_command();
            if matches!(input, Input::Key(_) | Input::Press(_)) {
                if !matches!(input, Input::Key(KeyCode::Char('x'))) {
                    self.rejected_at = None;
                    self.message = Message::None;
                }
                if !matches!(input, Input::Key(KeyCode::Char('r' | 'u'))) {
                    self.clock_to_restore = None;
                }
            }
            match input {
                Input::Key(key) if query.through.is_some() && direction(key).is_some() => {
                    if let Some(at) = query.through
                        && let Some((down, right)) = direction(key)
                    {
                        query.through = Some(grid.size().step(at, down, right));
                    }
                }
                Input::Key(KeyCode::Char(' ') | KeyCode::Enter) => self.round.queue.take(),
                Input::Key(KeyCode::Char('s') | KeyCode::Right | KeyCode::Down) => {
                    self.round.queue.skip()
                }
                Input::Key(
                    KeyCode::Char('b') | KeyCode::Left | KeyCode::Up | KeyCode::Backspace,
                ) => self.round.queue.back(),
                Input::Key(KeyCode::Char('x')) => self.reject(&mut session.writes)?,
                Input::Key(KeyCode::Char('u')) => self.undo(&mut session.writes)?,
                Input::Key(KeyCode::Char('c')) => query.common = !query.common,
                Input::Key(KeyCode::Char('t')) if query.through.is_some() => query.through = None,
                Input::Key(KeyCode::Char('t')) => query.through = Some(richest_cell(grid)),
                Input::Press(at) if query.through == Some(at) => query.through = None,
                Input::Press(at) => query.through = Some(at),
                Input::Key(KeyCode::Char('r')) => self.reset_clock(),
                Input::Key(KeyCode::Char('p')) => {
                    match self.previous.as_ref().and_then(|round| round.grid.clone()) {
                        Some(grid) => return Ok(Next::Follow(grid)),
                        None => {
                            self.message =
                                Message::Plain("There was no grid before this one.".into())
                        }
                    }
                }
                Input::Key(KeyCode::Char('g')) => return Ok(Next::Play(grid.clone())),
                Input::Key(KeyCode::Char('n')) => return Ok(Next::NewGrid),
                Input::Key(KeyCode::Char('e')) => return Ok(Next::Edit(Message::None)),
                Input::Key(KeyCode::Char('q') | KeyCode::Esc) => return Ok(Next::Quit),
                Input::Paste(text) | Input::Burst(text) => match pasted::load(parser, &text) {
                    Ok(Contents::Text(loaded)) => return Ok(Next::Load(loaded)),
                    Ok(Contents::Picture(scan)) => return Ok(Next::Picture(scan)),
                    Err(error) => self.message = error.into(),
                },
                Input::Screenshot(Ok(scan)) => return Ok(Next::Picture(scan)),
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
                self.round.queue.fill(solution, self.order);
                self.round.queue.rescore(grid, self.solver.dictionary(), &query)?;
                self.query = query;
                return Ok(true);
            }
            Err(error) => self.message = anyhow::Error::from(error).into(),
        }
        Ok(false)
    }

    fn reset_clock(&mut self) {
        let old = std::mem::take(&mut self.round.stopwatch);
        self.clock_to_restore.get_or_insert(old);
        self.round.stopwatch.run();
        self.message = Message::Plain("The clock starts again; u undoes that.".into());
    }

    fn reject(&mut self, writes: &mut PendingWrites) -> Result<()> {
        let last = self.rejected_at.replace(Instant::now());
        if last.is_some_and(|last| last.elapsed() < TIME_TO_READ_A_WORD) {
            return Ok(());
        }
        if let Some(word) = self.round.queue.reject() {
            self.message = self.round.rejections.add(&word.text, &mut self.solver, writes)?;
        }
        Ok(())
    }

    fn undo(&mut self, writes: &mut PendingWrites) -> Result<()> {
        if let Some(stopwatch) = self.clock_to_restore.take() {
            self.round.stopwatch = stopwatch;
            self.message = Message::Good("The clock is as it was.".into());
            return Ok(());
        }
        if let Some(language) = self.round.rejections.last_language()
            && language.code() != self.dictionary().language().code()
        {
            let advice = format!("To undo the last rejection, go back to {}.", language.name());
            self.message = Message::Plain(advice);
            return Ok(());
        }
        self.message = match self.round.queue.undo_rejection() {
            Some(word) => self.round.rejections.undo(&word.text, &mut self.solver, writes)?,
            None => Message::Plain("No word of this grid has been rejected.".into()),
        };
        Ok(())
    }

    fn view(&self) -> View<'_> {
        View {
            queue: &self.round.queue,
            query: &self.query,
            lexicon: self.solver.dictionary().lexicon(),
            time_left: self.time.saturating_sub(self.round.stopwatch.elapsed()),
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
