//! Takes the terminal over, and gives it back however the program ends.

use std::collections::VecDeque;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::mem::ManuallyDrop;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{panic, thread};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result, bail};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{self, Event};
use ratatui::crossterm::{cursor, execute, style, terminal};
use ruzzle::{Cancel, Query};

use super::board::Board;
use super::bursts::{self, Heard};
use super::canvas::{Canvas, Page};
use super::input::{Input, is_control};
use super::theme::Theme;
use crate::console::status::Interrupted;
use crate::console::{environment, interrupt};
use crate::input::grid_file::Loaded;
use crate::input::watch::Watcher;

type Backend = CrosstermBackend<BufWriter<Box<dyn Write>>>;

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

    fn writer(self) -> Box<dyn Write> {
        match self {
            Self::Output => Box::new(io::stdout()),
            Self::Error => Box::new(io::stderr()),
        }
    }

    fn has_colour(self) -> bool {
        let choice = match self {
            Self::Output => AutoStream::choice(&io::stdout()),
            Self::Error => AutoStream::choice(&io::stderr()),
        };
        choice != ColorChoice::Never
    }
}

/// All that the program waits for comes through one channel, so it can sleep until then.
enum Wake {
    Terminal(io::Result<Vec<Heard>>),
    Screenshot(Result<Loaded>),
    Signal,
    WorkDone,
}

pub struct Session {
    /// Its `drop` would only show the cursor, and panics if the terminal has gone away.
    terminal: ManuallyDrop<Terminal<Backend>>,
    channel: (Sender<Wake>, Receiver<Wake>),
    /// Events that no page has taken yet.
    typed_ahead: VecDeque<Heard>,
    /// The latest, until a page takes it.
    screenshot: Option<Result<Loaded>>,
    board: Option<Board>,
    pub(super) theme: Theme,
}

impl Session {
    /// A program can have only one, since the thread that reads the keys never ends.
    pub fn start(stream: Stream) -> Result<Self> {
        Self::take_over(stream).inspect_err(|_| restore()).context("cannot use the terminal")
    }

    fn take_over(stream: Stream) -> io::Result<Self> {
        let channel = mpsc::channel();
        let signals = channel.0.clone();
        let events = channel.0.clone();
        interrupt::forward(move || signals.send(Wake::Signal).is_ok())?;
        let report_panic = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
        }));

        if let Ok(mut taken_over) = TAKEN_OVER.lock() {
            *taken_over = Some(stream);
        }
        terminal::enable_raw_mode()?;
        let mut out = BufWriter::with_capacity(1 << 16, stream.writer());
        execute!(
            out,
            terminal::EnterAlternateScreen,
            terminal::Clear(terminal::ClearType::All),
            event::EnableMouseCapture
        )?;
        // An old Windows console lacks it, and then a paste comes as keys.
        let _ = execute!(out, event::EnableBracketedPaste);
        thread::Builder::new()
            .spawn(move || while events.send(Wake::Terminal(bursts::read())).is_ok() {})?;

        // The theme has heeded NO_COLOR already, and `--color always` overrules it.
        style::force_color_output(true);
        Ok(Self {
            terminal: ManuallyDrop::new(Terminal::new(CrosstermBackend::new(out))?),
            channel,
            typed_ahead: VecDeque::new(),
            screenshot: None,
            board: None,
            theme: Theme { has_colour: stream.has_colour() },
        })
    }

    /// From now on, the pages hear of each new picture in the watcher's folder.
    pub fn watch(&self, watcher: Watcher) -> io::Result<()> {
        let wakes = self.channel.0.clone();
        watcher.start(move |screenshot| wakes.send(Wake::Screenshot(screenshot)).is_ok())
    }

    /// Tells whether the window is large enough to show the page.
    pub(super) fn draw(&mut self, page: Page, body: impl FnOnce(&mut Canvas)) -> Result<bool> {
        let Self { terminal, board, theme, .. } = self;
        let draw = |frame: &mut ratatui::Frame| {
            let mut canvas = Canvas::frame(frame.buffer_mut(), *theme, page);
            *board = canvas.as_ref().map(|canvas| canvas.board);
            if let Some(canvas) = &mut canvas {
                body(canvas);
            }
        };
        terminal.draw(draw).context("cannot draw on the terminal")?;
        Ok(self.board.is_some())
    }

    /// Sleeps until there is input, or for at most `patience`. Ctrl-C is an error.
    pub(super) fn next(&mut self, patience: Option<Duration>) -> Result<Input> {
        let deadline = patience.and_then(|patience| Instant::now().checked_add(patience));
        loop {
            while let Some(heard) = self.typed_ahead.pop_front() {
                let input = match heard {
                    Heard::Event(event) => Input::of(event, self.board.as_ref()),
                    Heard::Burst(text) => Some(Input::Burst(text)),
                };
                if let Some(input) = input {
                    return Ok(input);
                }
            }
            if let Some(screenshot) = self.screenshot.take() {
                return Ok(Input::Screenshot(screenshot));
            }
            let wake = match deadline {
                Some(deadline) => self
                    .channel
                    .1
                    .recv_timeout(deadline.saturating_duration_since(Instant::now()))
                    .ok(),
                None => self.channel.1.recv().ok(),
            };
            match wake {
                Some(wake) => self.hear(wake)?,
                None => return Ok(Input::Redraw),
            }
        }
    }

    /// Takes a burst for typing after all, so that its keys come next, one by one.
    pub(super) fn type_out(&mut self, burst: &str) {
        for character in burst.chars().rev() {
            self.typed_ahead.push_front(Heard::Event(bursts::key_for(character)));
        }
    }

    fn hear(&mut self, wake: Wake) -> Result<()> {
        match wake {
            Wake::Terminal(events) => {
                for heard in events.context("cannot read the keyboard")? {
                    match heard {
                        Heard::Event(Event::Key(key)) if is_control(key, 'c') => {
                            bail!(interrupt::by_key())
                        }
                        _ => self.typed_ahead.push_back(heard),
                    }
                }
            }
            Wake::Screenshot(screenshot) => self.screenshot = Some(screenshot),
            Wake::Signal => bail!(Interrupted),
            Wake::WorkDone => {}
        }
        Ok(())
    }

    /// Runs a search that may be long, so that Ctrl-C still ends the program at once.
    pub fn search<T: Send>(
        &mut self,
        query: &Query,
        work: impl FnOnce(&Query) -> T + Send,
    ) -> Result<T> {
        let mut query = query.clone();
        let cancel = Cancel::new();
        let done = self.channel.0.clone();
        query.cancel = Some(cancel.clone());
        thread::scope(|scope| {
            let worker = scope.spawn(move || {
                let _wakes_even_after_a_panic = WakeOnDrop(done);
                work(&query)
            });
            while let Ok(wake) = self.channel.1.recv()
                && !matches!(wake, Wake::WorkDone)
            {
                self.hear(wake).inspect_err(|_| cancel.cancel())?;
            }
            Ok(worker.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
        })
    }
}

struct WakeOnDrop(Sender<Wake>);

impl Drop for WakeOnDrop {
    fn drop(&mut self) {
        let _ = self.0.send(Wake::WorkDone);
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        restore();
    }
}

/// Failures are ignored, since the terminal may be gone, and each step is worth a try.
fn restore() {
    let Some(stream) = TAKEN_OVER.lock().ok().and_then(|mut taken_over| taken_over.take()) else {
        return;
    };
    let mut out = stream.writer();
    let _ = execute!(out, event::DisableBracketedPaste);
    let _ = execute!(out, event::DisableMouseCapture, terminal::LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::process::{Command, Stdio};

    use super::*;

    /// The test runs itself again on a terminal, and there it panics.
    #[test]
    #[ignore = "needs script"]
    fn a_panic_restores_the_terminal_before_it_is_reported() {
        if environment::variable("PANICS").is_some() {
            // A release build aborts, and drops nothing.
            std::mem::forget(Session::start(Stream::Output).unwrap());
            panic!("on purpose");
        }
        let test = std::env::current_exe().unwrap();
        let line = format!(
            "PANICS=1 '{}' --ignored --nocapture a_panic_restores; stty -a",
            test.display()
        );
        let ran = Command::new("script")
            .args(["-qec", &line, "/dev/null"])
            .stdin(Stdio::null())
            .output()
            .unwrap();
        let screen = String::from_utf8_lossy(&ran.stdout);
        let at =
            |text: &str| screen.find(text).unwrap_or_else(|| panic!("no {text:?} in {screen:?}"));
        assert!(at("\x1b[?1049h") < at("\x1b[?1049l") && at("\x1b[?1049l") < at("on purpose"));
        assert!(at("on purpose") < at(" icanon "));
    }
}
