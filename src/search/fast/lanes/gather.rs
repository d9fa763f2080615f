//! Loads an entry for each lane. Plain loads and a transposition do it faster than the gather
//! instructions.

use super::operations::{Fetched, Lanes};
use crate::dictionary::table::RawEntry;
use crate::search::fast::packing::ENTRY;

pub(super) trait Gather: Lanes {
    fn min(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// The three fields of the entries at `offsets`, which count fields from the table's start.
    ///
    /// # Safety
    ///
    /// There must be an offset for each lane, and 16 bytes of `entries` from each.
    unsafe fn transpose(self, entries: &[RawEntry], offsets: &[u32]) -> [Self::Vector; 3];
}

/// [`Lanes::fetch`] for the vector kernels.
#[inline(always)]
pub(super) fn fetch<L: Gather>(
    lanes: L,
    entries: &[RawEntry],
    cursors: &[u32],
    fetched: &mut Fetched,
) {
    // A load reaches past its entry, so the last one is spare.
    let Some(last) = entries.len().checked_sub(2) else { return };
    let last = lanes.splat(last.min(ENTRY as usize) as u32);
    let Fetched { masks, bases, rank_offsets } = fetched;
    let masks = &mut masks[..cursors.len()];

    // Until an entry comes, the slot for its mask holds its offset.
    for (cursors, offsets) in cursors.chunks_exact(L::WIDTH).zip(masks.chunks_exact_mut(L::WIDTH)) {
        let index = lanes.min(lanes.and(lanes.load(cursors), lanes.splat(ENTRY)), last);
        lanes.store(offsets, lanes.add(lanes.shift_left(index, 1), index));
    }
    let others = bases.chunks_exact_mut(L::WIDTH).zip(rank_offsets.chunks_exact_mut(L::WIDTH));
    for (masks, (bases, rank_offsets)) in masks.chunks_exact_mut(L::WIDTH).zip(others) {
        // SAFETY: the loop above filled this very chunk with the offsets of entries up to `last`.
        let [mask, base, rank_offset] = unsafe { lanes.transpose(entries, masks) };
        lanes.store(masks, mask);
        lanes.store(bases, base);
        lanes.store(rank_offsets, rank_offset);
    }
}

/// The address of one lane's entry.
///
/// # Safety
///
/// As for [`Gather::transpose`].
#[inline(always)]
pub(super) unsafe fn address<T>(entries: &[RawEntry], offsets: &[u32], lane: usize) -> *const T {
    // SAFETY: the read is through a reference, and the caller vouches for the offset. It is
    // volatile so that the compiler does not load a vector and take it apart, at twice the cost.
    unsafe {
        entries.as_ptr().byte_add(4 * std::ptr::read_volatile(&offsets[lane]) as usize).cast()
    }
}
