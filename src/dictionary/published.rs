//! The one word list that is known by its checksum.

use std::io::Read;

use flate2::read::MultiGzDecoder;

use super::compiled::Dictionary;
use super::lists::ListOptions;
use super::word_list::WordList;
use crate::error::{Cause, Error, Limit, Result};
use crate::model::language::Language;

const SHA256: &str = "46fe560e56d6e0dd8a832f0f9fdbe0b85bf928a4a0e0d8b4b52f52a0107dc68c";

/// The 661,563-word Italian list in Francesco Napoletano's collection. Its rights are unclear, so
/// the project never ships it.
#[derive(Debug)]
#[non_exhaustive]
pub struct LargeItalianList;

impl LargeItalianList {
    /// What its dictionary is called.
    pub const NAME: &str = "it-661k";
    /// Where it is published, at a fixed commit.
    pub const ADDRESS: &str = "https://raw.githubusercontent.com/napolux/paroleitaliane/\
        64e90297708a5de9c0ea1abfaf52e5d697bcc354/paroleitaliane/660000_parole_italiane.txt";
    /// The list's length in bytes. A reader can stop one byte after this.
    pub const BYTES: u64 = 7_590_485;

    /// Compiles a copy of the list, plain or gzipped, if its SHA-256 checksum is right.
    pub fn compile(file: &[u8]) -> Result<Dictionary> {
        let mut unpacked = Vec::new();
        if file.starts_with(b"\x1f\x8b") {
            MultiGzDecoder::new(file)
                .take(Self::BYTES + 1)
                .read_to_end(&mut unpacked)
                .map_err(|error| Error::from(error).at("the gzip file is damaged or cut short"))?;
        }
        let list = if unpacked.is_empty() { file } else { &unpacked };
        if list.len() as u64 > Self::BYTES {
            return Err(Error::input(
                Limit::FileBytes.of(Self::BYTES),
                "it is over the limit of 7,590,485 bytes, the list's size, so its checksum cannot match",
            ));
        }
        let checksum = hmac_sha256::Hash::hash(list);
        let digest = String::from_iter(checksum.map(|byte| format!("{byte:02x}")));
        if digest != SHA256 {
            return Err(Error::input(
                Cause::Damaged,
                format!(
                    "its SHA-256 checksum is {digest} where the list's is {SHA256}, so it is another \
                     file or cut short"
                ),
            ));
        }
        let mut words = WordList::new(&Language::builtin("it")?);
        words.read(list, &ListOptions::default())?;
        Ok(words.compile()?.with_name(Self::NAME))
    }
}
