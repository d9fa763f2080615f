//! What a page hears of the keyboard and the mouse.

use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind,
};
use ruzzle::Position;
use ruzzle::internal::Scan;

use super::board::Board;

pub enum Input {
    Key(KeyCode),
    Paste(String),
    /// Keys that came too quickly to be typed: a paste, or else typing that was held up on its way.
    Burst(String),
    /// A picture came into the folder that is watched.
    Screenshot(anyhow::Result<Box<Scan>>),
    /// The left button went down on this tile.
    Press(Position),
    /// It was dragged over this tile.
    Drag(Position),
    Release,
    /// The wheel turned by so many lines, downward.
    Scroll(isize),
    /// The page will be out of sight when it next waits, under a menu or with the program suspended.
    Hiding,
    /// The wait ran out, or the window changed its size.
    Redraw,
}

impl Input {
    /// Returns `None` for an event that no page wants.
    pub(super) fn of(event: Event, board: Option<&Board>) -> Option<Self> {
        Some(match event {
            Event::Key(key) if key.is_release() => return None,
            Event::Key(key) if is_control(key, 'j') => Self::Key(KeyCode::Enter),
            Event::Key(key) if is_control(key, 'h') => Self::Key(KeyCode::Backspace),
            Event::Key(key) if is_shortcut(key) => return None,
            Event::Key(key) => Self::Key(key.code),
            Event::Paste(text) => Self::Paste(text),
            Event::Mouse(mouse) => {
                let tile = || board?.tile_at(mouse.column, mouse.row);
                match mouse.kind {
                    MouseEventKind::Down(MouseButton::Left) => Self::Press(tile()?),
                    MouseEventKind::Drag(MouseButton::Left) => Self::Drag(tile()?),
                    MouseEventKind::Up(MouseButton::Left) => Self::Release,
                    MouseEventKind::ScrollDown => Self::Scroll(1),
                    MouseEventKind::ScrollUp => Self::Scroll(-1),
                    _ => return None,
                }
            }
            Event::Resize(..) => Self::Redraw,
            Event::FocusGained | Event::FocusLost => return None,
        })
    }

    /// With a letter in lower case, for pages where letters are commands and Caps Lock may be on.
    pub fn into_command(self) -> Self {
        match self {
            Self::Key(KeyCode::Char(letter)) => {
                Self::Key(KeyCode::Char(letter.to_ascii_lowercase()))
            }
            other => other,
        }
    }
}

pub(super) fn is_control(key: KeyEvent, letter: char) -> bool {
    key.modifiers == KeyModifiers::CONTROL && key.code == KeyCode::Char(letter)
}

/// With Alt too, Ctrl is how Windows reports AltGr, which an Italian keyboard needs for `[`.
pub(super) fn is_shortcut(key: KeyEvent) -> bool {
    key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL
}

/// The rows down and the columns right that an arrow key moves.
pub fn direction(key: KeyCode) -> Option<(i16, i16)> {
    match key {
        KeyCode::Up => Some((-1, 0)),
        KeyCode::Down => Some((1, 0)),
        KeyCode::Left => Some((0, -1)),
        KeyCode::Right => Some((0, 1)),
        _ => None,
    }
}
