//! Exit statuses, and how an error becomes one.

use std::{fmt, io};

use ruzzle::{Cause, ErrorKind};

use super::terminal::{self, OutputError};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Success = 0,
    No = 1,
    Error = 2,
    Timeout = 3,
    Interrupted = 130,
}

impl Status {
    pub fn from_answer(yes: bool) -> Self {
        if yes { Self::Success } else { Self::No }
    }
}

/// The error with which Ctrl-C or a signal ends a full-screen page. Nothing is printed for it.
#[derive(Debug)]
pub struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("interrupted")
    }
}

/// An error as it is told, to a person or a script.
#[derive(Debug)]
pub struct Failure {
    pub kind: ErrorKind,
    pub message: String,
    /// The library's error, if that is where it began.
    pub origin: Option<ruzzle::Error>,
}

impl Failure {
    /// For an error whose kind does not follow from its cause.
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), origin: None }
    }

    /// Joins an error with its contexts. The program's own errors are about input, unless they say.
    pub fn of(error: &anyhow::Error) -> Self {
        let mut parts = Vec::new();
        let mut failure = Self::new(ErrorKind::Input, "");
        for cause in error.chain() {
            // The library's messages already quote their sources, so the chain ends there.
            if let Some(error) = cause.downcast_ref::<ruzzle::Error>() {
                parts.push(format!("{error}{}", advice(error)));
                failure.kind = error.kind();
                failure.origin = Some(error.clone());
                break;
            }
            parts.push(cause.to_string());
            if let Some(inner) = cause.downcast_ref::<Self>() {
                failure.kind = inner.kind;
                failure.origin = inner.origin.clone();
                break;
            }
            if cause.is::<io::Error>() || cause.is::<OutputError>() {
                failure.kind = ErrorKind::Io;
                break;
            }
        }
        failure.message = parts.join(": ");
        failure
    }

    /// Writes it to standard error.
    pub fn tell(&self) {
        terminal::error(self.kind, &self.message, self.origin.as_ref());
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Failure {}

/// Tells the user about an error, and gives the status that goes with it.
pub fn report(error: &anyhow::Error) -> Status {
    let is_closed_pipe = |output: &OutputError| output.0.kind() == io::ErrorKind::BrokenPipe;
    if error.downcast_ref().is_some_and(is_closed_pipe) {
        return Status::Success;
    } else if error.is::<Interrupted>() {
        return Status::Interrupted;
    }
    let failure = Failure::of(error);
    failure.tell();
    if failure.kind == ErrorKind::Timeout { Status::Timeout } else { Status::Error }
}

/// The first error among these. Any others are told at once, since each may be about lost data.
#[cfg(feature = "fullscreen")]
pub fn first_error(outcomes: impl IntoIterator<Item = anyhow::Result<()>>) -> anyhow::Result<()> {
    let mut errors = outcomes.into_iter().filter_map(Result::err);
    let Some(first) = errors.next() else { return Ok(()) };
    for other in errors {
        report(&other);
    }
    Err(first)
}

pub const FOR_SEVERAL_GRIDS: &str =
    "; `ruzzle batch` solves several grids, and takes one grid to a line";

/// The flags and commands that help, which the library knows nothing of.
pub fn advice(error: &ruzzle::Error) -> &'static str {
    match error.kind() {
        ErrorKind::Timeout => "; raise --timeout (0 is no limit), or ask for less",
        _ if *error.exact_cause() == Cause::OutOfMemory => "",
        ErrorKind::TooLarge => " (see --algorithm and --max-length)",
        _ if *error.exact_cause() == Cause::SeveralGrids => FOR_SEVERAL_GRIDS,
        _ => "",
    }
}
