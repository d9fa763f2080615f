//! Where a dictionary's bytes live.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Deref;
use std::path::Path;

use crate::memory;

pub(super) enum Storage {
    #[cfg(feature = "local")]
    Mapped(memmap2::Mmap),
    /// The first so many bytes.
    Copied(memmap2::MmapMut, usize),
    Owned(Vec<u8>),
    Embedded(&'static [u8]),
}

impl Storage {
    pub fn read(path: &Path) -> io::Result<Self> {
        let mut file = open_regular_file(path)?;
        let length = usize::try_from(file.metadata()?.len()).map_err(io::Error::other)?;
        let mut pages = memory::large_pages(length)?;
        file.read_exact(&mut pages[..length])?;
        Ok(Self::Copied(pages, length))
    }

    #[cfg(feature = "local")]
    #[allow(unsafe_code)]
    pub fn map(path: &Path) -> io::Result<Self> {
        // Windows would let nobody replace or remove a mapped file.
        if cfg!(windows) {
            return Self::read(path);
        }
        let file = open_regular_file(path)?;
        // The checksum reads every page, so it is quicker to map them all at once.
        // SAFETY: a map is sound while its file does not change. This crate only ever renames a
        // new file over one. Since other programs may write in place, a map is kept only for the
        // few milliseconds of one quick answer: see `Access`.
        let map = unsafe { memmap2::MmapOptions::new().populate().map(&file)? };
        Ok(Self::Mapped(map))
    }
}

impl Deref for Storage {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match self {
            #[cfg(feature = "local")]
            Self::Mapped(map) => map,
            Self::Copied(pages, length) => &pages[..*length],
            Self::Owned(bytes) => bytes,
            Self::Embedded(bytes) => bytes,
        }
    }
}

/// A device or a pipe might never end.
fn open_regular_file(path: &Path) -> io::Result<File> {
    let file = File::open(path)?;
    if !file.metadata()?.is_file() {
        return Err(io::Error::other("only a regular file can be opened as a dictionary"));
    }
    Ok(file)
}
