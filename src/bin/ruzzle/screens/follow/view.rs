//! Draws the word to swipe now, and those that follow it.

use std::time::Duration;

use anyhow::Result;
use ratatui::text::{Line, Span};
use ruzzle::game::Queue;
use ruzzle::internal::game::QueuedWord;
use ruzzle::internal::report::number::{counted, grouped, totals};
use ruzzle::{Grid, Lexicon, Query};

use crate::screens::board::Marks;
use crate::screens::canvas::{KeyHelp, Message, Page};
use crate::screens::session::Session;
use crate::screens::stopwatch::countdown;
use crate::screens::theme::{FAINT, STRONG, Theme};
use crate::screens::words;

pub(super) struct View<'a> {
    pub queue: &'a Queue,
    pub query: &'a Query,
    pub lexicon: Lexicon,
    pub time_left: Duration,
    pub message: &'a Message,
}

impl View<'_> {
    fn keys(&self) -> [KeyHelp<'static>; 13] {
        [
            ("Space", "done, next"),
            ("s", "skip"),
            ("b", "back"),
            ("x", "reject"),
            ("u", "undo"),
            ("c", if self.query.common { "all words" } else { "common only" }),
            ("g", "play it"),
            (
                "t",
                if self.query.through.is_some() {
                    "any cell (←↑↓→)"
                } else {
                    "through a cell"
                },
            ),
            ("n", "new grid"),
            ("e", "edit"),
            ("r", "reset clock"),
            ("p", "last grid"),
            ("q", "quit"),
        ]
    }

    pub fn draw(&self, session: &mut Session, grid: &Grid) -> Result<bool> {
        let queue = self.queue;
        let theme = session.theme;
        let (one, many) =
            if self.query.common { ("common word", "common words") } else { ("word", "words") };
        let through = self.query.through.map(|at| format!(" through {at}")).unwrap_or_default();
        let taken = format!("Taken: {}", totals(queue.taken().count(), Some(queue.points())));
        let current = queue.waiting().next();
        let lexicon = &self.lexicon;
        let about = match (self.message, current) {
            (Message::None, Some(word)) => Message::Plain(words::about(&word.text, lexicon)),
            (message, _) => message.clone(),
        };
        let page = Page {
            title: format!("{}{through}", counted(queue.waiting().len() as u64, one, many)),
            status: Line::from_iter([taken.into(), countdown(self.time_left, theme)]),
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
                        lexicon,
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

pub(super) fn draw_searching(session: &mut Session, grid: &Grid) -> Result<bool> {
    let page = Page {
        title: String::new(),
        status: Line::default(),
        size: grid.size(),
        message: &Message::Plain("Searching…".into()),
        keys: &[("Ctrl-C", "quit")],
    };
    session.draw(page, |canvas| canvas.board(grid, &Marks::default()))
}
