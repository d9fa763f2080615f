//! Where a dictionary's bytes live, and how they reach the disk.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::ops::Deref;
use std::path::Path;

use memmap2::{Mmap, MmapOptions};

pub(super) enum Storage {
    Mapped(Mmap),
    Owned(Vec<u8>),
    Embedded(&'static [u8]),
}

impl Storage {
    #[allow(unsafe_code)]
    pub fn map(path: &Path) -> io::Result<Self> {
        let mut file = File::open(path)?;
        if !file.metadata()?.is_file() {
            return Err(io::Error::other("only a regular file can be opened as a dictionary"));
        }
        // Windows would let nobody replace or remove a mapped file.
        if cfg!(windows) {
            let mut bytes = Vec::new();
            file.read_to_end(&mut bytes)?;
            return Ok(Self::Owned(bytes));
        }
        // The checksum reads every page, so it is quicker to map them all at once.
        // SAFETY: a map is sound while its file does not change. This crate never changes one:
        // `replace` renames a new file over it. `Dictionary::open` asks the same of others.
        let map = unsafe { MmapOptions::new().populate().map(&file)? };
        Ok(Self::Mapped(map))
    }
}

impl Deref for Storage {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match self {
            Self::Mapped(map) => map,
            Self::Owned(bytes) => bytes,
            Self::Embedded(bytes) => bytes,
        }
    }
}

/// Gives `path` new contents in one step, so that a failure leaves the old file whole.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) || is_a_windows_device(path) {
        // A rename would replace the device or pipe itself.
        return File::options().write(true).open(path)?.write_all(bytes);
    }
    // A link stays a link.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    // A plain `create_new` gives the usual permissions, where `tempfile`'s own are private.
    let mut new = tempfile::Builder::new()
        .prefix(".ruzzle-")
        .make_in(folder, |path| File::create_new(path))?;
    // Windows has only a read-only flag, which would keep the new file from being cleared away.
    if let Some(old) = old
        && cfg!(unix)
    {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.as_file_mut().write_all(bytes)?;
    new.as_file().sync_all()?;
    let mut new = new.into_temp_path();
    // On Windows this can replace a file that others are reading, which `persist` cannot.
    fs::rename(&new, &path).map_err(with_advice)?;
    new.disable_cleanup(true);
    Ok(())
}

/// Metadata does not tell. The whole path of `NUL` is `\\.\NUL`, which is all prefix.
fn is_a_windows_device(path: &Path) -> bool {
    cfg!(windows) && std::path::absolute(path).is_ok_and(|path| path.file_name().is_none())
}

fn with_advice(error: io::Error) -> io::Error {
    if cfg!(windows) && error.kind() == io::ErrorKind::PermissionDenied {
        let advice = "the file is read-only, or a running program is using it";
        return io::Error::new(error.kind(), format!("{error}; {advice}"));
    }
    error
}
