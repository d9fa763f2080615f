//! What ends a search early: its timeout, or another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

// The standard one panics on WebAssembly.
use web_time::Instant;

use crate::error::{Cause, Error, ErrorKind, Result};

/// Reading the clock costs as much as a few steps, so it is read once in this many.
const STEPS_PER_READING: usize = 4096;

/// Stops searches from another thread. Put a clone in [`Query::cancel`](crate::Query::cancel).
///
/// ```
/// # #[cfg(feature = "builtin")] {
/// use ruzzle::{Algorithm, Cancel, Dictionary, ErrorKind, Grid, Query};
///
/// let dictionary = Dictionary::builtin("it")?;
/// let mut query = Query::default();
/// let cancel = Cancel::new();
/// query.cancel = Some(cancel.clone());
/// let grid = Grid::parse(&"?".repeat(25), dictionary.language(), &query.rules)?;
/// let mut solver = Algorithm::Fast.solver(&dictionary)?;
/// let search = std::thread::spawn(move || solver.solve(&grid, &query));
///
/// cancel.cancel();
/// assert_eq!(search.join().unwrap().unwrap_err().kind(), ErrorKind::Cancelled);
/// # }
/// # Ok::<(), ruzzle::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Cancel {
    is_set: Arc<AtomicBool>,
    is_wanted: Option<fn() -> bool>,
}

impl Cancel {
    /// One that has not been used yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// One that also asks `is_wanted` now and then, on the search's own thread. It is for a host
    /// that learns of Ctrl-C only by asking.
    pub fn asking(is_wanted: fn() -> bool) -> Self {
        Self { is_set: Arc::default(), is_wanted: Some(is_wanted) }
    }

    /// Makes every search that has a clone of this fail with [`ErrorKind::Cancelled`], whether it
    /// is running or starts later.
    pub fn cancel(&self) {
        self.is_set.store(true, Relaxed);
    }

    #[inline]
    fn is_cancelled(&self) -> bool {
        if self.is_wanted.is_some_and(|is_wanted| is_wanted()) {
            self.cancel();
        }
        self.is_set.load(Relaxed)
    }
}

/// Tells one search when it must stop.
pub(crate) struct Clock<'a> {
    /// The start, and the time allowed from then.
    limit: Option<(Instant, Duration)>,
    cancel: Option<&'a Cancel>,
    steps: usize,
}

impl<'a> Clock<'a> {
    /// The time counts from `start`, or else from now. Fails if the search has been cancelled already.
    pub(super) fn start(
        start: Option<Instant>,
        timeout: Option<Duration>,
        cancel: Option<&'a Cancel>,
    ) -> Result<Self> {
        let limit = timeout.map(|timeout| (start.unwrap_or_else(Instant::now), timeout));
        let clock = Self { limit, cancel, steps: 0 };
        clock.check_cancel()?;
        Ok(clock)
    }

    /// Counts a small step of work, and now and then makes a [`check`](Self::check).
    #[inline]
    pub fn tick(&mut self) -> Result<()> {
        self.tick_for(1)
    }

    /// Counts several steps at once, and fails if the search must stop.
    #[inline]
    pub fn tick_for(&mut self, steps: usize) -> Result<()> {
        self.steps += steps;
        if self.steps < STEPS_PER_READING {
            return Ok(());
        }
        self.steps = 0;
        self.check()
    }

    pub fn check(&self) -> Result<()> {
        match self.limit {
            Some((start, timeout)) if start.elapsed() >= timeout => {
                let message = format!("the search did not finish in {} s", timeout.as_secs_f64());
                Err(Error::new(
                    ErrorKind::Timeout,
                    Cause::TimedOut { seconds: Some(timeout.as_secs_f64()) },
                    message,
                ))
            }
            _ => self.check_cancel(),
        }
    }

    fn check_cancel(&self) -> Result<()> {
        if self.cancel.is_some_and(Cancel::is_cancelled) {
            return Err(Error::new(
                ErrorKind::Cancelled,
                Cause::Cancelled,
                "the search was cancelled",
            ));
        }
        Ok(())
    }
}
