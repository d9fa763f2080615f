//! Gives the rows of one word the same string. Making and freeing a string for each row would take
//! longer than the search, and most of the memory.

use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};
use ruzzle::answer::TextColumn;

/// A few thousand short words fill most rows, and a larger table would leave the cache.
const MOST_SLOT_BITS: u32 = 15;

/// A word of up to eight bytes, as its first ones and its last ones, which may overlap.
#[derive(Clone, Copy, PartialEq)]
struct Key {
    ends: u64,
    length: usize,
}

impl Key {
    fn of(word: &[u8]) -> Option<Self> {
        let ends = match (word.first_chunk(), word.last_chunk()) {
            _ if word.len() > size_of::<u64>() => return None,
            (Some(&first), Some(&last)) => {
                u64::from(u32::from_le_bytes(first)) << 32 | u64::from(u32::from_le_bytes(last))
            }
            _ => word.iter().fold(0, |ends, &byte| ends << u8::BITS | u64::from(byte)),
        };
        Some(Self { ends, length: word.len() })
    }
}

/// Each slot has the latest short word whose hash points to it. Long words are seldom met again.
pub struct SharedWords<'py> {
    slots: Vec<Option<(Key, Bound<'py, PyString>)>>,
}

impl<'py> SharedWords<'py> {
    pub fn new() -> Self {
        Self { slots: vec![None; 2] }
    }

    pub fn append_to(&mut self, list: &Bound<'py, PyList>, words: &TextColumn) -> PyResult<()> {
        let wanted = words.iter().len().min(1 << MOST_SLOT_BITS).next_power_of_two();
        self.slots.resize(wanted.max(self.slots.len()), None);
        let spare_bits = u64::BITS - self.slots.len().ilog2();
        for word in words.iter() {
            let Some(key) = Key::of(word.as_bytes()) else {
                list.append(word)?;
                continue;
            };
            let hash = key.ends.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> spare_bits;
            let slot = &mut self.slots[hash as usize];
            slot.take_if(|(known, _)| *known != key);
            let (_, string) = slot.get_or_insert_with(|| (key, PyString::new(list.py(), word)));
            list.append(&*string)?;
        }
        Ok(())
    }
}
