//! A full-screen run: it draws the pages, and hands them what comes from outside.

use std::collections::VecDeque;
use std::io::{self, BufWriter, Write};
use std::mem::ManuallyDrop;

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{panic, thread};

use anyhow::{Context, Result, bail};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{Event, KeyCode};
use ratatui::crossterm::style;
use ruzzle::internal::Scan;
use ruzzle::{Cancel, Query};

use super::board::Board;
use super::bursts::{self, TerminalInput};
use super::canvas::{Canvas, Page};
use super::input::{Input, is_control};
use super::setting::Setting;
use super::terminal_mode::{self, Stream, restore};
use super::theme::Theme;
use crate::console::interrupt::{self, Signal};
use crate::console::job::{self, Reach};
use crate::console::status::Interrupted;
use crate::input::watch::Watcher;
use ruzzle::internal::host::pending::PendingWrites;

type Backend = CrosstermBackend<BufWriter<Box<dyn Write>>>;

/// All that the program waits for comes through one channel, so it can sleep until then.
enum Wake {
    Terminal(io::Result<Vec<TerminalInput>>),
    Screenshot(Result<Box<Scan>>),
    Signal(Signal),
    WorkDone,
}

pub struct Session {
    /// The terminal is never dropped, since its `drop` only shows the cursor, and panics if the
    /// terminal has gone away.
    terminal: ManuallyDrop<Terminal<Backend>>,
    stream: Stream,
    /// What is on the screen, to show it again after a suspension.
    shown: Buffer,
    /// A suspension that the page has been told of, and that comes when it next waits.
    suspension: Option<Reach>,
    channel: (Sender<Wake>, Receiver<Wake>),
    /// Events that no page has taken yet.
    typed_ahead: VecDeque<TerminalInput>,
    /// The latest, until a page takes it.
    screenshot: Option<Result<Box<Scan>>>,
    board: Option<Board>,
    pub(super) theme: Theme,
    pub writes: PendingWrites,
    /// It is shown on every page, if there is one.
    pub setting: Option<Setting>,
    /// Whether F2 was pressed. The menu opens when the page next waits.
    is_menu_due: bool,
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
        let tell = move |signal| {
            terminal_mode::is_in_effect() && signals.send(Wake::Signal(signal)).is_ok()
        };

        interrupt::forward(tell)?;
        let report_panic = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
        }));

        terminal_mode::enter(stream)?;
        let out = BufWriter::with_capacity(1 << 16, stream.writer());
        thread::Builder::new()
            .spawn(move || while events.send(Wake::Terminal(bursts::read())).is_ok() {})?;

        // The theme has heeded NO_COLOR already, and `--color always` overrules it.
        style::force_color_output(true);
        Ok(Self {
            terminal: ManuallyDrop::new(Terminal::new(CrosstermBackend::new(out))?),
            stream,
            shown: Buffer::default(),
            suspension: None,
            channel,
            typed_ahead: VecDeque::new(),
            screenshot: None,
            board: None,
            theme: Theme { has_colour: stream.has_colour() },
            writes: PendingWrites::default(),
            setting: None,
            is_menu_due: false,
        })
    }

    /// Gives the terminal back, and fails if anything could not be saved even now.
    pub fn end(mut self) -> Result<()> {
        Ok(self.writes.flush()?)
    }

    /// From now on, the pages hear of each new picture in the watcher's folder.
    pub fn watch(&self, watcher: Watcher) -> io::Result<()> {
        let wakes = self.channel.0.clone();
        watcher.start(move |screenshot| wakes.send(Wake::Screenshot(screenshot)).is_ok())
    }

    /// Tells whether the window is large enough to show the page.
    pub(super) fn draw(&mut self, page: Page, body: impl FnOnce(&mut Canvas)) -> Result<bool> {
        let Self { terminal, board, theme, setting, .. } = self;
        let draw = |frame: &mut ratatui::Frame| {
            let mut canvas = Canvas::frame(frame.buffer_mut(), *theme, page, setting.as_ref());
            *board = canvas.as_ref().map(|canvas| canvas.board);
            if let Some(canvas) = &mut canvas {
                body(canvas);
            }
        };
        self.shown = terminal.draw(draw).context("cannot draw on the terminal")?.buffer.clone();
        Ok(self.board.is_some())
    }

    /// Sleeps until there is input, or for at most `timeout`. Ctrl-C is an error, and so is a
    /// [`Switch`](super::setting::Switch).
    pub(super) fn next(&mut self, timeout: Option<Duration>) -> Result<Input> {
        if std::mem::take(&mut self.is_menu_due)
            && let Some(setting) = self.setting.clone()
        {
            return match setting.ask_for_another(self)? {
                Some(switch) => Err(switch.into()),
                None => Ok(Input::Redraw),
            };
        }
        match self.next_input(timeout)? {
            Input::Key(KeyCode::F(2)) if self.setting.is_some() => {
                self.is_menu_due = true;
                Ok(Input::Hiding)
            }
            input => Ok(input),
        }
    }

    /// Like [`next`](Self::next), but F2 is a key like any other.
    pub(super) fn next_input(&mut self, timeout: Option<Duration>) -> Result<Input> {
        if let Some(reach) = self.suspension.take() {
            self.suspend(reach)?;
            return Ok(Input::Redraw);
        }
        let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        loop {
            while let Some(heard) = self.typed_ahead.pop_front() {
                let input = match heard {
                    TerminalInput::Event(event) => Input::of(event, self.board.as_ref()),
                    TerminalInput::Burst(text) => Some(Input::Burst(text)),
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
            if self.suspension.is_some() {
                return Ok(Input::Hiding);
            }
        }
    }

    /// Takes a burst for typing after all, so that its keys come next, one by one.
    pub(super) fn type_out(&mut self, burst: &str) {
        for character in burst.chars().rev() {
            self.typed_ahead.push_front(TerminalInput::Event(bursts::key_for(character)));
        }
    }

    fn hear(&mut self, wake: Wake) -> Result<()> {
        match wake {
            Wake::Terminal(events) => {
                for heard in events.context("cannot read the keyboard")? {
                    match heard {
                        TerminalInput::Event(Event::Key(key)) if is_control(key, 'c') => {
                            bail!(interrupt::by_key())
                        }
                        TerminalInput::Event(Event::Key(key)) if is_control(key, 'z') => {
                            self.ask_to_suspend(Reach::Job)
                        }
                        _ => self.typed_ahead.push_back(heard),
                    }
                }
            }
            Wake::Screenshot(screenshot) => self.screenshot = Some(screenshot),
            Wake::Signal(Signal::End) => bail!(Interrupted),
            Wake::Signal(Signal::Suspend) => self.ask_to_suspend(Reach::Process),
            // SIGSTOP stops a program with no warning.
            Wake::Signal(Signal::Continued) => self.resume()?,
            Wake::WorkDone => {}
        }
        Ok(())
    }

    fn ask_to_suspend(&mut self, reach: Reach) {
        if job::can_be_resumed() {
            self.suspension = Some(reach);
        }
    }

    /// Gives the terminal back to the shell until `fg`.
    fn suspend(&mut self, reach: Reach) -> Result<()> {
        restore();
        job::stop(reach);
        job::await_foreground();
        self.resume()
    }

    fn resume(&mut self) -> Result<()> {
        terminal_mode::enter(self.stream).context("cannot use the terminal")?;
        // Only changes are drawn, so this makes the terminal forget what it drew before.
        self.terminal.swap_buffers();
        let shown = &self.shown;
        let draw = |frame: &mut ratatui::Frame| {
            if frame.area() == shown.area {
                frame.buffer_mut().clone_from(shown);
            }
        };
        self.terminal.draw(draw).context("cannot draw on the terminal")?;
        // The window may have another size by now, and only the page can draw for that.
        let area = self.terminal.get_frame().area();
        self.typed_ahead.push_back(TerminalInput::Event(Event::Resize(area.width, area.height)));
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
                if let Some(reach) = self.suspension.take() {
                    self.suspend(reach).inspect_err(|_| cancel.cancel())?;
                }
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

#[cfg(test)]
mod tests {
    use std::process::{Command, Stdio};

    use super::*;
    use ruzzle::internal::host::environment;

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
