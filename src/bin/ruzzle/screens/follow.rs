//! The page that shows a grid's words one at a time.

use std::time::Duration;

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::text::{Line, Span};
use ruzzle::game::{Queue, QueuedWord};
use ruzzle::{
    Algorithm, Correction, Corrections, Grid, GridParser, Lexicon, Position, Query, Size, Solver,
};

use super::board::Marks;
use super::canvas::{KeyHelp, Message, Page};
use super::input::{Input, direction};
use super::next::Next;
use super::session::Session;
use super::stopwatch::{Stopwatch, countdown};
use super::theme::{FAINT, STRONG, Theme};
use super::{pasted, words};
use crate::report::number::{counted, grouped, totals};
use crate::{corrections, environment};

/// What lasts from one grid to the next.
pub struct Helper {
    pub solver: Box<dyn Solver>,
    pub query: Query,
    pub stopwatch: Stopwatch,
    pub time: Duration,
    queue: Queue,
    /// The size of the grid that the queue's paths are on.
    size: Size,
    /// What each word that is rejected now was before, for undo.
    earlier_corrections: Vec<Option<Correction>>,
    message: Message,
}

impl Helper {
    pub fn new(solver: Box<dyn Solver>, query: Query, time: Duration) -> Self {
        let (stopwatch, queue, size, earlier_corrections, message) = Default::default();
        Self { solver, query, stopwatch, time, queue, size, earlier_corrections, message }
    }

    /// Forgets the words taken and the time, and keeps `common`.
    pub fn start_afresh(&mut self) {
        self.stopwatch = Stopwatch::default();
        self.forget_words();
    }

    fn forget_words(&mut self) {
        (self.queue, self.earlier_corrections, self.query.through) = Default::default();
    }

    /// The words taken on this grid before it was last edited stay taken, unless its size changed.
    pub fn follow(
        &mut self,
        session: &mut Session,
        grid: &Grid,
        parser: &GridParser,
    ) -> Result<Next> {
        self.stopwatch.run();
        if std::mem::replace(&mut self.size, grid.size()) != grid.size() {
            self.forget_words();
        }
        if !self.search(session, grid, self.query.clone())? {
            return Ok(Next::Edit(std::mem::take(&mut self.message)));
        }
        loop {
            self.draw(session, grid)?;
            let mut query = self.query.clone();
            let input = match session.next(self.stopwatch.next_tick(self.time))? {
                Input::Paste(text) => Input::Screenshot(pasted::load(parser, &text)),
                input => input.into_command(),
            };
            if matches!(input, Input::Key(_) | Input::Press(_)) {
                self.message = Message::None;
            }
            match input {
                Input::Key(key) if query.through.is_some() && direction(key).is_some() => {
                    query.through = query
                        .through
                        .zip(direction(key))
                        .map(|(at, (down, right))| grid.size().step(at, down, right));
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
                Input::Key(KeyCode::Char('t')) => {
                    query.through = query.through.xor(Some(richest_cell(grid)))
                }
                Input::Press(at) => query.through = Some(at).filter(|_| query.through != Some(at)),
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
        let searching = Message::Plain("Searching…".into());
        let page = Page {
            title: String::new(),
            status: Line::default(),
            size: grid.size(),
            message: &searching,
            keys: &[("Ctrl-C", "quit")],
        };
        // Only blanks make a search long enough to see.
        if grid.cells().any(|cell| cell.is_blank()) {
            session.draw(page, |canvas| canvas.board(grid, &Marks::default()))?;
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
        let Some(word) = self.queue.reject().map(|word| word.text.clone()) else { return Ok(()) };
        let earlier = self.correct(
            &word,
            Some(Correction::Reject),
            "is rejected from now on; u undoes that",
        )?;
        self.earlier_corrections.push(earlier);
        Ok(())
    }

    fn undo(&mut self) -> Result<()> {
        match self
            .queue
            .undo_rejection()
            .map(|word| word.text.clone())
            .zip(self.earlier_corrections.pop())
        {
            Some((word, earlier)) => self.correct(&word, earlier, "counts again").map(drop),
            None => {
                self.message = Message::Plain("No word of this grid has been rejected.".into());
                Ok(())
            }
        }
    }

    /// Saves a correction, and returns the one that it replaces. Saved or not, it holds until the end.
    fn correct(
        &mut self,
        word: &str,
        correction: Option<Correction>,
        outcome: &str,
    ) -> Result<Option<Correction>> {
        let dictionary = self.solver.dictionary().clone();
        let mut own = dictionary
            .corrections()
            .cloned()
            .unwrap_or_else(|| Corrections::new(dictionary.language()));
        let mut earlier = own.set(word, correction)?;
        let save =
            |saved: &mut Corrections| saved.set(word, correction).map(|before| earlier = before);
        self.message = match corrections::edit(dictionary.language(), save) {
            Ok(_) => Message::Good(format!("{word} {outcome}")),
            Err(error) => error.into(),
        };
        self.solver = environment::solver(Algorithm::Fast, &dictionary.with_corrections(own)?)?;
        Ok(earlier)
    }

    fn keys(&self) -> [KeyHelp<'static>; 11] {
        [
            ("Space", "done, next"),
            ("s", "skip"),
            ("b", "back"),
            ("x", "game rejected it"),
            ("u", "undo x"),
            ("q", "quit"),
            ("c", if self.query.common { "all words" } else { "common only" }),
            (
                "t",
                if self.query.through.is_some() {
                    "any cell (←↑↓→ move)"
                } else {
                    "through a cell"
                },
            ),
            ("n", "new grid"),
            ("e", "edit"),
            ("r", "reset clock"),
        ]
    }

    fn draw(&self, session: &mut Session, grid: &Grid) -> Result<bool> {
        let queue = &self.queue;
        let theme = session.theme;
        let (one, many) =
            if self.query.common { ("common word", "common words") } else { ("word", "words") };
        let through = self.query.through.map(|at| format!(" through {at}")).unwrap_or_default();
        let taken = format!("Taken: {}", totals(queue.taken().count(), Some(queue.points())));
        let current = queue.waiting().next();
        let lexicon = self.solver.dictionary().lexicon();
        let about = match (&self.message, current) {
            (Message::None, Some(word)) => Message::Plain(words::about(&word.text, &lexicon)),
            (message, _) => message.clone(),
        };
        let page = Page {
            title: format!("{}{through}", counted(queue.waiting().len() as u64, one, many)),
            status: Line::from_iter([
                taken.into(),
                countdown(self.time.saturating_sub(self.stopwatch.elapsed()), theme),
            ]),
            size: grid.size(),
            message: &about,
            keys: &self.keys(),
        };
        session.draw(page, |canvas| {
            let path = current.map_or(&[][..], |word| &word.path);
            canvas.board(
                grid,
                &Marks { path, fades: true, cursor: self.query.through, ..Marks::default() },
            );
            let (width, height) = canvas.panel_size();
            match current {
                Some(word) => {
                    canvas.banner(&word.text, theme.accent());
                    canvas.panel(list(
                        Vec::from_iter(queue.waiting().take(height + 1)),
                        &lexicon,
                        width,
                        theme,
                    ));
                }
                None => canvas.panel(vec![Line::styled("No words are left.", STRONG)]),
            }
        })
    }
}

/// A bracket down the side joins each family.
fn list<'a>(
    words: Vec<&QueuedWord>,
    lexicon: &Lexicon,
    width: usize,
    theme: Theme,
) -> Vec<Line<'a>> {
    let line = |(at, word): (usize, &&QueuedWord)| {
        let is_related =
            |other: usize| words.get(other).is_some_and(|other| word.is_related_to(other));
        let bracket = match (is_related(at.wrapping_sub(1)), is_related(at + 1)) {
            _ if at == 0 => "▶ ",
            (false, true) => "╭ ",
            (true, true) => "│ ",
            (true, false) => "╰ ",
            (false, false) => "╶ ",
        };
        let bracket = Span::styled(bracket, FAINT);
        let label = words::label(&word.text, lexicon);
        let line = words::row(vec![bracket, label], grouped(word.score), width);
        if at == 0 { words::selected(line, theme) } else { line }
    };
    words.iter().enumerate().map(line).collect()
}

/// Where a player is likeliest to want words through.
fn richest_cell(grid: &Grid) -> Position {
    let worth =
        |cell: &ruzzle::Cell| (cell.bonus().map_or(1, |bonus| bonus.word_factor()), cell.points());
    grid.cells().max_by_key(worth).map(|cell| cell.position()).unwrap_or_default()
}
