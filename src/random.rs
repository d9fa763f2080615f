//! Seeded randomness that is the same on every machine and in every release.

use std::hash::{BuildHasher, RandomState};

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use web_time::SystemTime;

/// A seed for a user who gave none.
pub fn random_seed() -> u64 {
    // In WebAssembly the hasher's keys are always the same, so the time goes in too.
    let seed = RandomState::new().hash_one(SystemTime::now());
    // JavaScript reads a larger number wrongly.
    seed % (1 << 53)
}

/// The sampling is our own, because `rand` may change its methods between versions.
pub(crate) struct Random(ChaCha8Rng);

impl Random {
    /// One of the independent streams that a seed gives.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(stream);
        Self(generator)
    }

    /// A number in `0..bound`. The bias is below `bound` in 2^64.
    pub fn below_u64(&mut self, bound: u64) -> u64 {
        ((u128::from(self.0.next_u64()) * u128::from(bound)) >> 64) as u64
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.below_u64(bound as u64) as usize
    }

    /// A number in `0.0..1.0`.
    pub fn fraction(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / (1_u64 << 32) as f64
    }

    pub fn choose<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
