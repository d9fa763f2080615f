//! A page of lists side by side, in each of which one item is chosen.

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::text::{Line, Span};
use ruzzle::Size;
use ruzzle::internal::report::output::safe;

use super::canvas::{Message, Page};
use super::input::Input;
use super::session::Session;
use super::theme::{FAINT, STRONG, Theme};

const COLUMN_WIDTH: usize = 19;

pub(super) struct Column {
    pub heading: &'static str,
    pub items: Vec<String>,
    pub chosen: usize,
}

pub(super) struct Menu<'a> {
    pub title: &'a str,
    pub message: Message,
    pub columns: &'a mut [Column],
}

impl Menu<'_> {
    /// Tells whether the user confirmed what is chosen.
    pub fn run(self, session: &mut Session) -> Result<bool> {
        let keys = [("↑↓", "choose"), ("←→", "other list"), ("Enter", "use it"), ("Esc", "cancel")];
        let mut focus = 0;
        loop {
            let page = Page {
                title: self.title.into(),
                status: Line::default(),
                size: Size::default(),
                message: &self.message,
                keys: &keys,
            };
            let lines = self.lines(focus, session.theme);
            session.draw(page, |canvas| canvas.centred(lines))?;
            let count = self.columns.len();
            let Column { items, chosen, .. } = &mut self.columns[focus];
            match session.next_input(None)? {
                Input::Key(KeyCode::Enter) => return Ok(true),
                Input::Key(KeyCode::Esc) => return Ok(false),
                Input::Key(KeyCode::Down) => *chosen = (*chosen + 1) % items.len(),
                Input::Key(KeyCode::Up) => *chosen = (*chosen + items.len() - 1) % items.len(),
                Input::Key(KeyCode::Right | KeyCode::Tab) => focus = (focus + 1) % count,
                Input::Key(KeyCode::Left) => focus = (focus + count - 1) % count,
                _ => {}
            }
        }
    }

    fn lines(&self, focus: usize, theme: Theme) -> Vec<Line<'static>> {
        let padded = |text: &str| format!("{:COLUMN_WIDTH$}", safe(text));
        let rows = self.columns.iter().map(|column| column.items.len()).max().unwrap_or_default();
        let mut lines = vec![Line::default(); rows + 1];
        for (index, column) in self.columns.iter().enumerate() {
            lines[0].push_span(Span::styled(padded(&format!("  {}", column.heading)), FAINT));
            for (row, line) in lines[1..].iter_mut().enumerate() {
                let item = column.items.get(row).map_or("", String::as_str);
                line.push_span(match (row == column.chosen, index == focus) {
                    (true, true) => Span::styled(padded(&format!("▶ {item}")), theme.lit()),
                    (true, false) => Span::styled(padded(&format!("• {item}")), STRONG),
                    (false, _) => Span::raw(padded(&format!("  {item}"))),
                });
            }
        }
        lines
    }
}
