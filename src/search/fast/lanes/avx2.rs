//! Eight lanes, with AVX2.

use std::arch::x86_64::*;

use bytemuck::{Zeroable, cast, cast_slice, pod_read_unaligned};

use super::gather::{self, Gather};
use super::operations::{Fetched, LONGEST_TABLE, Lanes, ShortTable};
use super::sparse_rows::{self, ROW};
use crate::dictionary::table::RawEntry;
use crate::search::fast::packing::PlaneLetters;

/// Only [`detect`](Self::detect) makes one, so having one proves that the CPU has the instructions.
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let has_all = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        has_all.then_some(Self(()))
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn enabled<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// For each set of lanes, their numbers in order: the permutation that packs them.
static PACKINGS: [[u8; 8]; 256] = {
    let mut packings = [[0; 8]; 256];
    let mut chosen = 0;
    while chosen < 256 {
        let mut rest = chosen as u8;
        let mut to = 0;
        while rest != 0 {
            packings[chosen][to] = rest.trailing_zeros() as u8;
            rest &= rest - 1;
            to += 1;
        }
        chosen += 1;
    }
    packings
};

/// For each set of lanes, each lane's place among them. A lane that is not in the set has -1.
static UNPACKINGS: [[u8; 8]; 256] = {
    let mut unpackings = [[u8::MAX; 8]; 256];
    let mut chosen = 0;
    while chosen < 256 {
        let mut place = 0;
        while place < (chosen as u8).count_ones() as usize {
            unpackings[chosen][PACKINGS[chosen][place] as usize] = place as u8;
            place += 1;
        }
        chosen += 1;
    }
    unpackings
};

/// Where a mask has each letter of a grid, in that grid's lane. Byte `b` of a lane is for the cells
/// `4 * b` to `4 * b + 3`.
#[derive(Clone, Copy, Zeroable)]
pub(crate) struct LetterBits {
    /// Which byte of the mask, in two bits for each cell. One permutation then serves all four.
    bytes: __m256i,
    /// For each of the four cells, which bit of that byte.
    bits: [__m256i; 4],
}

impl Lanes for Avx2 {
    const WIDTH: usize = 8;
    type Vector = __m256i;
    type Matcher = LetterBits;

    #[inline(always)]
    fn with_features<T>(self, work: impl FnOnce() -> T) -> T {
        // SAFETY: `self` proves every feature that `enabled` turns on.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn splat(self, value: u32) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_set1_epi32(value as i32) }
    }

    #[inline(always)]
    fn load(self, from: &[u32]) -> __m256i {
        pod_read_unaligned(cast_slice(&from[..Self::WIDTH]))
    }

    #[inline(always)]
    fn store(self, to: &mut [u32], vector: __m256i) {
        to[..Self::WIDTH].copy_from_slice(&cast::<_, [u32; 8]>(vector));
    }

    #[inline(always)]
    fn and(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_and_si256(a, b) }
    }

    #[inline(always)]
    fn or(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_or_si256(a, b) }
    }

    #[inline(always)]
    fn add(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_add_epi32(a, b) }
    }

    #[inline(always)]
    fn multiply(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_mullo_epi32(a, b) }
    }

    #[inline(always)]
    fn sub(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_sub_epi32(a, b) }
    }

    #[inline(always)]
    fn and_not(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_andnot_si256(b, a) }
    }

    #[inline(always)]
    fn shift_left(self, vector: __m256i, bits: u32) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_sllv_epi32(vector, self.splat(bits)) }
    }

    #[inline(always)]
    fn shift_right_each(self, vector: __m256i, bits: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_srlv_epi32(vector, bits) }
    }

    #[inline(always)]
    fn where_zero(self, test: __m256i, value: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        self.and(value, unsafe { _mm256_cmpeq_epi32(test, self.splat(0)) })
    }

    #[inline(always)]
    fn bit_number(self, bit: __m256i) -> __m256i {
        // As a float, a power of two has its logarithm in the exponent.
        // SAFETY: `self` proves AVX2.
        let float = unsafe { _mm256_castps_si256(_mm256_cvtepi32_ps(bit)) };
        self.sub(self.shift_right(float, 23), self.splat(127))
    }

    #[inline(always)]
    fn any_of(self, vector: __m256i, bits: u32) -> u32 {
        // SAFETY: `self` proves AVX2, and none of these touches memory.
        unsafe {
            let none = _mm256_cmpeq_epi32(self.and(vector, self.splat(bits)), self.splat(0));
            _mm256_movemask_ps(_mm256_castsi256_ps(none)) as u32 ^ 0xff
        }
    }

    #[inline(always)]
    fn pack(self, chosen: u32, vector: __m256i) -> __m256i {
        let packing = i64::from_le_bytes(PACKINGS[usize::from(chosen as u8)]);
        // SAFETY: `self` proves AVX2.
        self.permute(vector, unsafe { _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(packing)) })
    }

    #[inline(always)]
    fn add_sparse_rows(
        self,
        sums: &mut [u32; ROW],
        width: usize,
        masks: &[u32],
        starts: &[u32],
        values: &[u32],
    ) {
        let sums = &mut sums[..width.next_multiple_of(Self::WIDTH)];
        sparse_rows::add_by_vectors(
            self,
            sums,
            masks,
            starts,
            values,
            #[inline(always)]
            |chosen, vector| {
                let unpacking = i64::from_le_bytes(UNPACKINGS[usize::from(chosen as u8)]);
                // SAFETY: `self` proves AVX2.
                unsafe {
                    let from = _mm256_cvtepi8_epi32(_mm_cvtsi64_si128(unpacking));
                    _mm256_andnot_si256(_mm256_srai_epi32::<31>(from), self.permute(vector, from))
                }
            },
        );
    }

    #[inline(always)]
    fn fetch(self, entries: &[RawEntry], cursors: &[u32], fetched: &mut Fetched) {
        gather::fetch(self, entries, cursors, fetched);
    }

    #[inline(always)]
    fn look_up(self, table: &[u32], index: __m256i) -> __m256i {
        // Each eight rows give a candidate. Then each higher bit of the index halves their number.
        let mut found = [index; LONGEST_TABLE / 8];
        let mut count = table.len() / 8;
        for (found, rows) in found.iter_mut().zip(table.chunks_exact(8)) {
            *found = self.permute(self.load(rows), index);
        }
        for bit in 3..LONGEST_TABLE.ilog2() {
            let is_odd = self.shift_left(index, 31 - bit);
            for pair in 0..count.div_ceil(2) {
                let odd = (2 * pair + 1).min(count - 1);
                found[pair] = self.blend(found[2 * pair], found[odd], is_odd);
            }
            count = count.div_ceil(2);
        }
        found[0]
    }

    #[inline(always)]
    fn look_up_short(self, table: &ShortTable, rows: usize, index: __m256i) -> __m256i {
        if rows > ShortTable::SHUFFLED {
            return self.look_up(&table.whole[..rows], index);
        }
        // Only each lane's low byte finds anything.
        let index = self.or(index, self.splat(0x8080_8000));
        let low = self.shuffle(cast([table.bytes[0]; 2]), index);
        let high = self.shuffle(cast([table.bytes[1]; 2]), index);
        self.or(low, self.shift_left(high, 8))
    }

    #[inline(always)]
    fn prepare(self, matcher: &mut Self::Matcher, letters: &PlaneLetters, _: usize) {
        let powers: __m256i = cast([[1_u8, 2, 4, 8, 16, 32, 64, 128]; 4]);
        let by_columns: __m256i =
            cast([[0_u8, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15]; 2]);
        let mut rows = [self.splat(0); 4];
        for (grid, row) in rows.iter_mut().enumerate() {
            *row = self.shuffle(cast([letters[grid], letters[grid + 4]]), by_columns);
        }
        matcher.bytes = self.splat(0);
        for (letters, first) in self.columns(rows).into_iter().zip(0..) {
            matcher.bits[first as usize] =
                self.shuffle(powers, self.and(letters, self.splat(0x0707_0707)));
            let bytes = self.and(self.shift_right(letters, 3), self.splat(0x0303_0303));
            matcher.bytes = self.or(matcher.bytes, self.shift_left(bytes, 2 * first));
        }
    }

    /// A lane has four bytes, so it tests four cells at once, and four turns test all 16:
    ///
    /// ```text
    /// for first in [3, 2, 1, 0]:
    ///     for b in 0..4:                        # the lane's bytes, all at once
    ///         letter = grid[4 * b + first]
    ///         byte = mask.bytes[letter / 8]     # one shuffle
    ///         nibbles[b] = 2 * nibbles[b] + (byte has bit letter % 8)
    /// cells = nibbles[0] + 16 * nibbles[1] + 256 * nibbles[2] + 4096 * nibbles[3]
    /// ```
    #[inline(always)]
    fn cells_with(self, matcher: &Self::Matcher, grid: __m256i, mask: __m256i) -> __m256i {
        // A byte shuffle counts from the start of four lanes, so each adds where its own bytes lie.
        let lane_starts: __m256i = cast([[0_u32, 0x0404_0404, 0x0808_0808, 0x0c0c_0c0c]; 2]);
        // SAFETY: `self` proves AVX2, and none of these touches memory.
        unsafe {
            let mut nibbles = self.splat(0);
            let all_bytes = self.permute(matcher.bytes, grid);
            for first in (0..4).rev() {
                let which =
                    self.and(self.shift_right(all_bytes, 2 * first), self.splat(0x0303_0303));
                let bytes = self.shuffle(mask, self.or(which, lane_starts));
                let bits = self.permute(matcher.bits[first as usize], grid);
                let is_set = _mm256_cmpeq_epi8(self.and(bytes, bits), bits);
                // A byte that passes the test is -1.
                nibbles = _mm256_sub_epi8(_mm256_add_epi8(nibbles, nibbles), is_set);
            }
            // Two multiply-adds join the nibbles into bytes, and the bytes into 16 bits.
            let bytes = _mm256_maddubs_epi16(nibbles, self.splat(0x1001_1001));
            _mm256_madd_epi16(bytes, self.splat(0x0100_0001))
        }
    }
}

impl Gather for Avx2 {
    #[inline(always)]
    fn min(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_min_epu32(a, b) }
    }

    #[inline(always)]
    unsafe fn transpose(self, entries: &[RawEntry], offsets: &[u32]) -> [__m256i; 3] {
        let mut rows = [self.splat(0); 4];
        // SAFETY: `self` proves the instructions, and the caller vouches for the offsets.
        unsafe {
            for (lane, row) in rows.iter_mut().enumerate() {
                *row = _mm256_loadu2_m128i(
                    gather::address(entries, offsets, lane + 4),
                    gather::address(entries, offsets, lane),
                );
            }
        }
        let [masks, bases, rank_offsets, _] = self.columns(rows);
        [masks, bases, rank_offsets]
    }
}

impl Avx2 {
    /// `b` in the lanes where `sign` has its top bit, and `a` in the others.
    #[inline(always)]
    fn blend(self, a: __m256i, b: __m256i, sign: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        cast(unsafe { _mm256_blendv_ps(cast(a), cast(b), cast(sign)) })
    }

    /// Transposes the four lanes in each half of four vectors.
    #[inline(always)]
    fn columns(self, [a, b, c, d]: [__m256i; 4]) -> [__m256i; 4] {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let low = [_mm256_unpacklo_epi32(a, b), _mm256_unpacklo_epi32(c, d)];
            let high = [_mm256_unpackhi_epi32(a, b), _mm256_unpackhi_epi32(c, d)];
            [
                _mm256_unpacklo_epi64(low[0], low[1]),
                _mm256_unpackhi_epi64(low[0], low[1]),
                _mm256_unpacklo_epi64(high[0], high[1]),
                _mm256_unpackhi_epi64(high[0], high[1]),
            ]
        }
    }

    /// Looks each byte up among the 16 in its own half of `table`. An index over 127 gives 0.
    #[inline(always)]
    fn shuffle(self, table: __m256i, index: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_shuffle_epi8(table, index) }
    }

    #[inline(always)]
    fn permute(self, table: __m256i, index: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_permutevar8x32_epi32(table, index) }
    }
}
