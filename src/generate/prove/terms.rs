//! Lists the terms of a class, each as one integer.
//!
//! A term has a *digit* for each level: 0 if it does not use that cell, and otherwise its tile's
//! place in the class's range, from 1. The digits of the first levels name its *partition*, and the
//! others are its *key*, with the word's tag lowest:
//!
//! ```text
//! partition               key
//! level 0 1 2             level 3 4 5 6 7 8   tag
//! ```
//!
//! Terms are written straight to their partitions, which are small enough to sort in the cache.

use std::ops::{BitOr, Shl};

use bytemuck::Pod;

use super::alphabet::{Alphabet, Symbol};
use super::class::Class;
use super::patterns::{BLOCK, Paths};
use crate::error::Result;
use crate::radix_sort;
use crate::search::Clock;

/// With more partitions than this allows, writing to them all at once would miss the cache.
const MOST_PARTITION_BITS: u32 = 14;
/// Marks a word that has a tile outside the class.
const LEFT_OUT: u32 = 1 << 31;

/// Nearly every class's keys fit in 64 bits, which sort twice as quickly as 128.
pub(super) trait Key:
    radix_sort::Key + Pod + From<u8> + From<u32> + BitOr<Output = Self> + Shl<u32, Output = Self>
{
}

impl Key for u64 {}
impl Key for u128 {}

pub(super) struct Digit {
    pub bits: u32,
    shift: u32,
    first_symbol: Symbol,
    symbol_count: u8,
    /// Whether the class has only a part of the bucket here.
    is_narrowed: bool,
}

/// Where each level's digit lies in a term.
pub(super) struct Encoding {
    pub digits: Vec<Digit>,
    pub partition_levels: usize,
    pub partition_bits: u32,
    pub key_bits: u32,
}

impl Encoding {
    pub fn new(class: &Class, alphabet: &Alphabet, tag_bits: u32) -> Self {
        let mut digits = Vec::from_iter(class.symbols.iter().map(|symbols| Digit {
            bits: symbols.len().ilog2() + 1,
            shift: 0,
            first_symbol: symbols.start,
            symbol_count: symbols.len() as u8,
            is_narrowed: !alphabet.buckets.contains(symbols),
        }));
        let bits_of_first =
            |levels: usize| digits[..levels].iter().map(|digit| digit.bits).sum::<u32>();
        let fits = |&levels: &usize| bits_of_first(levels) <= MOST_PARTITION_BITS;
        let partition_levels = (0..=digits.len()).rfind(fits).unwrap_or(0);
        let (of_partition, of_key) = digits.split_at_mut(partition_levels);
        let partition_bits = stack_up(of_partition, 0);
        let key_bits = stack_up(of_key, tag_bits);
        Self { digits, partition_levels, partition_bits, key_bits }
    }

    /// How many terms each partition has.
    #[inline(always)]
    pub fn count(&self, paths: Paths, clock: &mut Clock) -> Result<Vec<usize>> {
        let mut counts = vec![0; 1 << self.partition_bits];
        self.for_each::<u64, false>(
            paths,
            clock,
            #[inline(always)]
            |partition, _| counts[partition] += 1,
        )?;
        Ok(counts)
    }

    /// Writes the keys, one partition after another.
    #[inline(always)]
    pub fn write<K: Key>(
        &self,
        paths: Paths,
        counts: &[usize],
        keys: &mut [K],
        clock: &mut Clock,
    ) -> Result<()> {
        let start_of =
            |total: &mut usize, &count: &usize| Some(std::mem::replace(total, *total + count));
        let mut ends = Vec::from_iter(counts.iter().scan(0, start_of));
        self.for_each::<K, true>(
            paths,
            clock,
            #[inline(always)]
            |partition, key| {
                keys[ends[partition]] = key;
                ends[partition] += 1;
            },
        )
    }

    #[inline(always)]
    fn for_each<K: Key, const NEEDS_KEYS: bool>(
        &self,
        mut paths: Paths,
        clock: &mut Clock,
        mut take: impl FnMut(usize, K),
    ) -> Result<()> {
        while let Some(blocks) = paths.advance() {
            clock.tick()?;
            for block in blocks {
                let mut partitions = [0; BLOCK];
                let mut keys = [K::zeroed(); BLOCK];
                for (column, &level) in block.columns.iter().zip(&paths.levels) {
                    let Digit { shift, first_symbol, symbol_count, is_narrowed, .. } =
                        self.digits[level];
                    let place = |lane: usize| column[lane].wrapping_sub(first_symbol);
                    if is_narrowed {
                        for (lane, partition) in partitions.iter_mut().enumerate() {
                            *partition |= if place(lane) < symbol_count { 0 } else { LEFT_OUT };
                        }
                    }
                    if level < self.partition_levels {
                        for (lane, partition) in partitions.iter_mut().enumerate() {
                            *partition |= u32::from(place(lane).wrapping_add(1)) << shift;
                        }
                    } else if NEEDS_KEYS {
                        for (lane, key) in keys.iter_mut().enumerate() {
                            *key = *key | K::from(place(lane).wrapping_add(1)) << shift;
                        }
                    }
                }
                for lane in 0..block.word_count.min(BLOCK) {
                    if partitions[lane] & LEFT_OUT == 0 {
                        take(partitions[lane] as usize, keys[lane] | K::from(block.tags[lane]));
                    }
                }
            }
        }
        Ok(())
    }
}

/// Places the digits above the `lowest` bits, with the last level lowest, and gives all the bits.
fn stack_up(digits: &mut [Digit], lowest: u32) -> u32 {
    digits.iter_mut().rev().fold(lowest, |shift, digit| {
        digit.shift = shift;
        shift + digit.bits
    })
}
