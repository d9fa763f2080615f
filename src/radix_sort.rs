//! A radix sort. On short keys it takes half the time of the standard sort, or less.

use std::ops::Shr;

/// Fewer items than this do not repay the counters.
const FEWEST_ITEMS: usize = 200;
const MOST_BITS_PER_PASS: u32 = 11;
const COUNTERS: usize = 1 << MOST_BITS_PER_PASS;

/// An unsigned integer.
pub(crate) trait Key: Copy + Ord + Shr<u32, Output = Self> {
    fn low_bits(self, count: u32) -> u32;
}

impl Key for u64 {
    #[inline(always)]
    fn low_bits(self, count: u32) -> u32 {
        (self & ((1 << count) - 1)) as u32
    }
}

impl Key for u128 {
    #[inline(always)]
    fn low_bits(self, count: u32) -> u32 {
        (self as u64).low_bits(count)
    }
}

/// Sorts by a key of so many `bits`. `spare` must be at least as long as `items`.
#[inline]
pub(crate) fn sort<T: Copy, K: Key>(
    items: &mut [T],
    spare: &mut [T],
    bits: u32,
    key: impl Fn(&T) -> K,
) {
    if items.len() < FEWEST_ITEMS || bits == 0 {
        return items.sort_unstable_by_key(key);
    }
    let passes = bits.div_ceil(MOST_BITS_PER_PASS.min(items.len().ilog2() + 1));
    let bits_per_pass = bits.div_ceil(passes);
    let mut to = &mut spare[..items.len()];
    let mut from = items;
    let mut places = [0_u32; COUNTERS];
    for pass in 0..passes {
        let counter = |item: &T| {
            (key(item) >> (pass * bits_per_pass)).low_bits(bits_per_pass) as usize % COUNTERS
        };
        for item in from.iter() {
            places[counter(item)] += 1;
        }
        let mut total = 0;
        for place in &mut places[..1 << bits_per_pass] {
            total += std::mem::replace(place, total);
        }
        for item in from.iter() {
            let place = &mut places[counter(item)];
            to[*place as usize] = *item;
            *place += 1;
        }
        places[..1 << bits_per_pass].fill(0);
        std::mem::swap(&mut from, &mut to);
    }
    if passes % 2 == 1 {
        to.copy_from_slice(from);
    }
}
