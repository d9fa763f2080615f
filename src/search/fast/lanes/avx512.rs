//! Sixteen lanes, with AVX-512 and its byte permutes (VBMI).

use std::arch::x86_64::*;

use bytemuck::{cast, cast_slice, pod_read_unaligned};

use super::gather::{self, Gather};
use super::operations::{Fetched, Lanes};
use super::sparse_rows::{self, ROW};
use crate::dictionary::table::RawEntry;
use crate::search::fast::packing::{MORE_LETTERS, PlaneLetters};

/// Only [`detect`](Self::detect) makes one, so having one proves that the CPU has the instructions.
#[derive(Clone, Copy)]
pub(crate) struct Avx512(());

impl Avx512 {
    pub fn detect() -> Option<Self> {
        let has_all = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512cd")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512vbmi")
            && super::avx2::Avx2::detect().is_some();
        has_all.then_some(Self(()))
    }
}

#[target_feature(
    enable = "avx512f,avx512bw,avx512cd,avx512dq,avx512vl,avx512vbmi,bmi1,bmi2,popcnt"
)]
fn enabled<T>(work: impl FnOnce() -> T) -> T {
    work()
}

impl Lanes for Avx512 {
    const WIDTH: usize = 16;
    type Vector = __m512i;
    /// Four vectors, with four of a grid's letters in that grid's lane of each.
    type Matcher = [__m512i; 4];

    #[inline(always)]
    fn with_features<T>(self, work: impl FnOnce() -> T) -> T {
        // SAFETY: `self` proves every feature that `enabled` turns on.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn splat(self, value: u32) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_set1_epi32(value as i32) }
    }

    #[inline(always)]
    fn load(self, from: &[u32]) -> __m512i {
        pod_read_unaligned(cast_slice(&from[..Self::WIDTH]))
    }

    #[inline(always)]
    fn store(self, to: &mut [u32], vector: __m512i) {
        to[..Self::WIDTH].copy_from_slice(&cast::<_, [u32; 16]>(vector));
    }

    #[inline(always)]
    fn and(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_and_si512(a, b) }
    }

    #[inline(always)]
    fn or(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_or_si512(a, b) }
    }

    #[inline(always)]
    fn add(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_add_epi32(a, b) }
    }

    #[inline(always)]
    fn multiply(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_mullo_epi32(a, b) }
    }

    #[inline(always)]
    fn sub(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_sub_epi32(a, b) }
    }

    #[inline(always)]
    fn and_not(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_andnot_si512(b, a) }
    }

    #[inline(always)]
    fn shift_left(self, vector: __m512i, bits: u32) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_sllv_epi32(vector, self.splat(bits)) }
    }

    #[inline(always)]
    fn shift_right_each(self, vector: __m512i, bits: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_srlv_epi32(vector, bits) }
    }

    #[inline(always)]
    fn where_zero(self, test: __m512i, value: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_maskz_mov_epi32(_mm512_testn_epi32_mask(test, test), value) }
    }

    #[inline(always)]
    fn bit_number(self, bit: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        self.sub(self.splat(31), unsafe { _mm512_lzcnt_epi32(bit) })
    }

    #[inline(always)]
    fn any_of(self, vector: __m512i, bits: u32) -> u32 {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_test_epi32_mask(vector, self.splat(bits)) }.into()
    }

    #[inline(always)]
    fn pack(self, chosen: u32, vector: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_mask_compress_epi32(vector, chosen as u16, vector) }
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
                // SAFETY: `self` proves AVX-512.
                unsafe { _mm512_maskz_expand_epi32(chosen as u16, vector) }
            },
        );
    }

    #[inline(always)]
    fn fetch(self, entries: &[RawEntry], cursors: &[u32], fetched: &mut Fetched) {
        gather::fetch(self, entries, cursors, fetched);
    }

    #[inline(always)]
    fn look_up(self, table: &[u32], index: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        let mut found = unsafe { _mm512_permutexvar_epi32(index, self.load(table)) };
        if table.len() <= 16 {
            return found;
        }
        // One permute reads 32 rows. A last 16 are read twice over.
        for (chunk, rows) in table.chunks(32).enumerate() {
            let first = 32 * chunk as u32;
            let low = self.load(rows);
            let high = self.load(&rows[rows.len() - 16..]);
            // SAFETY: `self` proves AVX-512, and none of these touches memory.
            found = unsafe {
                let reached = _mm512_cmpge_epu32_mask(index, self.splat(first));
                _mm512_mask_mov_epi32(found, reached, _mm512_permutex2var_epi32(low, index, high))
            };
        }
        found
    }

    #[inline(always)]
    fn prepare(self, matcher: &mut [__m512i; 4], letters: &PlaneLetters, _: usize) {
        let [low, high]: [__m512i; 2] = cast(*letters);
        for (vector, bit) in matcher.iter_mut().zip(0..) {
            // Byte `b` of a lane gets the letter of cell `4 * b + bit`.
            let slots: [u8; 64] = std::array::from_fn(|byte| 4 * byte as u8 + bit);
            // SAFETY: `self` proves VBMI.
            let picked = unsafe { _mm512_permutex2var_epi8(low, cast(slots), high) };
            let letters = self.and(picked, cast([!MORE_LETTERS; 64]));
            // A byte read from `bit` bits below the letter has the letter's bit as its bit `bit`.
            // SAFETY: `self` proves AVX-512.
            *vector = unsafe { _mm512_sub_epi8(letters, cast([bit; 64])) };
        }
    }

    /// As with AVX2, four turns each test a cell in each byte of a lane. Here one instruction
    /// brings each letter's bit straight to where its nibble needs it.
    #[inline(always)]
    fn cells_with(self, matcher: &[__m512i; 4], grid: __m512i, mask: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512 and VBMI, and none of these touches memory.
        unsafe {
            // A multishift reads bytes at any bit of a 64-bit lane, which holds two masks.
            let odd_lanes = _mm512_set1_epi64(0x2020_2020_0000_0000);
            let mut nibbles = self.splat(0);
            for (&letters, bit) in matcher.iter().zip(0..) {
                let bit_numbers =
                    _mm512_add_epi8(_mm512_permutexvar_epi32(grid, letters), odd_lanes);
                let read = _mm512_multishift_epi64_epi8(bit_numbers, mask);
                nibbles = self.or(nibbles, self.and(read, self.splat(0x0101_0101 << bit)));
            }
            let bytes = _mm512_maddubs_epi16(nibbles, self.splat(0x1001_1001));
            _mm512_madd_epi16(bytes, self.splat(0x0100_0001))
        }
    }
}

impl Gather for Avx512 {
    #[inline(always)]
    fn min(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_min_epu32(a, b) }
    }

    #[inline(always)]
    unsafe fn transpose(self, entries: &[RawEntry], offsets: &[u32]) -> [__m512i; 3] {
        let mut rows = [self.splat(0); 4];
        // SAFETY: `self` proves the instructions, and the caller vouches for the offsets.
        unsafe {
            for (lane, row) in rows.iter_mut().enumerate() {
                *row = _mm512_castsi128_si512(_mm_loadu_si128(gather::address(
                    entries, offsets, lane,
                )));
                *row = _mm512_inserti32x4::<1>(
                    *row,
                    _mm_loadu_si128(gather::address(entries, offsets, lane + 4)),
                );
                *row = _mm512_inserti32x4::<2>(
                    *row,
                    _mm_loadu_si128(gather::address(entries, offsets, lane + 8)),
                );
                *row = _mm512_inserti32x4::<3>(
                    *row,
                    _mm_loadu_si128(gather::address(entries, offsets, lane + 12)),
                );
            }
            let [a, b, c, d] = rows;
            let low = [_mm512_unpacklo_epi32(a, b), _mm512_unpacklo_epi32(c, d)];
            let high = [_mm512_unpackhi_epi32(a, b), _mm512_unpackhi_epi32(c, d)];
            [
                _mm512_unpacklo_epi64(low[0], low[1]),
                _mm512_unpackhi_epi64(low[0], low[1]),
                _mm512_unpacklo_epi64(high[0], high[1]),
            ]
        }
    }
}
