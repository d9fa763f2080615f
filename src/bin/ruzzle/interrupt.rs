//! Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::SIGINT;
use signal_hook::flag;

use crate::status::Status;
use crate::terminal;

static EXITS_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
static WAS_PRESSED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub fn install() {
    // Without a handler the system ends the program, which is nearly as good.
    let _ = flag::register_conditional_shutdown(
        SIGINT,
        Status::Interrupted as i32,
        EXITS_AT_ONCE.clone(),
    )
    // However the first is taken, a second ends the program.
    .and_then(|_| flag::register(SIGINT, EXITS_AT_ONCE.clone()))
    .and_then(|_| flag::register(SIGINT, WAS_PRESSED.clone()));
}

/// From now on a first Ctrl-C only sets [`was_pressed`].
pub fn catch() {
    EXITS_AT_ONCE.store(false, SeqCst);
}

pub fn was_pressed() -> bool {
    WAS_PRESSED.load(SeqCst)
}

/// Holds Ctrl-C off while a file is written, so that no temporary file is left behind.
pub fn deferred<T>(write: impl FnOnce() -> ruzzle::Result<T>) -> ruzzle::Result<T> {
    catch();
    let outcome = write();
    EXITS_AT_ONCE.store(true, SeqCst);
    if was_pressed() {
        let state =
            if outcome.is_ok() { "the new dictionary is whole" } else { "nothing was replaced" };
        terminal::error(ruzzle::ErrorKind::Io, format_args!("interrupted; {state}"));
        Status::Interrupted.exit();
    }
    outcome
}
