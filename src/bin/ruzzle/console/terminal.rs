//! Standard output and error: results, notes, progress bars, and text made safe to show.

use std::fmt::{self, Display};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use anstream::{AutoStream, ColorChoice, StripStream};
use anstyle::{AnsiColor, Style};
use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle, WeakProgressBar};
use ruzzle::ErrorKind;
use ruzzle::answer::Message;
use ruzzle::internal::report::output::{Screen, safe, write_json};
use serde::Serialize;

/// A failure to write results, as against one to read or write a file.
#[derive(Debug)]
pub struct OutputError(pub io::Error);

impl Display for OutputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cannot write to standard output: {}", self.0)
    }
}

impl std::error::Error for OutputError {}

/// Writes results for programs, byte for byte.
pub fn print_data(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    print_to(&mut io::stdout().lock(), write)
}

/// Writes an answer as one line of JSON.
pub fn print_json(answer: &impl Serialize) -> Result<()> {
    Ok(write_json(&mut io::stdout().lock(), answer).map_err(OutputError)?)
}

/// Writes part of a long output, and flushes it.
pub fn print_now(results: &[u8]) -> Result<()> {
    let mut stdout = io::stdout().lock();
    Ok(stdout.write_all(results).and_then(|()| stdout.flush()).map_err(OutputError)?)
}

/// Writes results for people. Styles are dropped where colour is not wanted.
pub fn print_text(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    print_to(&mut styled_output(), write)
}

fn styled_output() -> Box<dyn Write> {
    match AutoStream::choice(&io::stdout()) {
        // Stripped text comes in small pieces, so it needs a buffer after it.
        ColorChoice::Never => Box::new(StripStream::new(Box::new(BufWriter::new(
            io::stdout().lock(),
        )) as Box<dyn Write>)),
        choice => Box::new(AutoStream::new(io::stdout().lock(), choice)),
    }
}

fn print_to(
    stream: &mut dyn Write,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, stream);
    Ok(write(&mut out).and_then(|()| out.flush()).map_err(OutputError)?)
}

static MESSAGES_ARE_JSON: AtomicBool = AtomicBool::new(false);

/// From now on, standard error has nothing but lines of JSON.
pub fn give_messages_as_json() {
    MESSAGES_ARE_JSON.store(true, Relaxed);
}

pub fn messages_are_json() -> bool {
    MESSAGES_ARE_JSON.load(Relaxed)
}

pub fn note(message: impl Display) {
    let text = safe(&message.to_string());
    tell("note", AnsiColor::Cyan, &text, &Message::note(&text));
}

pub fn error(kind: ErrorKind, message: impl Display, origin: Option<&ruzzle::Error>) {
    let text = safe(&message.to_string());
    tell("error", AnsiColor::Red, &text, &Message::error(kind, &text, origin));
}

fn tell(label: &str, colour: AnsiColor, text: &str, json: &Message) {
    if messages_are_json() {
        return tell_json(json);
    }
    let style = Style::new().bold().fg_color(Some(colour.into()));
    let line = format!("{style}{label}:{style:#} {text}\n");
    // There is nowhere left to report a failure.
    let _ = above_progress(|| anstream::stderr().write_all(line.as_bytes()));
}

/// Writes one line of JSON to standard error.
pub fn tell_json(answer: &impl Serialize) {
    let _ = write_json(&mut io::stderr().lock(), answer);
}

/// The terminal that standard output goes to, if it goes to one.
pub fn screen() -> Option<Screen> {
    if !io::stdout().is_terminal() {
        return None;
    }
    match terminal_size::terminal_size_of(io::stdout()) {
        Some((width, height)) => Some(Screen { width: width.0.into(), height: height.0.into() }),
        None => Some(Screen::DEFAULT),
    }
}

/// The latest progress bar, for as long as it lives.
static PROGRESS: Mutex<Option<WeakProgressBar>> = Mutex::new(None);

/// Takes any progress bar off the screen while `print` runs.
fn above_progress<T>(print: impl FnOnce() -> T) -> T {
    match PROGRESS.lock().ok().and_then(|shown| shown.as_ref()?.upgrade()) {
        Some(bar) => bar.suspend(print),
        None => print(),
    }
}

/// A bar on standard error, or a spinner if the length is unknown. It shows only on a terminal,
/// and clears itself when dropped.
pub fn byte_progress(label: &str, length: Option<u64>) -> ProgressBar {
    let template = match length {
        Some(_) => "{msg} {wide_bar} {bytes}/{total_bytes} {eta}",
        None => "{spinner} {msg} {bytes}",
    };
    progress(length, template).with_message(safe(label))
}

pub fn spinner(label: &str) -> ProgressBar {
    progress(None, "{spinner} {msg}").with_message(safe(label))
}

pub fn progress(length: Option<u64>, template: &str) -> ProgressBar {
    if !io::stderr().is_terminal() || messages_are_json() {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template(template).expect("the templates are valid");
    let bar = match length {
        Some(length) => ProgressBar::new(length),
        None => ProgressBar::no_length(),
    };
    let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
    if let Ok(mut shown) = PROGRESS.lock() {
        *shown = Some(bar.downgrade());
    }
    bar.enable_steady_tick(Duration::from_millis(100));
    bar
}
