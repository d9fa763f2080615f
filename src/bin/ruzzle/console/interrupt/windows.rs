//! Ctrl-C and Ctrl-Break, which are events of the console on Windows.
//!
//! The C library's imitation of signals will not do: asked for its current handler, as
//! `signal-hook` asks, Wine's `msvcrt.dll` makes the next Ctrl-C crash.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, OnceLock};

use super::{CTRL_C, CTRL_C_ENDS_AT_ONCE, HELD};
use crate::console::status::Status;

/// Tells a full-screen command to end, and returns whether one has heard.
static TELL_SCREEN: OnceLock<Box<dyn Fn() -> bool + Send + Sync>> = OnceLock::new();

pub fn install() {
    // Without a handler the system ends the program, which is nearly as good.
    let _ = ctrlc::set_handler(on_ctrl_c);
}

fn on_ctrl_c() {
    // However the first is taken, a second ends the program.
    if CTRL_C_ENDS_AT_ONCE.swap(true, SeqCst) {
        end();
    }
    HELD.store(CTRL_C, SeqCst);
    if TELL_SCREEN.get().is_some_and(|tell| !tell()) {
        end();
    }
}

/// Windows ends a program without asking.
pub fn hold_requests_to_end(_: &Arc<AtomicBool>) {}

/// Holds Ctrl-Break off and calls `tell`. If that returns false, the program ends.
#[cfg(feature = "fullscreen")]
pub fn forward(
    tell: impl Fn(super::Signal) -> bool + Send + Sync + 'static,
) -> std::io::Result<()> {
    TELL_SCREEN.get_or_init(|| Box::new(move || tell(super::Signal::End)));
    super::catch();
    Ok(())
}

pub fn end() -> ! {
    std::process::exit(Status::Interrupted as i32)
}
