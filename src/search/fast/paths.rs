//! How the sweep holds paths: a column for each field, so that a vector is the same field of
//! several paths.

use bytemuck::Zeroable;

use super::lanes::{Lanes, WIDEST};
use super::packing::{
    ENTRY_BITS, LONG_PATH, LONGEST, MOST_PLANES, OPEN_CELLS, PLANE_CELLS, cell_bits,
};

pub(super) const MOST_WORD_PATHS: usize = 1 << 15;

/// Paths, one to a row, with the fields that [`packing`](super::packing) draws. A vector may be
/// stored at any of the first `N - WIDEST` rows.
#[derive(Zeroable)]
pub(super) struct Columns<const N: usize> {
    pub keys: [u32; N],
    pub cursors: [u32; N],
    pub cells: [[u32; N]; MOST_PLANES],
    path: [[u32; N]; LONG_PATH],
}

/// As many paths as a vector has lanes.
#[derive(Clone, Copy)]
pub(super) struct PathVector<V, const PLANES: usize, const PATH_PARTS: usize> {
    pub key: V,
    pub cursor: V,
    pub cells: [V; PLANES],
    pub path: [V; PATH_PARTS],
}

impl<const N: usize> Columns<N> {
    #[inline(always)]
    pub fn load<L: Lanes, const PLANES: usize, const PATH_PARTS: usize>(
        &self,
        lanes: L,
        at: usize,
    ) -> PathVector<L::Vector, PLANES, PATH_PARTS> {
        let key = lanes.load(&self.keys[at..]);
        let mut paths = PathVector {
            key,
            cursor: lanes.load(&self.cursors[at..]),
            cells: [key; PLANES],
            path: [key; PATH_PARTS],
        };
        for plane in 0..PLANES {
            paths.cells[plane] = lanes.load(&self.cells[plane][at..]);
        }
        for part in 0..PATH_PARTS {
            paths.path[part] = lanes.load(&self.path[part][at..]);
        }
        paths
    }

    #[inline(always)]
    pub fn store<L: Lanes, const PLANES: usize, const PATH_PARTS: usize>(
        &mut self,
        lanes: L,
        at: usize,
        paths: PathVector<L::Vector, PLANES, PATH_PARTS>,
    ) {
        lanes.store(&mut self.keys[at..], paths.key);
        lanes.store(&mut self.cursors[at..], paths.cursor);
        for plane in 0..PLANES {
            lanes.store(&mut self.cells[plane][at..], paths.cells[plane]);
        }
        for part in 0..PATH_PARTS {
            lanes.store(&mut self.path[part][at..], paths.path[part]);
        }
    }
}

impl<V: Copy, const PLANES: usize, const PATH_PARTS: usize> PathVector<V, PLANES, PATH_PARTS> {
    /// Moves the chosen lanes to the front.
    #[inline(always)]
    pub fn pack<L: Lanes<Vector = V>>(mut self, lanes: L, chosen: u32) -> Self {
        self.key = lanes.pack(chosen, self.key);
        self.cursor = lanes.pack(chosen, self.cursor);
        for plane in 0..PLANES {
            self.cells[plane] = lanes.pack(chosen, self.cells[plane]);
        }
        for part in 0..PATH_PARTS {
            self.path[part] = lanes.pack(chosen, self.path[part]);
        }
        self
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

#[inline(always)]
pub(super) fn length_of<L: Lanes>(lanes: L, cursor: L::Vector) -> L::Vector {
    lanes.and(lanes.shift_right(cursor, ENTRY_BITS), lanes.splat(LONGEST as u32))
}

/// The paths that spell a word, one to a row and in no order. A word may have several.
///
/// Taking a row's number modulo the capacity changes nothing, and saves a bounds check.
#[derive(Clone, Copy)]
pub(super) struct WordPaths<'a, const PLANES: usize, const PATH_PARTS: usize> {
    columns: &'a Columns<{ MOST_WORD_PATHS + WIDEST }>,
    count: usize,
}

impl<'a, const PLANES: usize, const PATH_PARTS: usize> WordPaths<'a, PLANES, PATH_PARTS> {
    /// Returns `None` if a word is over [`LONGEST`].
    #[inline(always)]
    pub fn new(columns: &'a Columns<{ MOST_WORD_PATHS + WIDEST }>, count: usize) -> Option<Self> {
        let all_cursors = columns.cursors[..count].iter().fold(0, |all, cursor| all | cursor);
        ((all_cursors >> ENTRY_BITS) as usize <= LONGEST).then_some(Self { columns, count })
    }

    #[inline(always)]
    pub fn keys(self) -> &'a [u32] {
        &self.columns.keys[..self.count % MOST_WORD_PATHS]
    }

    #[inline(always)]
    pub fn key(self, row: usize) -> u32 {
        self.columns.keys[row % MOST_WORD_PATHS]
    }

    #[inline(always)]
    pub fn cursors_from(self, row: usize) -> &'a [u32] {
        &self.columns.cursors[row % MOST_WORD_PATHS..]
    }

    /// The letters in the word.
    #[inline(always)]
    pub fn length(self, row: usize) -> usize {
        (self.columns.cursors[row % MOST_WORD_PATHS] >> ENTRY_BITS) as usize & LONGEST
    }

    #[inline(always)]
    pub fn used(self, row: usize) -> [u16; PLANES] {
        std::array::from_fn(|plane| (self.columns.cells[plane][row % MOST_WORD_PATHS] >> 16) as u16)
    }

    /// The cells in the path.
    #[inline(always)]
    pub fn depth(self, row: usize) -> u32 {
        self.used(row).iter().map(|cells| cells.count_ones()).sum()
    }

    #[inline(always)]
    pub fn outgrew_its_path(self, row: usize) -> bool {
        let room = 32 * PATH_PARTS as u32 / cell_bits(PLANES);
        (room as usize) < PLANES * PLANE_CELLS && self.depth(row) > room
    }

    /// The packed path with its first cell in the highest bits, so that paths sort as integers.
    #[inline(always)]
    pub fn path_from_the_top(self, row: usize) -> u128 {
        let part =
            |part: usize| u128::from(self.columns.path[part][row % MOST_WORD_PATHS]) << (32 * part);
        let (path, unused) = (
            (0..PATH_PARTS).fold(0, |path, at| path | part(at)),
            32 * PATH_PARTS as u32 - self.depth(row) * cell_bits(PLANES),
        );
        // A short path stays in one register.
        if PATH_PARTS <= 2 {
            u128::from((path as u64).wrapping_shl(unused)) << 64
        } else {
            path.wrapping_shl(unused)
        }
    }
}
