//! Adds up sparse rows of numbers, as a proof does with its bounds.
//!
//! A sparse row is a mask of the places that have a number, and the start of those numbers in an
//! array of values. That array goes on for at least [`ROW`] values after any start.

#[cfg(target_arch = "x86_64")]
use super::operations::Lanes;
use crate::dictionary::table::set_bits;

/// The places in a row.
pub(crate) const ROW: usize = 32;

#[inline(always)]
pub(super) fn add_singly(sums: &mut [u32; ROW], masks: &[u32], starts: &[u32], values: &[u32]) {
    for (&mask, &start) in masks.iter().zip(starts) {
        for (place, &value) in set_bits(mask.into()).zip(&values[start as usize..]) {
            sums[place % ROW] = sums[place % ROW].wrapping_add(value);
        }
    }
}

/// `unpack` moves the first lanes of a vector to the chosen ones, and clears the others.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(super) fn add_by_vectors<L: Lanes>(
    lanes: L,
    sums: &mut [u32],
    masks: &[u32],
    starts: &[u32],
    values: &[u32],
    unpack: impl Fn(u32, L::Vector) -> L::Vector,
) {
    for (sums, first_place) in sums.chunks_exact_mut(L::WIDTH).zip((0..ROW).step_by(L::WIDTH)) {
        let mut total = lanes.load(sums);
        for (&mask, &start) in masks.iter().zip(starts) {
            let earlier = L::count(mask & ((1 << first_place) - 1));
            let packed = lanes.load(&values[start as usize + earlier..]);
            total = lanes.add(total, unpack(mask >> first_place, packed));
        }
        lanes.store(sums, total);
    }
}
