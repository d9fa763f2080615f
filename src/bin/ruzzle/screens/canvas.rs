//! The frame that every page has: a title and a status on top, a word in large letters, the board
//! with a panel beside it, and then a message and the keys.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size as Room};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Clear, Paragraph, Widget, Wrap};
use ruzzle::internal::report::output::safe;
use ruzzle::internal::report::setting::game_played;
use ruzzle::{Grid, Size};

use super::board::{Board, FULL_TILE_HEIGHT, Marks};
use super::font;
use super::setting::Setting;
use super::theme::{FAINT, STRONG, Theme};
use crate::console::status::Failure;

const PANEL_WIDTH: (u16, u16) = (27, 34);
const PANEL_GAP: u16 = 4;
const BANNER_ROWS: u16 = font::HEIGHT + 1;
const NARROWEST: u16 = 60;
const FEWEST_BODY_ROWS: u16 = 11;
/// The title, the language and rules, and the message.
const FIXED_ROWS: u16 = 3;
const FEWEST_KEY_ROWS: u16 = 2;
/// The rows that the keys of `live` take in the narrowest window. Every page asks for as many, so
/// that a window which is large enough for one page is large enough for the next.
const RESERVED_KEY_ROWS: u16 = 3;

/// A line for the user, above the keys.
#[derive(Clone, Default)]
pub enum Message {
    #[default]
    None,
    Plain(String),
    Good(String),
    Bad(String),
}

impl From<ruzzle::Error> for Message {
    fn from(error: ruzzle::Error) -> Self {
        anyhow::Error::from(error).into()
    }
}

impl From<anyhow::Error> for Message {
    fn from(error: anyhow::Error) -> Self {
        Self::Bad(Failure::of(&error).message)
    }
}

/// A key as it is named on the screen, and what it does.
pub type KeyHelp<'a> = (&'a str, &'a str);

/// What surrounds a page's own drawing.
pub struct Page<'a> {
    pub title: String,
    pub status: Line<'a>,
    pub size: Size,
    pub message: &'a Message,
    pub keys: &'a [KeyHelp<'a>],
}

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    theme: Theme,
    body: Rect,
    banner: Option<Rect>,
    pub(super) board: Board,
    panel: Rect,
}

impl<'a> Canvas<'a> {
    /// Draws the frame. If the window is too small, it says so and returns `None`.
    pub(super) fn frame(
        buffer: &'a mut Buffer,
        theme: Theme,
        page: Page,
        setting: Option<&Setting>,
    ) -> Option<Self> {
        let area = buffer.area.inner(Margin::new(1, 0));
        let keys = key_lines(page.keys, area.width, theme);
        let needed = smallest_window(page.size);
        let room_for_keys = RESERVED_KEY_ROWS + buffer.area.height.saturating_sub(needed.height);
        let key_rows = (keys.len() as u16).clamp(FEWEST_KEY_ROWS, room_for_keys);
        let rows = [
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(1),
            Constraint::Length(1),
            Constraint::Length(key_rows),
        ];
        let [top, body, under_body, message, bottom] = Layout::vertical(rows).areas(area);

        let is_large_enough =
            buffer.area.width >= needed.width && buffer.area.height >= needed.height;
        let arranged = if is_large_enough { arrange(page.size, body) } else { None };
        let Some((banner, board, panel)) = arranged else {
            say_too_small(buffer, page.size, keys);
            return None;
        };
        let name = Span::styled(" ruzzle ", theme.lit().patch(STRONG));
        Line::from_iter([name, Span::styled(format!(" {}", page.title), STRONG)])
            .render(top, buffer);
        page.status.right_aligned().render(top, buffer);
        if let Some(Setting { language, rules, .. }) = setting {
            let names = Span::raw(game_played(language, rules));
            let line = [names, Span::styled("  F2", theme.accent()), " change".into()];
            Line::from_iter(line).right_aligned().render(under_body, buffer);
        }
        Text::from(keys).render(bottom, buffer);
        let mut canvas = Self { buffer, theme, body, banner, board, panel };
        canvas.message(page.message, message);
        Some(canvas)
    }

    /// A long message takes the rows of the keys too, until the next key.
    fn message(&mut self, message: &Message, area: Rect) {
        let (text, style) = match message {
            Message::None => return,
            Message::Plain(text) => (safe(text), Style::new()),
            Message::Good(text) => (format!("✓ {}", safe(text)), self.theme.good()),
            Message::Bad(text) => (format!("✗ {}", safe(text)), self.theme.bad()),
        };
        let text = Span::styled(text, style);
        let area = if text.width() > area.width.into() {
            Rect { height: self.buffer.area.bottom() - area.y, ..area }
        } else {
            area
        };
        Clear.render(area, self.buffer);
        Paragraph::new(text).wrap(Wrap { trim: true }).render(area, self.buffer);
    }

    pub fn banner(&mut self, word: &str, style: Style) {
        let Some(area) = self.banner else { return };
        let text = font::large(word, area.width)
            .unwrap_or_else(|| Text::from(format!("\n{}", safe(word))));
        // Some terminals draw bold blocks too wide.
        text.style(style.not_bold()).render(area, self.buffer);
    }

    pub fn board(&mut self, grid: &Grid, marks: &Marks) {
        self.board.draw(grid, marks, self.theme, self.buffer);
    }

    pub fn panel_size(&self) -> (usize, usize) {
        (self.panel.width.into(), self.panel.height.into())
    }

    pub fn panel(&mut self, lines: Vec<Line>) {
        Text::from(lines).render(self.panel, self.buffer);
    }

    /// Lines in the middle of the screen under a large heading, in place of the board.
    pub fn card(&mut self, heading: &str, lines: Vec<Line>) {
        let has_room = usize::from(self.body.height) >= lines.len() + usize::from(BANNER_ROWS);
        let large = if has_room { font::large(heading, self.body.width) } else { None };
        let mut text = large.unwrap_or_else(|| Text::from(heading.to_owned()));
        for line in text.lines.iter_mut() {
            line.style = self.theme.accent().not_bold();
        }
        text.extend([Line::default()].into_iter().chain(lines));
        self.centred(text.lines);
    }

    /// Lines in the middle of the screen, in place of the board.
    pub fn centred(&mut self, lines: Vec<Line>) {
        let text = Text::from(lines);
        let area = self.body.centered_vertically(Constraint::Length(text.height() as u16));
        text.centered().render(area, self.buffer);
    }
}

/// The banner if there is room for one, the board and the panel, in the middle of `body`.
fn arrange(size: Size, body: Rect) -> Option<(Option<Rect>, Board, Rect)> {
    let width = body.width.checked_sub(PANEL_WIDTH.0 + PANEL_GAP)?;
    let fitting = |height| Board::fitting(size, Room::new(width, height));
    let alone = fitting(body.height)?;
    // The banner gives way only where the tiles would otherwise lose their outline or their large letters.
    let is_as_good =
        |board: &Board| board.tile.height >= alone.tile.height.min(FULL_TILE_HEIGHT + 2);
    let under_banner = fitting(body.height.saturating_sub(BANNER_ROWS)).filter(is_as_good);
    let (mut board, banner_rows) = match under_banner {
        Some(board) => (board, BANNER_ROWS),
        None => (alone, 0),
    };

    let width = body.width.min(board.area.width + PANEL_GAP + PANEL_WIDTH.1);
    let height =
        (banner_rows + board.area.height).max(FEWEST_BODY_ROWS + banner_rows).min(body.height);
    let area = body.centered(Constraint::Length(width), Constraint::Length(height));
    board.area.x = area.x;
    board.area.y = area.y + banner_rows;
    let x = board.area.right() + PANEL_GAP;
    let panel = Rect::new(x, board.area.y, area.right() - x, area.bottom() - board.area.y);
    let banner = Rect::new(area.x, area.y, body.right() - area.x, font::HEIGHT);
    Some((under_banner.map(|_| banner), board, panel))
}

fn key_lines<'a>(keys: &[KeyHelp<'a>], width: u16, theme: Theme) -> Vec<Line<'a>> {
    let mut lines: Vec<Line> = Vec::new();
    for &(key, action) in keys {
        let help = Line::from_iter([Span::styled(key, theme.accent()), " ".into(), action.into()]);
        match lines.last_mut().filter(|line| line.width() + 2 + help.width() <= width.into()) {
            Some(line) => line.extend([Span::raw("  ")].into_iter().chain(help)),
            None => lines.push(help),
        }
    }
    lines
}

fn smallest_window(size: Size) -> Room {
    /// One column on each side.
    const MARGINS: u16 = 2;
    let board = Board::smallest(size).area;
    let width = board.width.saturating_add(PANEL_GAP + PANEL_WIDTH.0 + MARGINS).max(NARROWEST);
    let height = board.height.max(FEWEST_BODY_ROWS).saturating_add(FIXED_ROWS + RESERVED_KEY_ROWS);
    Room { width, height }
}

fn say_too_small(buffer: &mut Buffer, size: Size, keys: Vec<Line>) {
    let window = buffer.area;
    let Room { width, height } = smallest_window(size);
    let needed = format!(
        "It is {}x{}, and a {size} grid needs {width}x{height}.",
        window.width, window.height
    );
    let lines = [
        Line::styled("The window is too small.", STRONG),
        Line::styled(needed, FAINT),
        Line::default(),
    ];
    Paragraph::new(Vec::from_iter(lines.into_iter().chain(keys)))
        .wrap(Wrap { trim: true })
        .render(window, buffer);
}
