//! The search problem, as a search sees it: start paths, extend them, visit them.

mod faults;
mod steps;
mod visits;

use std::cell::{Cell, OnceCell, RefCell};
use std::cmp::Reverse;
use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

use super::bound::Bound;
use super::cell_graph::CellGraph;
use super::endings::EndingsCache;
use super::event::Event;
use super::lookup::WordLookup;
use super::path::Path;
use super::recorder::{self, Recorder};
use crate::dictionary::table::set_bits;
use crate::error::{Error, Result};
use crate::model::grid::{Grid, Position};
use crate::search::found_words::FoundWords;

/// One grid to search, and the record of that search.
///
/// A search takes paths from [`start`](Self::start) and [`extend`](Self::extend), keeps them
/// as it likes, and gives each that it wants looked at to [`visit`](Self::visit).
/// [`Search`](crate::Search) has an example.
pub struct Problem<'a> {
    grid: &'a Grid,
    map: CellGraph,
    guide: WordLookup<'a>,
    endings_cache: &'a EndingsCache,
    bound: OnceCell<Bound>,
    finds: FoundWords<'a>,
    recorder: Option<&'a RefCell<Recorder<'a>>>,
    stamp: u16,
    /// The paths made since the last visit. It is kept over the limit once there is a fault.
    made: Cell<usize>,
    /// How many waiting paths there is known to be memory for.
    room_for_waiting: Cell<usize>,
    /// Why the search must end, even if it ignores the error.
    fault: OnceCell<Error>,
}

impl<'a> Problem<'a> {
    /// The grid.
    pub fn grid(&self) -> &'a Grid {
        self.grid
    }

    /// The cells that have a tile, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Position> + use<'a> {
        self.grid.cells().filter(|cell| !cell.is_hole()).map(|cell| cell.position())
    }

    /// Calls `each` with the path that starts on `cell`. With a trie there may be none, or on a
    /// blank several.
    pub fn start(&self, cell: Position, each: impl FnMut(Path)) {
        self.starts(cell).into_iter().for_each(each);
    }

    /// Calls `each` with the paths that are one cell longer, clockwise from the north. With a trie,
    /// those are only the ones that start a word.
    #[inline(always)]
    pub fn extend(&self, path: &Path, mut each: impl FnMut(Path)) {
        let path = *path;
        if !self.is_straightforward(&path) {
            return self.steps(path, |_| true).into_iter().for_each(each);
        }
        let square = self.map.square(path.last());
        let mut turns = self.map.free_turns(path);
        let mut entry = None;
        if self.guide.has_trie {
            let own = entry.insert(self.guide.table.entry(path.node()));
            turns &= self.map.turns_to(path.last(), own.letters);
        }
        for turn in set_bits(turns.into()) {
            let letter = square.letters_around[turn % 8];
            let longer = path.then(turn, square.around[turn % 8]);
            self.made.set(self.made.get() + 1);
            each(match entry {
                Some(entry) => self.guide.descend(longer, entry, letter),
                None => longer.with_letter(letter),
            });
        }
    }

    /// Like [`extend`](Self::extend), but only to `cell`, for a search that chooses its own steps.
    /// A step that is not legal ends the search, with an error that names the path.
    pub fn step(&self, path: &Path, cell: Position, each: impl FnMut(Path)) {
        if self.can_go_on(path)
            && let Some(cell) = self.check_step(self.positions(path), cell)
        {
            self.steps(*path, |next| next == cell).into_iter().for_each(each);
        }
    }

    /// Counts a path, and records it if it is a word. `waiting` paths are still in the frontier.
    ///
    /// It fails when the search must stop, as at its timeout. Pass that on with `?`.
    #[inline(always)]
    pub fn visit(&mut self, path: &Path, waiting: usize) -> Result<()> {
        self.pass_over(path, waiting)?;
        if self.guide.rules_out(path) {
            return Ok(());
        }
        self.record_words(*path).map_err(|error| self.fail(error))
    }

    /// Counts a path that has been visited before, and does not look it up again.
    #[inline(always)]
    pub fn pass_over(&mut self, path: &Path, waiting: usize) -> Result<()> {
        self.check_visit(path, waiting)?;
        self.made.set(0);
        if self.recorder.is_some() {
            self.trace_visit(*path, waiting)?;
        }
        self.finds.count_path(path.depth(), waiting + 1).map_err(|error| self.fail(error))
    }

    /// Tells a trace that a round of iterative deepening starts, over paths of up to `limit` cells.
    pub fn deepen(&self, limit: usize) {
        if let Some(recorder) = self.recorder {
            recorder.borrow_mut().deepen(limit);
        }
    }

    /// Tells a trace the priority of a waiting path, and pairs the two, as a heap takes them.
    pub fn ranked(&self, path: Path, priority: u64) -> (u64, Path) {
        if self.recorder.is_some() && self.owns(&path) {
            let spelled = self.spell(&path);
            self.tell(spelled.cells(), spelled.letters(), |path, text| Event::Priority {
                path,
                text,
                priority,
            });
        }
        (priority, path)
    }

    /// Like [`ranked`](Self::ranked), but the path of the lowest cost goes first.
    pub fn ranked_by_cost(&self, path: Path, cost: u64) -> (Reverse<u64>, Path) {
        if self.recorder.is_some() && self.owns(&path) {
            let spelled = self.spell(&path);
            self.tell(spelled.cells(), spelled.letters(), |path, text| Event::Cost {
                path,
                text,
                cost,
            });
        }
        (Reverse(cost), path)
    }

    /// A path's cells, in order.
    pub fn positions(&self, path: &Path) -> Vec<Position> {
        if !self.owns(path) {
            return Vec::new();
        }
        self.map.cells(path).map(|cell| self.grid.size().position(cell.into())).collect()
    }

    /// What a path spells. Without a trie, a blank or an either/or tile is `?`.
    pub fn text(&self, path: &Path) -> String {
        if !self.owns(path) {
            return String::new();
        }
        recorder::text(self.grid, self.spell(path).letters())
    }

    /// What a path would score if it were a word.
    pub fn score(&self, path: &Path) -> u64 {
        if !self.owns(path) {
            return 0;
        }
        let terms = self.finds.query().rules.terms(path.length(), self.sums(path));
        terms.score().unwrap_or(u64::MAX)
    }

    /// An upper bound on the score of any word whose path starts with this one. With a trie it is
    /// far lower than without. `docs/algorithms.md` explains it.
    pub fn bound(&self, path: &Path) -> u64 {
        if !self.owns(path) {
            return 0;
        }
        let bound = self.bound.get_or_init(|| Bound::new(self.grid, self.finds.query()));
        let language = self.grid.language();
        let endings =
            self.endings_cache.after(self.guide, path.node(), language, &self.finds.query().rules);
        bound.of(&self.map, path, self.sums(path), endings)
    }

    /// The highest score of the words that have been visited, if there are any.
    pub fn best_score(&self) -> Option<u64> {
        self.finds.best_score()
    }
}

impl<'a> Problem<'a> {
    pub(super) fn new(
        grid: &'a Grid,
        guide: WordLookup<'a>,
        endings_cache: &'a EndingsCache,
        mut finds: FoundWords<'a>,
        recorder: Option<&'a RefCell<Recorder<'a>>>,
    ) -> Self {
        static STAMPS: AtomicU16 = AtomicU16::new(0);
        let map = CellGraph::new(grid);
        finds.count_memory(map.bytes(), size_of::<Path>());
        Self {
            grid,
            map,
            guide,
            endings_cache,
            bound: OnceCell::new(),
            finds,
            recorder,
            stamp: STAMPS.fetch_add(1, Relaxed),
            made: Cell::new(0),
            room_for_waiting: Cell::new(faults::SMALL_FRONTIER),
            fault: OnceCell::new(),
        }
    }

    /// What was found, and why the search was stopped, if it was.
    pub(super) fn finish(self) -> (FoundWords<'a>, Option<Error>) {
        (self.finds, self.fault.into_inner())
    }
}
