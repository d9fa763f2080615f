//! The time of a round.

use std::time::{Duration, Instant};

use ratatui::text::Span;

use super::theme::{STRONG, Theme};

const HURRY: Duration = Duration::from_secs(10);

/// It starts out stopped, at 0.
#[derive(Default)]
pub struct Stopwatch {
    before: Duration,
    running_since: Option<Instant>,
}

impl Stopwatch {
    pub fn run(&mut self) {
        self.running_since.get_or_insert_with(Instant::now);
    }

    pub fn stop(&mut self) {
        *self = Self { before: self.elapsed(), running_since: None };
    }

    pub fn elapsed(&self) -> Duration {
        self.before + self.running_since.map_or(Duration::ZERO, |since| since.elapsed())
    }

    /// How long until a countdown from `time` shows another figure, if it ever will.
    pub(super) fn next_tick(&self, time: Duration) -> Option<Duration> {
        self.running_since?;
        let left = time.checked_sub(self.elapsed())?;
        Some(Duration::from_nanos(left.subsec_nanos().into()) + Duration::from_millis(1))
    }
}

/// `1:42`. It reaches `0:00` only when no time is left.
pub fn minutes(left: Duration) -> String {
    let seconds = left.as_secs().saturating_add((left.subsec_nanos() > 0).into());
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub(super) fn countdown(left: Duration, theme: Theme) -> Span<'static> {
    Span::styled(format!("   {}", minutes(left)), if left <= HURRY { theme.bad() } else { STRONG })
}
