//! Ctrl-C, and the other signals that ask the program to end.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use ruzzle::Cancel;

#[cfg(feature = "fullscreen")]
use super::status::Interrupted;
use super::terminal;
#[cfg(feature = "fullscreen")]
pub use system::forward;
pub use system::{end, install};

/// The number of SIGINT, on every system.
#[cfg(any(windows, feature = "fullscreen"))]
const CTRL_C: usize = 2;

static CTRL_C_ENDS_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
/// The number of a signal that has been held off, or 0.
static HELD: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// From now on a first Ctrl-C only sets [`was_pressed`].
pub fn catch() {
    CTRL_C_ENDS_AT_ONCE.store(false, SeqCst);
}

/// Like [`catch`], and the first Ctrl-C also stops the searches that have the returned `Cancel`.
pub fn cancel_on_ctrl_c() -> io::Result<Cancel> {
    catch();
    let cancel = Cancel::new();
    let theirs = cancel.clone();
    // A signal's handler may only set a flag, so a thread passes it on.
    std::thread::Builder::new().spawn(move || {
        while !was_pressed() {
            std::thread::sleep(Duration::from_millis(50));
        }
        cancel.cancel();
    })?;
    Ok(theirs)
}

pub fn was_pressed() -> bool {
    HELD.load(SeqCst) != 0
}

/// In full-screen mode Ctrl-C comes as a key, and must end the program as the signal would.
#[cfg(feature = "fullscreen")]
pub fn by_key() -> Interrupted {
    HELD.store(CTRL_C, SeqCst);
    Interrupted
}

/// What a signal asks of a full-screen program.
#[cfg(feature = "fullscreen")]
#[cfg_attr(windows, expect(dead_code, reason = "only Unix can suspend a program"))]
pub enum Signal {
    End,
    Suspend,
    Continued,
}

/// Holds the signals off while a file is written, so that no temporary file is left behind.
pub fn deferred<T, E>(what: &str, write: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
    let is_done = Arc::new(AtomicBool::new(false));
    system::hold_requests_to_end(&is_done);
    catch();
    let outcome = write();
    is_done.store(true, SeqCst);
    CTRL_C_ENDS_AT_ONCE.store(true, SeqCst);
    if was_pressed() {
        let state = if outcome.is_ok() {
            &format!("the new {what} is whole")
        } else {
            "nothing was replaced"
        };
        terminal::error(ruzzle::ErrorKind::Io, format_args!("interrupted; {state}"), None);
        end();
    }
    outcome
}
