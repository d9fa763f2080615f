//! The signals of Unix.

use std::ffi::c_int;
use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

use super::{CTRL_C_ENDS_AT_ONCE, HELD};
#[cfg(feature = "fullscreen")]
use super::{Signal, catch};
use crate::console::status::Status;

const REQUESTS_TO_END: &[c_int] = &[SIGTERM, SIGHUP];

pub fn install() {
    if is_ignored(SIGINT) {
        return;
    }
    // Without a handler the system ends the program, which is nearly as good.
    let _ = handle_ctrl_c();
}

fn handle_ctrl_c() -> io::Result<()> {
    let at_once = || CTRL_C_ENDS_AT_ONCE.clone();
    if ctrl_c_ends_by_signal() {
        flag::register_conditional_default(SIGINT, at_once())?;
    } else {
        flag::register_conditional_shutdown(SIGINT, Status::Interrupted as i32, at_once())?;
    }
    // However the first is taken, a second ends the program.
    flag::register(SIGINT, at_once())?;
    flag::register_usize(SIGINT, HELD.clone(), SIGINT as usize)?;
    Ok(())
}

/// A shell stops a loop only if the program dies of the signal. A script expects the status 130.
fn ctrl_c_ends_by_signal() -> bool {
    io::stderr().is_terminal()
}

/// Whether the program was started with the signal ignored, as `nohup` and `&` do. Only Linux can
/// tell without `unsafe`.
fn is_ignored(signal: c_int) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status
        .lines()
        .find_map(|line| u128::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    mask.is_some_and(|mask| mask >> (signal - 1) & 1 == 1)
}

/// Until `is_done`, a request to end is only noted.
pub fn hold_requests_to_end(is_done: &Arc<AtomicBool>) {
    for &signal in REQUESTS_TO_END.iter().filter(|&&signal| !is_ignored(signal)) {
        let _ = flag::register_usize(signal, HELD.clone(), signal as usize)
            .and_then(|_| flag::register_conditional_default(signal, is_done.clone()));
    }
}

/// Holds each signal off and calls `tell`. If that returns false, the signal has its usual effect.
#[cfg(feature = "fullscreen")]
pub fn forward(tell: impl Fn(Signal) -> bool + Send + 'static) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGQUIT, SIGTSTP};

    use crate::console::job::{self, Reach};

    let wanted = [SIGINT, SIGQUIT, SIGTSTP, SIGCONT].iter().chain(REQUESTS_TO_END);
    let mut signals =
        signal_hook::iterator::Signals::new(wanted.filter(|&&signal| !is_ignored(signal)))?;
    catch();
    let listen = move || {
        for signal in &mut signals {
            match signal {
                SIGTSTP if job::is_own_signal() => {}
                SIGTSTP => {
                    if !tell(Signal::Suspend) && job::can_be_resumed() {
                        job::stop(Reach::Process);
                    }
                }
                SIGCONT => _ = tell(Signal::Continued),
                _ => {
                    HELD.store(signal as usize, SeqCst);
                    if !tell(Signal::End) {
                        end();
                    }
                }
            }
        }
    };
    std::thread::Builder::new().spawn(listen)?;
    Ok(())
}

/// Ends the program as the signal that was held off would have.
pub fn end() -> ! {
    let signal = HELD.load(SeqCst) as c_int;
    if signal != SIGINT || ctrl_c_ends_by_signal() {
        let _ = low_level::emulate_default_handler(signal);
    }
    std::process::exit(Status::Interrupted as i32)
}
