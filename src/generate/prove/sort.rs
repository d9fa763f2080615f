//! A radix sort. On a partition's short keys it takes half the time of the standard sort.

use super::terms::Key;

/// Fewer keys than this do not repay the counters.
const FEWEST_KEYS: usize = 500;
const MOST_BITS_PER_PASS: u32 = 11;
const COUNTERS: usize = 1 << MOST_BITS_PER_PASS;

/// Sorts keys of so many `bits`. `spare` must be at least as long.
pub(super) fn sort<K: Key>(keys: &mut [K], spare: &mut [K], bits: u32) {
    if keys.len() < FEWEST_KEYS || bits == 0 {
        return keys.sort_unstable();
    }
    let passes = bits.div_ceil(MOST_BITS_PER_PASS);
    let bits_per_pass = bits.div_ceil(passes);
    let mut to = &mut spare[..keys.len()];
    let mut from = keys;
    for pass in 0..passes {
        let counter =
            |key: K| (key >> (pass * bits_per_pass)).low_bits(bits_per_pass) as usize % COUNTERS;
        let mut places = [0_u32; COUNTERS];
        for &key in from.iter() {
            places[counter(key)] += 1;
        }
        let mut total = 0;
        for place in &mut places[..1 << bits_per_pass] {
            total += std::mem::replace(place, total);
        }
        for &key in from.iter() {
            let place = &mut places[counter(key)];
            to[*place as usize] = key;
            *place += 1;
        }
        std::mem::swap(&mut from, &mut to);
    }
    if passes % 2 == 1 {
        to.copy_from_slice(from);
    }
}
