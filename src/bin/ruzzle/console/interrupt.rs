//! Ctrl-C, and the other signals that ask the program to end.

use std::ffi::c_int;
use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use ruzzle::Cancel;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

#[cfg(feature = "fullscreen")]
use super::status::Interrupted;
use super::status::Status;
use super::terminal;

#[cfg(unix)]
const REQUESTS_TO_END: &[c_int] = &[SIGTERM, signal_hook::consts::SIGHUP];
#[cfg(not(unix))]
const REQUESTS_TO_END: &[c_int] = &[SIGTERM];

static CTRL_C_ENDS_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
/// The number of a signal that has been held off, or 0.
static HELD: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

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
    cfg!(unix) && io::stderr().is_terminal()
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

/// From now on a first Ctrl-C only sets [`was_pressed`].
pub fn catch() {
    CTRL_C_ENDS_AT_ONCE.store(false, SeqCst);
}

/// The same, and the first Ctrl-C also stops the searches that have this.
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
    HELD.store(SIGINT as usize, SeqCst);
    Interrupted
}

/// What a signal asks of a full-screen program.
#[cfg(feature = "fullscreen")]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix sends them"))]
pub enum Signal {
    End,
    Suspend,
    Continued,
}

/// Holds each signal off and calls `tell`. If that returns false, the signal has its usual effect.
#[cfg(all(feature = "fullscreen", unix))]
pub fn forward(tell: impl Fn(Signal) -> bool + Send + 'static) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGQUIT, SIGTSTP};

    use super::job::{self, Reach};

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

/// Windows sends no signal to a console that reads keys one by one.
#[cfg(all(feature = "fullscreen", not(unix)))]
pub fn forward(_: impl Fn(Signal) -> bool) -> io::Result<()> {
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

/// Holds the signals off while a file is written, so that no temporary file is left behind.
pub fn deferred<T, E>(what: &str, write: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
    let is_done = Arc::new(AtomicBool::new(false));
    for &signal in REQUESTS_TO_END.iter().filter(|&&signal| !is_ignored(signal)) {
        let _ = flag::register_usize(signal, HELD.clone(), signal as usize)
            .and_then(|_| flag::register_conditional_default(signal, is_done.clone()));
    }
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
