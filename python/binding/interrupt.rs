//! Runs the library without the GIL, and lets Ctrl-C or another exception stop it.
//!
//! Python handles a signal only on its main thread, and only when it is asked. So a search on that
//! thread takes the GIL for a moment, now and then.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use ruzzle::Cancel;

use crate::errors::Result;

const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(50);

/// What this thread knows of the call that it is in.
#[derive(Default)]
struct Call {
    /// When to ask about signals, if this is the main thread.
    next_look: Option<Instant>,
    /// What ends the call.
    exception: Option<PyErr>,
}

thread_local!(static CALL: RefCell<Call> = RefCell::default());

/// `work` must give its searches the `Cancel`.
pub fn detached<T: Send>(py: Python, work: impl FnOnce(Cancel) -> Result<T> + Send) -> Result<T> {
    let mut call = Call::default();
    if is_main_thread(py)? {
        call.next_look = Some(Instant::now() + TIME_BETWEEN_LOOKS);
    }
    // A search that is written in Python may itself make a call.
    let outer = CALL.replace(call);
    let outcome = py.detach(|| work(Cancel::asking(must_stop)));
    match CALL.replace(outer).exception {
        Some(exception) => Err(exception.into()),
        None => outcome,
    }
}

/// Cancels the searches of this thread's call, which then raises `exception`.
pub fn stop_with(exception: PyErr) {
    CALL.with_borrow_mut(|call| call.exception = Some(exception));
}

fn must_stop() -> bool {
    let next_look = CALL.with_borrow(|call| call.next_look);
    if next_look.is_some_and(|time| Instant::now() >= time) {
        if let Err(exception) = Python::attach(|py| py.check_signals()) {
            stop_with(exception);
        }
        CALL.with_borrow_mut(|call| call.next_look = Some(Instant::now() + TIME_BETWEEN_LOOKS));
    }
    CALL.with_borrow(|call| call.exception.is_some())
}

fn is_main_thread(py: Python) -> PyResult<bool> {
    let threading = py.import("threading")?;
    threading
        .call_method0("main_thread")?
        .getattr("ident")?
        .eq(threading.call_method0("get_ident")?)
}
