//! The vector operations that the sweep is written in. `tests.rs` has the scalar meaning of each.

use super::sparse_rows::{self, ROW};
use crate::dictionary::table::RawEntry;
use crate::search::fast::packing::PlaneLetters;

/// The lanes of the widest kernel.
pub(crate) const WIDEST: usize = 16;

/// The paths in a round: enough to hide the latency of memory, and few enough to stay in cache.
pub(crate) const SLICE: usize = 256;

/// The most rows in a table for [`Lanes::look_up`].
pub(crate) const LONGEST_TABLE: usize = 64;

/// A table of eight rows, with room for the widest kernel to load a whole vector.
pub(crate) type Eight = [u32; WIDEST];

/// A table of 16-bit numbers. Some kernels look up whole lanes, and others bytes.
#[derive(bytemuck::Zeroable)]
pub(crate) struct ShortTable {
    pub(super) whole: [u32; LONGEST_TABLE],
    /// The low bytes of the first rows, and their high bytes.
    pub(super) bytes: [[u8; ShortTable::SHUFFLED]; 2],
}

impl ShortTable {
    /// The rows that one shuffle of bytes can reach.
    pub(super) const SHUFFLED: usize = 16;

    pub fn set(&mut self, row: usize, number: u16) {
        self.whole[row] = number.into();
        if row < Self::SHUFFLED {
            [self.bytes[0][row], self.bytes[1][row]] = number.to_le_bytes();
        }
    }
}

/// The fields of the entries that a slice of paths has moved to.
#[derive(bytemuck::Zeroable)]
pub(crate) struct Fetched {
    pub masks: [u32; SLICE + WIDEST],
    pub bases: [u32; SLICE + WIDEST],
    pub rank_offsets: [u32; SLICE + WIDEST],
}

/// A vector of 32-bit lanes. A set of lanes is a `u32` with a bit for each.
///
/// A value of the type proves that the CPU has its instructions. Every method is safe with any
/// contents in the lanes: the last vector of a pass has stale rows, and a table may be forged.
pub(crate) trait Lanes: Copy + Send {
    const WIDTH: usize;
    type Vector: Copy;
    /// One plane's letters, in the form that [`cells_with`](Self::cells_with) needs.
    type Matcher: bytemuck::Zeroable + Send;

    /// Runs `work` with the instructions enabled. It must be inlined for that to reach it.
    fn with_features<T>(self, work: impl FnOnce() -> T) -> T;

    fn splat(self, value: u32) -> Self::Vector;
    fn load(self, from: &[u32]) -> Self::Vector;
    fn store(self, to: &mut [u32], vector: Self::Vector);

    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn multiply(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// `a & !b`.
    fn and_not(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn shift_left(self, vector: Self::Vector, bits: u32) -> Self::Vector;
    /// Each lane has a count of its own, below 32.
    fn shift_right_each(self, vector: Self::Vector, bits: Self::Vector) -> Self::Vector;
    /// `value` in the lanes where `test` is zero, and zero in the others.
    fn where_zero(self, test: Self::Vector, value: Self::Vector) -> Self::Vector;
    /// The number of each lane's only set bit, which is below 31.
    fn bit_number(self, bit: Self::Vector) -> Self::Vector;

    /// The lanes that have any of `bits`.
    fn any_of(self, vector: Self::Vector, bits: u32) -> u32;
    /// Moves the chosen lanes to the front. The others hold anything.
    fn pack(self, chosen: u32, vector: Self::Vector) -> Self::Vector;

    #[inline(always)]
    fn shift_right(self, vector: Self::Vector, bits: u32) -> Self::Vector {
        self.shift_right_each(vector, self.splat(bits))
    }

    /// Extracts `bits` bits of each lane, from the bit `first` up.
    #[inline(always)]
    fn field(self, vector: Self::Vector, first: u32, bits: u32) -> Self::Vector {
        self.and(self.shift_right(vector, first), self.splat((1 << bits) - 1))
    }

    /// Each lane's lowest set bit, alone.
    #[inline(always)]
    fn lowest_bit(self, vector: Self::Vector) -> Self::Vector {
        self.and(vector, self.sub(self.splat(0), vector))
    }

    #[inline(always)]
    fn count(lanes: u32) -> usize {
        lanes.count_ones() as usize
    }

    /// The number of set bits in each lane.
    #[inline(always)]
    fn count_bits(self, vector: Self::Vector) -> Self::Vector {
        let pairs =
            self.sub(vector, self.and(self.shift_right(vector, 1), self.splat(0x5555_5555)));
        let low_pairs = self.and(pairs, self.splat(0x3333_3333));
        let nibbles =
            self.add(low_pairs, self.and(self.shift_right(pairs, 2), self.splat(0x3333_3333)));
        let bytes =
            self.and(self.add(nibbles, self.shift_right(nibbles, 4)), self.splat(0x0f0f_0f0f));
        self.shift_right(self.multiply(bytes, self.splat(0x0101_0101)), 24)
    }

    /// Adds some [sparse rows](sparse_rows) to `sums`. Their masks have no bit from `width` up.
    #[inline(always)]
    fn add_sparse_rows(
        self,
        sums: &mut [u32; ROW],
        _width: usize,
        masks: &[u32],
        starts: &[u32],
        values: &[u32],
    ) {
        sparse_rows::add_singly(sums, masks, starts, values);
    }

    /// Loads the entry at each cursor. Their number is a multiple of the width.
    fn fetch(self, entries: &[RawEntry], cursors: &[u32], fetched: &mut Fetched);
    /// Looks each lane up in a short table, whose length is a multiple of the width.
    fn look_up(self, table: &[u32], index: Self::Vector) -> Self::Vector;

    /// Looks each lane up in a table of bytes, which come in *quads* with the first lowest. The
    /// result is in the low byte, and the others hold anything.
    #[inline(always)]
    fn look_up_byte(self, quads: &[u32], index: Self::Vector) -> Self::Vector {
        let quad = self.look_up(quads, self.shift_right(index, 2));
        // By 8 × (index % 4) bits.
        self.shift_right_each(quad, self.and(self.shift_left(index, 3), self.splat(24)))
    }

    #[inline(always)]
    fn look_up_eight(self, table: &Eight, index: Self::Vector) -> Self::Vector {
        self.look_up(&table[..Self::WIDTH.max(8)], index)
    }

    /// Like [`look_up`](Self::look_up), but only in the first `rows` of the table.
    #[inline(always)]
    fn look_up_short(self, table: &ShortTable, rows: usize, index: Self::Vector) -> Self::Vector {
        self.look_up(&table.whole[..rows], index)
    }

    /// Makes the matcher for the first `grids` grids of a plane. A stale row may name any other, and
    /// its empty mask must fit no cell there either.
    fn prepare(self, matcher: &mut Self::Matcher, letters: &PlaneLetters, grids: usize);
    /// The plane's cells whose letter is in `mask`, in the low 16 bits of each lane.
    fn cells_with(
        self,
        matcher: &Self::Matcher,
        grid: Self::Vector,
        mask: Self::Vector,
    ) -> Self::Vector;
}
