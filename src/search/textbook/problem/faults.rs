//! What a search may get wrong. The first fault ends it, and from then on it is given no path.

use super::Problem;
use crate::error::{Cause, Error, ErrorKind, Limit, Result};
use crate::memory;
use crate::model::grid::Position;
use crate::search::cells::CellId;
use crate::search::textbook::path::Path;

/// A queue doubles as it grows, so this keeps one under 256 MB.
pub(super) const MOST_WAITING: usize = 2_000_000;
/// A frontier of this many paths takes too little memory to ask the system about.
pub(super) const SMALL_FRONTIER: usize = 10_000;

impl Problem<'_> {
    /// Fails if the search has made a fault, such as an illegal step.
    pub fn check_faults(&self) -> Result<()> {
        self.fault.get().cloned().map_or(Ok(()), Err)
    }

    /// Fails if the search is out of time, or cancelled.
    pub fn check_time(&self) -> Result<()> {
        self.finds.clock().check()
    }

    #[inline(always)]
    pub(super) fn check_visit(&self, path: &Path, waiting: usize) -> Result<()> {
        if !self.can_go_on(path) {
            return Err(self.fail(frontier_too_large(waiting)));
        }
        // The call must not take `path`, which could then no longer stay in registers.
        if waiting > self.room_for_waiting.get() {
            return self.check_frontier(waiting).map_err(|error| self.fail(error));
        }
        Ok(())
    }

    /// Makes sure that a frontier which has outgrown its known room can double once more.
    #[cold]
    fn check_frontier(&self, waiting: usize) -> Result<()> {
        if waiting > MOST_WAITING {
            return Err(frontier_too_large(waiting));
        }
        self.room_for_waiting.set((waiting + waiting / 4).min(MOST_WAITING));
        memory::check_room_for(2 * waiting * size_of::<(u64, Path)>())
    }

    #[inline(always)]
    pub(super) fn can_go_on(&self, path: &Path) -> bool {
        self.owns(path) && self.has_room()
    }

    #[inline]
    pub(super) fn owns(&self, path: &Path) -> bool {
        if path.stamp() != self.stamp {
            self.fail_for_stray_path();
        }
        path.stamp() == self.stamp
    }

    #[inline]
    pub(super) fn has_room(&self) -> bool {
        let made = self.made.get();
        if made > MOST_WAITING {
            self.fail(frontier_too_large(made));
        }
        made <= MOST_WAITING
    }

    pub(super) fn check_step(&self, mut path: Vec<Position>, cell: Position) -> Option<CellId> {
        let is_a_start =
            path.is_empty() && self.grid.cell(cell).is_some_and(|cell| !cell.is_hole());
        if !is_a_start {
            path.push(cell);
            if let Err(error) = self.grid.score_path(&path, &self.finds.query().rules) {
                let cells = Vec::from_iter(path.iter().map(Position::to_string)).join(" ");
                self.fail(error.at(format!("the path {cells} is not legal")));
            }
        }
        let cell = self.grid.size().cell(cell).ok()?;
        self.has_room().then_some(cell as CellId)
    }

    /// Returns the first fault, which is the one that counts.
    #[cold]
    pub(super) fn fail(&self, error: Error) -> Error {
        self.made.set(MOST_WAITING + 1);
        self.fault.get_or_init(|| error).clone()
    }

    #[cold]
    pub(super) fn fail_for_stray_path(&self) {
        let message = "it used a path that was kept from an earlier search";
        self.fail(Error::input(Cause::InvalidValue, message));
    }
}

#[cold]
fn frontier_too_large(waiting: usize) -> Error {
    Error::new(
        ErrorKind::TooLarge,
        Limit::SearchBytes.of(crate::limits::SEARCH_BYTES),
        format!(
            "the frontier has grown to {waiting} paths and would pass the limit of 256 MB; \
             search depth-first, or lower the maximum length"
        ),
    )
}
