//! Keeps the mistakes of another crate's search from ending or hanging the program.

use std::panic::{self, UnwindSafe};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::error::{Cause, Error, Result};
use crate::search::query::Query;

/// How long a search gets to notice by itself that it must stop.
const GRACE: Duration = Duration::from_millis(200);
/// A recursive search expects as much as a program's main thread has.
const STACK_BYTES: usize = 8 << 20;

/// Makes an error of a panic.
pub(super) fn catching(search: impl FnOnce() -> Result<()> + UnwindSafe) -> Result<()> {
    panic::catch_unwind(search).unwrap_or_else(|panic| {
        let owned = panic.downcast_ref::<String>().map(String::as_str);
        let message = owned.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no message");
        Err(Error::input(Cause::InvalidValue, format!("it panicked: {message}")))
    })
}

/// Runs `work` on a thread of its own, and gives up on it when the query's time is over.
///
/// A loop that never visits a path never reads the clock. Nothing can stop its thread, so that is
/// left to run until the program ends.
pub(crate) fn within_timeout<T: Send + 'static>(
    query: &Query,
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    if query.timeout.is_none() && query.cancel.is_none() || cfg!(target_family = "wasm") {
        return work();
    }
    let clock = query.start_clock()?;
    let (sender, receiver) = mpsc::channel();
    let worker =
        thread::Builder::new().stack_size(STACK_BYTES).spawn(move || _ = sender.send(work()))?;
    loop {
        let time_left = clock.check();
        match receiver.recv_timeout(GRACE) {
            Ok(outcome) => return outcome,
            Err(RecvTimeoutError::Timeout) => time_left?,
            Err(RecvTimeoutError::Disconnected) => {
                panic::resume_unwind(worker.join().expect_err("only a panic sends nothing"))
            }
        }
    }
}
