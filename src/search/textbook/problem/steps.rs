//! The steps that `extend` leaves out of its own loop: odd tiles, refusals, and all that is traced.

use smallvec::SmallVec;

use super::Problem;
use super::faults::MOST_WAITING;
use crate::dictionary::table::set_bits;
use crate::model::grid::Position;
use crate::search::cells::CellId;
use crate::search::textbook::event::Event;
use crate::search::textbook::path::Path;

type Paths = SmallVec<[Path; 8]>;

impl Problem<'_> {
    /// Whether each step from here adds one known letter, and nothing need be told or refused.
    #[inline(always)]
    pub(super) fn is_straightforward(&self, path: &Path) -> bool {
        let has_room = path.length() < self.finds.max_length() && self.made.get() <= MOST_WAITING;
        self.map.is_plain && self.recorder.is_none() && path.stamp() == self.stamp && has_room
    }

    pub(super) fn starts(&self, cell: Position) -> Paths {
        let mut paths = Paths::new();
        // A large grid of blanks has 400,000 starts, which a search may rank before its first visit.
        if !self.map.is_plain
            && let Err(error) = self.check_time()
        {
            self.fail(error);
        }
        if let Some(cell) = self.check_step(Vec::new(), cell) {
            self.offer(None, Path::at(cell, self.stamp), &mut paths);
        }
        paths
    }

    /// The steps from any path, to the free cells that are `wanted`.
    #[inline(never)]
    pub(super) fn steps(&self, path: Path, wanted: impl Fn(CellId) -> bool) -> Paths {
        let mut paths = Paths::new();
        if self.can_go_on(&path) {
            for turn in set_bits(self.map.free_turns(path).into()) {
                let cell = self.map.square(path.last()).around[turn];
                if wanted(cell) {
                    self.offer(Some(&path), path.then(turn, cell), &mut paths);
                }
            }
        }
        paths
    }

    /// Adds `longer`, which is `path` with one more cell, unless it must be refused.
    pub(super) fn offer(&self, path: Option<&Path>, longer: Path, paths: &mut Paths) {
        let tile = &self.map.square(longer.last()).tile;
        let is_too_long = longer.length() + tile.len() > self.finds.max_length();
        let before = paths.len();
        if !is_too_long {
            self.guide.step(longer, tile, |longer| paths.push(longer));
        }
        self.made.set(self.made.get() + paths.len() - before);
        if self.recorder.is_none() {
            return;
        }
        if paths.len() == before {
            self.trace_refusal(path, longer.last(), is_too_long);
        }
        for made in &paths[before..] {
            let spelled = self.spell(made);
            self.tell(spelled.cells(), spelled.letters(), |path, text| Event::Wait { path, text });
        }
    }

    #[cold]
    pub(super) fn trace_refusal(&self, path: Option<&Path>, next: CellId, is_too_long: bool) {
        let mut cells = Vec::new();
        let mut letters = Vec::new();
        if let Some(path) = path {
            let spelled = self.spell(path);
            cells.extend_from_slice(spelled.cells());
            letters.extend_from_slice(spelled.letters());
        }
        cells.push(next);
        letters.extend_from_slice(self.map.square(next).tile.letters());
        self.tell(&cells, &letters, |path, text| {
            if is_too_long { Event::TooLong { path, text } } else { Event::Prune { path, text } }
        });
    }
}
