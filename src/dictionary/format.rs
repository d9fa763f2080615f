//! The bytes of a compiled dictionary. `dictionaries/README.md` has the same as a table.

use std::ops::Range;

use super::table::{ENTRY_BYTES, Entry, NARROW_LETTERS, Table};
use crate::error::{Cause, Error, ErrorKind, Result};
use crate::limits;
use crate::model::language::Language;

/// No text starts with this first byte, so a cut-off dictionary is never taken for a word list.
pub(super) const MAGIC: &[u8; 8] = b"\x89RUZZLE\n";
pub(super) const VERSION: u32 = 1;

/// A rank shares 32 bits with the number of its grid in the vector kernels.
pub(crate) const RANK_BITS: u32 = 28;

/// The header's 32-bit fields, in the order in which they follow the magic.
#[derive(Clone, Copy)]
enum Field {
    Version,
    Checksum,
    WordCount,
    EntryCount,
    SetBytes,
    LanguageBytes,
}

const HEADER_BYTES: usize = 32;
/// The checksum covers all that follows it.
const CHECKED_FROM: usize = 16;

impl Field {
    fn range(self) -> Range<usize> {
        let start = MAGIC.len() + 4 * self as usize;
        start..start + 4
    }

    fn read(self, bytes: &[u8]) -> u32 {
        bytemuck::pod_read_unaligned::<u32>(&bytes[self.range()]).to_le()
    }

    fn write(self, bytes: &mut [u8], value: u32) {
        bytes[self.range()].copy_from_slice(&value.to_le_bytes());
    }
}

/// What a file holds, and where.
#[derive(Clone, Debug)]
pub(super) struct Contents {
    pub language: Language,
    pub word_count: usize,
    pub checksum: u32,
    pub set: Range<usize>,
    letter_counts: Range<usize>,
    entries: Range<usize>,
    wide_masks: Range<usize>,
}

impl Contents {
    /// Checks the header and finds the sections. The checksum is [checked apart](verify).
    pub fn locate(bytes: &[u8]) -> Result<Self> {
        check_header(bytes)?;
        let mut end = HEADER_BYTES;
        let mut section = |count: usize, width: usize| {
            let start = end;
            end = start.saturating_add(count.saturating_mul(width));
            if end <= bytes.len() { Ok(start..end) } else { Err(damaged("it is cut short")) }
        };
        let size = |field: Field| field.read(bytes) as usize;

        let language = str::from_utf8(&bytes[section(size(Field::LanguageBytes), 1)?])
            .ok()
            // Stored with both cases of each folded letter, it can outgrow the file that it came from.
            .filter(|toml| toml.len() <= 4 * limits::TEXT_BYTES)
            .and_then(|toml| Language::from_toml(toml).ok())
            .ok_or_else(|| damaged("its language cannot be read"))?;
        let entry_count = size(Field::EntryCount);
        let is_wide = language.letter_count() > NARROW_LETTERS;
        let contents = Self {
            word_count: size(Field::WordCount),
            checksum: Field::Checksum.read(bytes),
            letter_counts: section(language.letter_count(), 4)?,
            entries: section(entry_count, ENTRY_BYTES)?,
            wide_masks: section(if is_wide { entry_count } else { 0 }, 4)?,
            set: section(size(Field::SetBytes), 1)?,
            language,
        };
        // The least table has the root, the dead end and the spare entry.
        if end != bytes.len() || entry_count < 3 || contents.word_count >> RANK_BITS != 0 {
            return Err(damaged("its header does not fit its contents"));
        }
        Ok(contents)
    }

    pub fn table<'a>(&self, bytes: &'a [u8]) -> Table<'a> {
        Table {
            entries: bytes[self.entries.clone()].as_chunks().0,
            wide_masks: bytes[self.wide_masks.clone()].as_chunks().0,
        }
    }

    pub fn letter_counts(&self, bytes: &[u8]) -> Vec<u32> {
        let (counts, _) = bytes[self.letter_counts.clone()].as_chunks();
        counts.iter().copied().map(u32::from_le_bytes).collect()
    }
}

pub(super) fn verify(bytes: &[u8]) -> Result<()> {
    check_header(bytes)?;
    if crc32fast::hash(&bytes[CHECKED_FROM..]) != Field::Checksum.read(bytes) {
        return Err(damaged("its checksum does not match"));
    }
    Ok(())
}

fn check_header(bytes: &[u8]) -> Result<()> {
    if bytes.iter().zip(MAGIC).any(|(byte, magic)| byte != magic) {
        let reason =
            "this is not a compiled dictionary, or it is damaged; compile one from a word list";
        return Err(Error::new(ErrorKind::Dictionary, Cause::Damaged, reason));
    }
    if bytes.len() < HEADER_BYTES {
        return Err(damaged("it is cut short"));
    }
    match Field::Version.read(bytes) {
        VERSION => Ok(()),
        version => Err(Error::new(
            ErrorKind::Dictionary,
            Cause::NewerFormat,
            format!(
                "the dictionary has format {version} and this version of ruzzle reads format \
                 {VERSION}, so it is newer or damaged; upgrade ruzzle, or compile it again"
            ),
        )),
    }
}

pub(super) fn damaged(how: &str) -> Error {
    let message = format!("the dictionary is damaged ({how}); compile or fetch it again");
    Error::new(ErrorKind::Dictionary, Cause::Damaged, message)
}

pub(super) fn encode(
    language: &Language,
    word_count: usize,
    letter_counts: &[u32],
    entries: &[Entry],
    set: &[u8],
) -> Vec<u8> {
    let mut toml = language.to_toml();
    // Padding starts the table on a cache line.
    while !(HEADER_BYTES + toml.len() + 4 * letter_counts.len()).is_multiple_of(64) {
        toml.push('\n');
    }
    let mut bytes = MAGIC.to_vec();
    bytes.resize(HEADER_BYTES, 0);
    bytes.extend(toml.bytes());
    bytes.extend(letter_counts.iter().flat_map(|count| count.to_le_bytes()));
    bytes.extend(entries.iter().flat_map(|entry| entry.encode().0));
    if language.letter_count() > NARROW_LETTERS {
        bytes.extend(entries.iter().flat_map(|entry| entry.encode().1));
    }
    bytes.extend_from_slice(set);

    Field::Version.write(&mut bytes, VERSION);
    Field::WordCount.write(&mut bytes, word_count as u32);
    Field::EntryCount.write(&mut bytes, entries.len() as u32);
    Field::SetBytes.write(&mut bytes, set.len() as u32);
    Field::LanguageBytes.write(&mut bytes, toml.len() as u32);
    let checksum = crc32fast::hash(&bytes[CHECKED_FROM..]);
    Field::Checksum.write(&mut bytes, checksum);
    bytes
}
