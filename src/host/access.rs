//! The two ways to open a compiled dictionary's file.

use std::path::Path;

use crate::dictionary::Dictionary;
use crate::error::Result;

/// How a dictionary's file is opened.
#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    /// It is read into memory, so nothing that happens to the file later can change an answer.
    Read,
    /// It is memory-mapped, which saves about a millisecond. A write to the file, such as `cp`
    /// makes, would show through, so this is only for a command that ends at once.
    Map,
}

impl Access {
    pub(super) fn open(self, path: &Path) -> Result<Dictionary> {
        match self {
            Self::Read => Dictionary::open(path),
            Self::Map => Dictionary::map(path),
        }
    }
}
