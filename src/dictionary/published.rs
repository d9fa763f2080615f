//! The word lists that others publish, and that are known by their checksums.

use std::io::Read;

use flate2::read::MultiGzDecoder;

use super::compiled::Dictionary;
use super::lists::ListOptions;
use super::word_list::WordList;
use crate::error::{Cause, Error, Limit, Result};
use crate::model::language::Language;

/// A word list that is closer to a game's own than the built-in one, and that the project does not ship.
#[derive(Debug)]
#[non_exhaustive]
pub struct PublishedList {
    /// What its dictionary is called.
    pub name: &'static str,
    /// The code of its language.
    pub language: &'static str,
    /// Where it is published, at a fixed commit.
    pub address: &'static str,
    /// The list's length in bytes. A reader can stop one byte after this.
    pub bytes: u64,
    sha256: &'static str,
}

impl PublishedList {
    /// Francesco Napoletano's 661,563 Italian words, whose rights are unclear, and Alan Beale's
    /// and M. Leo Cooper's ENABLE2K.
    pub const ALL: [&Self; 2] = [
        &Self {
            name: "it-661k",
            language: "it",
            address: "https://raw.githubusercontent.com/napolux/paroleitaliane/\
                64e90297708a5de9c0ea1abfaf52e5d697bcc354/paroleitaliane/660000_parole_italiane.txt",
            bytes: 7_590_485,
            sha256: "46fe560e56d6e0dd8a832f0f9fdbe0b85bf928a4a0e0d8b4b52f52a0107dc68c",
        },
        &Self {
            name: "enable2k",
            language: "en",
            address: "https://raw.githubusercontent.com/danvk/hybrid-boggle/\
                4347e8018fbb2495902cf06bba98ecfa516f4ae2/wordlists/enable2k.txt",
            bytes: 1_923_517,
            sha256: "f1e9b50e535a31d0d8451f7b373bb7966637d225e256a7c485983a0c7545fcd3",
        },
    ];

    /// The list with this name. On Windows and macOS a file's name is the same in any letter case.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::ALL.into_iter().find(|list| list.name.eq_ignore_ascii_case(name))
    }

    /// The list for the language with this code.
    pub fn of_language(code: &str) -> Option<&'static Self> {
        Self::ALL.into_iter().find(|list| list.language == code)
    }

    /// Compiles a copy of the list, plain or gzipped, if its SHA-256 checksum is right.
    pub fn compile(&self, file: &[u8]) -> Result<Dictionary> {
        let Self { name, language, bytes, sha256, .. } = *self;
        let mut unpacked = Vec::new();
        if file.starts_with(b"\x1f\x8b") {
            MultiGzDecoder::new(file)
                .take(bytes + 1)
                .read_to_end(&mut unpacked)
                .map_err(|error| Error::from(error).at("the gzip file is damaged or cut short"))?;
        }
        let list = if unpacked.is_empty() { file } else { &unpacked };
        if list.len() as u64 > bytes {
            return Err(Error::input(
                Limit::FileBytes.of(bytes),
                format!(
                    "it is over the limit of {bytes} bytes, the list's size, so its checksum cannot match"
                ),
            ));
        }
        let checksum = hmac_sha256::Hash::hash(list);
        let digest = String::from_iter(checksum.map(|byte| format!("{byte:02x}")));
        if digest != sha256 {
            return Err(Error::input(
                Cause::Damaged,
                format!(
                    "its SHA-256 checksum is {digest} where the list's is {sha256}, so it is another \
                     file or cut short"
                ),
            ));
        }
        let mut words = WordList::new(&Language::builtin(language)?);
        words.read(list, &ListOptions::default())?;
        Ok(words.compile()?.with_name(name))
    }
}
