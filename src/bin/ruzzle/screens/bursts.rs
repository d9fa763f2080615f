//! Reads the terminal's events, and tells pasted text from typing.
//!
//! On Windows, and in a terminal without bracketed paste, a paste or a dropped file's path comes as
//! keys. They come faster than anyone types, which is the only sign of it.

use std::io;
use std::time::Duration;

use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, MouseEventKind};

use super::input::{is_control, is_shortcut};

/// The longest pause within a burst. The quickest typists leave several times as much.
const PAUSE: Duration = Duration::from_millis(10);
/// Fingers that roll, or a slow connection, can bring a few keys together. `a.png` has this many.
const FEWEST_KEYS: usize = 5;

#[derive(Debug, PartialEq)]
pub enum TerminalInput {
    Event(Event),
    /// The text of keys that came all at once.
    Burst(String),
}

/// Waits for an event, and returns it with those that came hard after it.
pub fn read() -> io::Result<Vec<TerminalInput>> {
    let mut run = Run::default();
    loop {
        if let Some(other) = run.add(event::read()?) {
            let mut heard = run.finish();
            heard.push(TerminalInput::Event(other));
            return Ok(heard);
        }
        if !event::poll(run.timeout())? {
            return Ok(run.finish());
        }
    }
}

/// The key that types a character of a burst.
pub fn key_for(character: char) -> Event {
    let code = match character {
        '\r' | '\n' => KeyCode::Enter,
        '\t' => KeyCode::Tab,
        _ => KeyCode::Char(character),
    };
    Event::Key(code.into())
}

/// Keys that type text, with no pause between them.
#[derive(Default)]
struct Run {
    presses: Vec<KeyEvent>,
    text: String,
    /// The character of a key that has not come up yet.
    down: Option<char>,
}

impl Run {
    /// Gives back an event that cannot be part of a paste.
    fn add(&mut self, event: Event) -> Option<Event> {
        match event {
            Event::Key(key) if key.is_release() => self.release(key),
            Event::Key(key) => {
                let Some(character) = character_of(key) else { return Some(event) };
                self.presses.push(key);
                self.text.push(character);
                self.down = Some(character);
            }
            // Dropping a file moves the mouse and the focus too. No page wants those.
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved => {}
            Event::FocusGained | Event::FocusLost => {}
            _ => return Some(event),
        }
        None
    }

    /// Windows pastes a letter that the keyboard lacks as a release with no press.
    fn release(&mut self, key: KeyEvent) {
        let Some(character) = key.code.as_char() else { return };
        if self.down.take() != Some(character) && !character.is_ascii() {
            self.text.push(character);
        }
    }

    fn is_one_key(&self) -> bool {
        self.presses.len() == self.text.chars().count()
            && self.presses.iter().all(|key| key.code == self.presses[0].code)
    }

    /// A held key must act as it repeats, however quickly that is.
    fn timeout(&self) -> Duration {
        if self.presses.len() != 1 && self.is_one_key() { Duration::ZERO } else { PAUSE }
    }

    fn finish(self) -> Vec<TerminalInput> {
        if self.text.chars().count() >= FEWEST_KEYS && !self.is_one_key() {
            return vec![TerminalInput::Burst(self.text)];
        }
        self.presses.into_iter().map(|key| TerminalInput::Event(Event::Key(key))).collect()
    }
}

fn character_of(key: KeyEvent) -> Option<char> {
    match key.code {
        KeyCode::Enter => Some('\r'),
        KeyCode::Tab => Some('\t'),
        _ if is_control(key, 'j') => Some('\n'),
        _ if is_shortcut(key) => None,
        code => code.as_char(),
    }
}

#[cfg(test)]
mod tests {
    use ratatui::crossterm::event::{KeyEventKind, KeyModifiers};

    use super::*;

    /// The input that a Windows console with an English keyboard reports for this text.
    fn heard_on_windows(text: &str) -> Vec<TerminalInput> {
        let mut run = Run::default();
        for character in text.chars() {
            let mut key = key_for(character).as_key_event().unwrap();
            if character.is_ascii() {
                assert_eq!(run.add(Event::Key(key)), None);
            }
            key.kind = KeyEventKind::Release;
            assert_eq!(run.add(Event::Key(key)), None);
        }
        run.finish()
    }

    #[test]
    fn a_path_or_a_grid_is_one_burst() {
        for text in [r"D:\box\a.png", r"C:\Città\è.png", "Z:TL T\rE\tE:DL", "????a????", "ДОМ/КОТ"]
        {
            assert_eq!(heard_on_windows(text), [TerminalInput::Burst(text.into())]);
        }
    }

    #[test]
    fn a_few_keys_or_a_held_one_stay_keys() {
        for text in ["s x\r", "            "] {
            let keys = Vec::from_iter(text.chars().map(key_for).map(TerminalInput::Event));
            assert_eq!(heard_on_windows(text), keys);
        }
    }

    #[test]
    fn a_key_that_types_nothing_is_never_swallowed() {
        let ctrl_c = KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL);
        for key in [ctrl_c, KeyCode::Esc.into(), KeyCode::Backspace.into()] {
            assert_eq!(Run::default().add(Event::Key(key)), Some(Event::Key(key)));
        }
    }
}
