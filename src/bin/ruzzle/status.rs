//! Exit statuses, and how an error becomes one.

use std::io;

use ruzzle::ErrorKind;

use crate::terminal;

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

    /// Ends the program without waiting for its other threads.
    pub fn exit(self) -> ! {
        std::process::exit(self as i32)
    }
}

/// Tells the user about an error, and gives the status that goes with it.
pub fn report(error: &anyhow::Error) -> Status {
    let is_closed_pipe = |cause: &io::Error| cause.kind() == io::ErrorKind::BrokenPipe;
    if error.downcast_ref::<terminal::OutputError>().is_some_and(|output| is_closed_pipe(&output.0))
    {
        return Status::Success;
    }
    let cause = error.downcast_ref::<ruzzle::Error>();
    terminal::error(format_args!("{}{}", message(error), cause.map_or("", advice)));
    cause.map_or(Status::Error, of)
}

/// The error after each of its contexts. The library's messages already quote their sources.
pub fn message(error: &anyhow::Error) -> String {
    let last = error.chain().position(|cause| cause.is::<ruzzle::Error>()).unwrap_or(usize::MAX);
    let causes = error.chain().take(last.saturating_add(1));
    causes.map(ToString::to_string).collect::<Vec<_>>().join(": ")
}

pub fn of(error: &ruzzle::Error) -> Status {
    if error.kind() == ErrorKind::Timeout { Status::Timeout } else { Status::Error }
}

/// The flags that help, which the library knows nothing of.
pub fn advice(error: &ruzzle::Error) -> &'static str {
    match error.kind() {
        ErrorKind::Timeout => "; raise --timeout (0 is no limit), or ask for less",
        ErrorKind::TooLarge => " (see --algorithm and --max-length)",
        _ => "",
    }
}
