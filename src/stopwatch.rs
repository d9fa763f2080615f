//! Times one run of a search, without the time that other programs had the CPU.

use std::sync::OnceLock;
use std::time::Duration;

use web_time::Instant;

/// A run of this many ticks of the thread's clock is timed by that clock to within 5%.
const FEWEST_TICKS: u32 = 20;
/// A shorter run is seldom interrupted, so the median of many needs no clock of the thread.
const SHORTEST_FOR_THREAD_CLOCK: Duration = Duration::from_micros(200);

pub(crate) struct Stopwatch {
    /// The shortest run that the thread's clock can time.
    long_enough: Duration,
    thread_start: Option<Duration>,
    start: Instant,
}

impl Stopwatch {
    pub fn start() -> Self {
        static LONG_ENOUGH: OnceLock<Duration> = OnceLock::new();
        let long_enough =
            *LONG_ENOUGH.get_or_init(|| (FEWEST_TICKS * tick()).max(SHORTEST_FOR_THREAD_CLOCK));
        Self { long_enough, thread_start: thread_time(), start: Instant::now() }
    }

    /// All the time that has passed.
    pub fn wall_time(&self) -> Duration {
        self.start.elapsed()
    }

    /// The time that this thread has run, or the wall time if that is too short to tell.
    pub fn own_time(&self) -> Duration {
        let wall_time = self.wall_time();
        if wall_time >= self.long_enough
            && let Some(start) = self.thread_start
            && let Some(now) = thread_time()
        {
            return wall_time.min(now - start);
        }
        wall_time
    }
}

/// The step of the thread's clock: a microsecond or so on Linux, and 16 ms on Windows.
fn tick() -> Duration {
    let Some(start) = thread_time() else { return Duration::ZERO };
    let later = std::iter::from_fn(thread_time).find(|&now| now > start);
    later.map_or(Duration::ZERO, |later| later - start)
}

#[cfg(any(unix, windows))]
fn thread_time() -> Option<Duration> {
    cpu_time::ThreadTime::try_now().ok().map(|time| time.as_duration())
}

#[cfg(not(any(unix, windows)))]
fn thread_time() -> Option<Duration> {
    None
}
