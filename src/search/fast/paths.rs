//! How the sweep holds paths: a column for each field, so that a vector is the same field of
//! several paths.

use std::ops::Range;

use bytemuck::Zeroable;

use super::lanes::{Lanes, SLICE, WIDEST};
use super::packing::{MOST_PARTS, MOST_PLANES, OPEN_CELLS};

/// The word paths that are scored together: usually all those of a sweep, so that the best-path table
/// and the dictionary push each other out of the cache only once.
pub(super) const WORD_PATHS: usize = 16 * SLICE;

/// The paths of one round.
pub(super) type Slice = Columns<{ SLICE + WIDEST }>;

/// Paths that spell a word, in no order. A word may have several.
pub(super) type WordPaths = Columns<{ WORD_PATHS + WIDEST }>;

/// Paths, one to a row, with the fields that [`packing`](super::packing) draws. A vector may be
/// stored at any of the first `N - WIDEST` rows.
#[derive(Zeroable)]
pub(super) struct Columns<const N: usize> {
    pub keys: [u32; N],
    pub cursors: [u32; N],
    pub cells: [[u32; N]; MOST_PLANES],
    pub parts: [[u32; N]; MOST_PARTS],
}

/// A path in each lane of a vector.
#[derive(Clone, Copy)]
pub(super) struct PathVector<V, const PLANES: usize, const PARTS: usize> {
    pub key: V,
    pub cursor: V,
    pub cells: [V; PLANES],
    pub parts: [V; PARTS],
}

impl<const N: usize> Columns<N> {
    /// This changes no row that is in range, and saves the bounds checks.
    #[inline(always)]
    pub fn row(row: usize) -> usize {
        row % (N - WIDEST)
    }

    /// Some of a row's parts, as one integer.
    #[inline(always)]
    pub fn joined(&self, parts: Range<usize>, row: usize) -> u128 {
        let mut joined = 0;
        for part in self.parts[parts].iter().rev() {
            joined = joined << 32 | u128::from(part[Self::row(row)]);
        }
        joined
    }

    #[inline(always)]
    pub fn load<L: Lanes, const PLANES: usize, const PARTS: usize>(
        &self,
        lanes: L,
        at: usize,
    ) -> PathVector<L::Vector, PLANES, PARTS> {
        let at = Self::row(at);
        let key = lanes.load(&self.keys[at..]);
        let mut paths = PathVector {
            key,
            cursor: lanes.load(&self.cursors[at..]),
            cells: [key; PLANES],
            parts: [key; PARTS],
        };
        for plane in 0..PLANES {
            paths.cells[plane] = lanes.load(&self.cells[plane][at..]);
        }
        for part in 0..PARTS {
            paths.parts[part] = lanes.load(&self.parts[part][at..]);
        }
        paths
    }

    #[inline(always)]
    pub fn store<L: Lanes, const PLANES: usize, const PARTS: usize>(
        &mut self,
        lanes: L,
        at: usize,
        paths: PathVector<L::Vector, PLANES, PARTS>,
    ) {
        let at = Self::row(at);
        lanes.store(&mut self.keys[at..], paths.key);
        lanes.store(&mut self.cursors[at..], paths.cursor);
        for plane in 0..PLANES {
            lanes.store(&mut self.cells[plane][at..], paths.cells[plane]);
        }
        for part in 0..PARTS {
            lanes.store(&mut self.parts[part][at..], paths.parts[part]);
        }
    }
}

impl<V: Copy, const PLANES: usize, const PARTS: usize> PathVector<V, PLANES, PARTS> {
    /// Moves the chosen lanes to the front.
    #[inline(always)]
    pub fn pack<L: Lanes<Vector = V>>(mut self, lanes: L, chosen: u32) -> Self {
        self.key = lanes.pack(chosen, self.key);
        self.cursor = lanes.pack(chosen, self.cursor);
        for plane in 0..PLANES {
            self.cells[plane] = lanes.pack(chosen, self.cells[plane]);
        }
        for part in 0..PARTS {
            self.parts[part] = lanes.pack(chosen, self.parts[part]);
        }
        self
    }

    /// Closes every cell of a plane that is not among `cells`.
    #[inline(always)]
    pub fn keep_open<L: Lanes<Vector = V>>(&mut self, lanes: L, plane: usize, cells: V) {
        self.cells[plane] = lanes.and(self.cells[plane], lanes.or(cells, lanes.splat(!OPEN_CELLS)));
    }

    #[inline(always)]
    pub fn with_open_cell<L: Lanes<Vector = V>>(&self, lanes: L) -> u32 {
        let mut cells = self.cells[0];
        for plane in 1..PLANES {
            cells = lanes.or(cells, self.cells[plane]);
        }
        lanes.any_of(cells, OPEN_CELLS)
    }
}

/// Shifts `parts`, which are one long integer with its lowest part first, and puts `bits` more at
/// its low end.
#[inline(always)]
pub(super) fn append<L: Lanes>(lanes: L, parts: &mut [L::Vector], mut low: L::Vector, bits: u32) {
    for part in parts {
        (*part, low) =
            (lanes.or(lanes.shift_left(*part, bits), low), lanes.shift_right(*part, 32 - bits));
    }
}
