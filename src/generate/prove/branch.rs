//! The branch and bound: fixes the tile of one level after another, while the bound is high enough.
//!
//! Once some levels are fixed, the terms that still fit lie under many nodes: one for each set of
//! those cells that a word may use. Such a node *waits* on the next level that its terms use.
//!
//! Each open level has a *row*: for each of its tiles, the bounds of the children with that tile,
//! added up over all the nodes that wait there. The bound is the points of the terms that are
//! complete, plus the highest number in each row. That is lower than the sum of each node's own
//! bound, since the nodes must now agree on the tile. It also rules a tile out before it is tried.
//!
//! ```text
//! branch(level):
//!     for each tile, if the bound with that tile's number in this level's row is high enough:
//!         arrived = the children with that tile, of the nodes that wait on this level
//!         for each later level:                                                   # descend
//!             add the bounds of their children to its row, and let them wait on it
//!             arrived = their children that do not use it
//!             give up this tile if the bound is now too low
//!         branch(level + 1)
//! ```

use super::alphabet::Symbol;
use super::class::Class;
use super::tree::Tree;
use crate::error::Result;
use crate::search::{Clock, Lanes, ROW};

/// What is known of one open level, given the tiles that are fixed.
#[derive(Clone, Copy, Default)]
struct OpenLevel {
    /// By digit. The place of digit 0 is kept at 0.
    row: [u32; ROW],
    highest: u32,
    waiting_count: usize,
}

/// The links of the nodes that wait on one level. It is a stack: fixing a tile adds to it.
struct Waiting {
    digits: Vec<u32>,
    first_children: Vec<u32>,
}

pub(super) struct Branching<'a, 'c, L> {
    lanes: L,
    tree: &'a Tree<'a>,
    class: &'a Class,
    cutoff: u32,
    /// State `n + 1` holds when `n` levels are fixed, and state 0 is empty. Each has every level.
    states: Vec<Vec<OpenLevel>>,
    waiting: Vec<Waiting>,
    arrived: Vec<u32>,
    fixed: Vec<Symbol>,
    clock: &'a mut Clock<'c>,
}

/// Takes the tiles, by level, of a grid that could not be ruled out.
pub(super) type Survivor<'a> = &'a mut dyn FnMut(&[Symbol]) -> Result<()>;

impl<'a, 'c, L: Lanes> Branching<'a, 'c, L> {
    pub fn new(
        lanes: L,
        tree: &'a Tree,
        class: &'a Class,
        cutoff: u32,
        clock: &'a mut Clock<'c>,
    ) -> Self {
        let levels = class.symbols.len();
        // A level has a node for each set of earlier levels, and a vector may reach past the last.
        let room = |level: usize| vec![0; (1 << level) + L::WIDTH];
        let waiting = |level| Waiting { digits: room(level), first_children: room(level) };
        Self {
            lanes,
            tree,
            class,
            cutoff,
            states: vec![vec![OpenLevel::default(); levels]; levels + 1],
            waiting: (0..levels).map(waiting).collect(),
            arrived: room(levels),
            fixed: vec![0; levels],
            clock,
        }
    }

    pub fn run(mut self, survivor: Survivor) -> Result<()> {
        self.arrived[0] = self.tree.root();
        match self.lanes.with_features(
            #[inline(always)]
            || self.descend(0, 1, 0),
        ) {
            Some(points) => self.branch(0, points, survivor),
            None => Ok(()),
        }
    }

    /// The levels before `level` are fixed, and the terms that use no others have these `points`.
    fn branch(&mut self, level: usize, points: u32, survivor: Survivor) -> Result<()> {
        self.lanes.with_features(
            #[inline(always)]
            || {
                self.clock.tick()?;
                let later: u32 =
                    self.states[level + 1][level + 1..].iter().map(|open| open.highest).sum();
                for (symbol, digit) in self.class.symbols[level].clone().zip(1..) {
                    if points + self.states[level + 1][level].row[digit] + later < self.cutoff {
                        continue;
                    }
                    self.fixed[level] = symbol;
                    if level + 1 == self.fixed.len() {
                        survivor(&self.fixed)?;
                        continue;
                    }
                    let count = self.choose(level, digit);
                    if let Some(gain) = self.descend(level + 1, count, points + later) {
                        self.branch(level + 1, points + gain, survivor)?;
                    }
                }
                Ok(())
            },
        )
    }

    /// Finds the children with this digit of the nodes that wait on a level, and returns how many.
    #[inline(always)]
    fn choose(&mut self, level: usize, digit: usize) -> usize {
        let lanes = self.lanes;
        let Waiting { digits, first_children } = &mut self.waiting[level];
        let waiting_count = self.states[level + 1][level].waiting_count;
        // The last vector reaches past the end, where no node may have a child.
        lanes.store(&mut digits[waiting_count..], lanes.splat(0));
        let mut count = 0;
        for at in (0..waiting_count).step_by(L::WIDTH) {
            let digits = lanes.load(&digits[at..]);
            let elder_siblings = lanes.count_bits(lanes.and(digits, lanes.splat((1 << digit) - 1)));
            let children = lanes.add(lanes.load(&first_children[at..]), elder_siblings);
            let chosen = lanes.any_of(digits, 1 << digit);
            lanes.store(&mut self.arrived[count..], lanes.pack(chosen, children));
            count += L::count(chosen);
        }
        count
    }

    /// Takes the `count` nodes that have arrived at level `first` down to the leaves, and returns
    /// the points there. `others` is the bound without those nodes. It returns `None` as soon as
    /// the bound with them is too low.
    #[inline(always)]
    fn descend(&mut self, first: usize, mut count: usize, mut others: u32) -> Option<u32> {
        let lanes = self.lanes;
        let [before, after] =
            self.states.get_disjoint_mut([first, first + 1]).expect("each has a state");
        let mut still_descending = 0;
        for level in first..self.fixed.len() {
            let OpenLevel { mut row, highest: old_highest, waiting_count } = before[level];
            let Waiting { digits, first_children } = &mut self.waiting[level];
            let digits = &mut digits[waiting_count..];
            let first_children = &mut first_children[waiting_count..];
            // These loads do not depend on each other, so their cache misses overlap.
            for ((&node, digits), first_child) in
                self.arrived[..count].iter().zip(&mut *digits).zip(&mut *first_children)
            {
                [*digits, *first_child] = self.tree.links[node as usize];
            }
            let width = self.class.symbols[level].len() + 1;
            lanes.add_sparse_rows(
                &mut row,
                width,
                &digits[..count],
                first_children,
                self.tree.bounds,
            );

            still_descending = std::mem::take(&mut row[0]);
            let highest = row.into_iter().fold(0, u32::max);
            others = others - old_highest + highest;
            if others + still_descending < self.cutoff {
                return None;
            }

            lanes.store(&mut digits[count..], lanes.splat(0));
            let mut waiting = 0;
            for at in (0..std::mem::take(&mut count)).step_by(L::WIDTH) {
                let own_digits = lanes.load(&digits[at..]);
                let children = lanes.load(&first_children[at..]);
                // The child with digit 0 is always the first.
                let go_on = lanes.any_of(own_digits, 1);
                lanes.store(&mut self.arrived[count..], lanes.pack(go_on, children));
                count += L::count(go_on);

                let wait = lanes.any_of(own_digits, !1);
                lanes.store(&mut digits[waiting..], lanes.pack(wait, own_digits));
                lanes.store(&mut first_children[waiting..], lanes.pack(wait, children));
                waiting += L::count(wait);
            }
            after[level] = OpenLevel { row, highest, waiting_count: waiting_count + waiting };
        }
        Some(still_descending)
    }
}
