//! One lane, in plain Rust. It still gains from the sweep's lack of branches.

use super::operations::{Fetched, Lanes};
use super::subsets::fill_with_subsets;
use crate::dictionary::table::{RawEntry, fields};
use crate::search::fast::packing::{ENTRY, GRIDS, MORE_LETTERS, PlaneLetters};

#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Lanes for Portable {
    const WIDTH: usize = 1;
    type Vector = u32;
    /// For each grid and each byte of a mask, the cells for each value of that byte.
    type Matcher = [[[u16; 256]; 4]; GRIDS];

    #[inline(always)]
    fn with_features<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn splat(self, value: u32) -> u32 {
        value
    }

    #[inline(always)]
    fn load(self, from: &[u32]) -> u32 {
        from[0]
    }

    #[inline(always)]
    fn store(self, to: &mut [u32], value: u32) {
        to[0] = value;
    }

    #[inline(always)]
    fn and(self, a: u32, b: u32) -> u32 {
        a & b
    }

    #[inline(always)]
    fn or(self, a: u32, b: u32) -> u32 {
        a | b
    }

    #[inline(always)]
    fn add(self, a: u32, b: u32) -> u32 {
        a.wrapping_add(b)
    }

    #[inline(always)]
    fn multiply(self, a: u32, b: u32) -> u32 {
        a.wrapping_mul(b)
    }

    #[inline(always)]
    fn sub(self, a: u32, b: u32) -> u32 {
        a.wrapping_sub(b)
    }

    #[inline(always)]
    fn and_not(self, a: u32, b: u32) -> u32 {
        a & !b
    }

    #[inline(always)]
    fn shift_left(self, value: u32, bits: u32) -> u32 {
        value << bits
    }

    #[inline(always)]
    fn shift_right_each(self, value: u32, bits: u32) -> u32 {
        value >> bits
    }

    #[inline(always)]
    fn where_zero(self, test: u32, value: u32) -> u32 {
        std::hint::select_unpredictable(test == 0, value, 0)
    }

    #[inline(always)]
    fn bit_number(self, bit: u32) -> u32 {
        bit.trailing_zeros()
    }

    #[inline(always)]
    fn any_of(self, value: u32, bits: u32) -> u32 {
        u32::from(value & bits != 0)
    }

    #[inline(always)]
    fn pack(self, _: u32, value: u32) -> u32 {
        value
    }

    #[inline(always)]
    fn count(lanes: u32) -> usize {
        lanes as usize
    }

    #[inline(always)]
    fn fetch(self, entries: &[RawEntry], cursors: &[u32], fetched: &mut Fetched) {
        for (((&cursor, mask), base), rank_offset) in cursors
            .iter()
            .zip(&mut fetched.masks)
            .zip(&mut fetched.bases)
            .zip(&mut fetched.rank_offsets)
        {
            [*mask, *base, *rank_offset] =
                entries.get((cursor & ENTRY) as usize).map_or([0; 3], fields);
        }
    }

    #[inline(always)]
    fn look_up(self, table: &[u32], index: u32) -> u32 {
        table.get(index as usize).copied().unwrap_or_default()
    }

    #[inline(always)]
    fn prepare(self, matcher: &mut Self::Matcher, letters: &PlaneLetters, grids: usize) {
        for (tables, letters) in matcher.iter_mut().zip(&letters[..grids]) {
            let mut cells_of = [0_u16; 32];
            for (cell, &letter) in letters.iter().enumerate() {
                cells_of[usize::from(letter & !MORE_LETTERS) % 32] |= 1 << cell;
            }
            for (table, cells_of) in tables.iter_mut().zip(cells_of.as_chunks::<8>().0) {
                fill_with_subsets(table, *cells_of, |a, b| a | b);
            }
        }
    }

    #[inline(always)]
    fn cells_with(self, matcher: &Self::Matcher, grid: u32, mask: u32) -> u32 {
        let tables = matcher[grid as usize % GRIDS].iter().zip(mask.to_le_bytes());
        tables.fold(0, |cells, (table, byte)| cells | u32::from(table[usize::from(byte)]))
    }
}
