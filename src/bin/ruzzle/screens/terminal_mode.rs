//! Puts the terminal into full-screen mode, and back as it was.

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;

use anstream::{AutoStream, ColorChoice};
use ratatui::crossterm::{cursor, event, execute, terminal};

use ruzzle::internal::host::environment;

/// The stream that is in full-screen mode now.
static TAKEN_OVER: Mutex<Option<Stream>> = Mutex::new(None);

/// Where to draw.
#[derive(Clone, Copy)]
pub enum Stream {
    Output,
    Error,
}

impl Stream {
    /// Whether the stream and the keyboard are a terminal that can move its cursor.
    pub fn is_usable(self) -> bool {
        let is_terminal = match self {
            Self::Output => io::stdout().is_terminal(),
            Self::Error => io::stderr().is_terminal(),
        };
        is_terminal
            && io::stdin().is_terminal()
            && environment::variable("TERM").is_none_or(|name| name != *"dumb")
    }

    pub(super) fn writer(self) -> Box<dyn Write> {
        match self {
            Self::Output => Box::new(io::stdout()),
            Self::Error => Box::new(io::stderr()),
        }
    }

    pub(super) fn has_colour(self) -> bool {
        let choice = match self {
            Self::Output => AutoStream::choice(&io::stdout()),
            Self::Error => AutoStream::choice(&io::stderr()),
        };
        choice != ColorChoice::Never
    }
}

/// Leaves an empty screen. It can be called again, after a shell has changed the terminal's modes.
pub(super) fn enter(stream: Stream) -> io::Result<()> {
    if let Ok(mut taken_over) = TAKEN_OVER.lock() {
        *taken_over = Some(stream);
    }
    // crossterm does nothing if it takes raw mode to be on already.
    if terminal::is_raw_mode_enabled()? {
        terminal::disable_raw_mode()?;
    }
    terminal::enable_raw_mode()?;
    let mut out = stream.writer();
    execute!(
        out,
        terminal::EnterAlternateScreen,
        terminal::Clear(terminal::ClearType::All),
        event::EnableMouseCapture
    )?;
    // Windows lacks it, and there a paste comes as a burst of keys.
    if cfg!(unix) {
        execute!(out, event::EnableBracketedPaste)?;
    }
    Ok(())
}

pub(super) fn is_in_effect() -> bool {
    TAKEN_OVER.lock().is_ok_and(|taken_over| taken_over.is_some())
}

/// Failures are ignored, since the terminal may be gone, and each step is worth a try.
pub(super) fn restore() {
    let Some(stream) = TAKEN_OVER.lock().ok().and_then(|mut taken_over| taken_over.take()) else {
        return;
    };
    let mut out = stream.writer();
    let _ = execute!(out, event::DisableBracketedPaste);
    let _ = execute!(out, event::DisableMouseCapture, terminal::LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}
