//! Suspending the program, as Ctrl-Z does, until the shell's `fg`.

pub use platform::*;

/// What is to be suspended.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// This program alone, which was sent the signal.
    Process,
    /// The whole job, with its script or pipeline, as the terminal would do for Ctrl-Z.
    Job,
}

#[cfg(unix)]
mod platform {
    use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
    use std::time::Duration;

    use rustix::process::{self, Signal};
    use rustix::termios;

    use super::Reach;

    static HAS_SIGNALLED_ITSELF: AtomicBool = AtomicBool::new(false);

    /// A shell that has `fg` gives each job a group of its own. Under `ssh -t HOST ruzzle live`,
    /// say, there is no such shell, and nobody would wake the program.
    pub fn can_be_resumed() -> bool {
        process::getsid(None).is_ok_and(|session| session != process::getpgrp())
    }

    /// Returns once the program is continued.
    pub fn stop(reach: Reach) {
        if reach == Reach::Job {
            HAS_SIGNALLED_ITSELF.store(true, SeqCst);
            let _ = process::kill_current_process_group(Signal::TSTP);
        }
        // SIGTSTP has a handler, so it would not stop this program.
        let _ = signal_hook::low_level::raise(signal_hook::consts::SIGSTOP);
    }

    /// Whether a SIGTSTP is only the one that [`stop`] sent to the whole job.
    pub fn is_own_signal() -> bool {
        HAS_SIGNALLED_ITSELF.swap(false, SeqCst)
    }

    /// After `bg` the terminal is still the shell's, so the program stops again.
    pub fn await_foreground() {
        let is_in_background =
            || termios::tcgetpgrp(std::io::stdin()).is_ok_and(|group| group != process::getpgrp());
        while is_in_background() {
            // `kill %1` continues a job too, and its signal needs a moment to end the program.
            std::thread::sleep(Duration::from_millis(200));
            if is_in_background() {
                // If the rest of a pipeline ran on, `fg` would not know to continue this part.
                stop(Reach::Job);
            }
        }
    }
}

/// Windows has no such thing.
#[cfg(not(unix))]
mod platform {
    pub fn can_be_resumed() -> bool {
        false
    }

    pub fn stop(_: super::Reach) {}

    pub fn await_foreground() {}
}
