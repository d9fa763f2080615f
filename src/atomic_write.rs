//! Replaces a file in one step, by renaming a temporary file over it.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

const TEMPORARY_PREFIX: &str = ".ruzzle-";
/// The random characters after the prefix.
const RANDOM_CHARACTERS: usize = 6;

/// Gives `path` new contents, so that a failure or a kill leaves the old file whole.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) || is_a_windows_device(path) {
        // A rename would replace the device or pipe itself.
        return File::options().write(true).open(path)?.write_all(bytes);
    }
    // A link stays a link.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    remove_abandoned_files(folder);
    let mut new = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .rand_bytes(RANDOM_CHARACTERS)
        .make_in(folder, create_locked)?;
    // Windows has only a read-only flag, which would keep the new file from being cleared away.
    if let Some(old) = old
        && cfg!(unix)
    {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.as_file_mut().write_all(bytes)?;
    new.as_file().sync_all()?;
    // On Windows a lock would make the first readers of the renamed file fail.
    if cfg!(windows) {
        // Wine unlocks the file and still reports an error. Closing it would unlock it in any case.
        let _ = new.as_file().unlock();
    }
    // On Windows this can replace a file that others are reading, which `persist` cannot.
    fs::rename(new.path(), &path).map_err(with_advice)?;
    new.disable_cleanup(true);
    Ok(())
}

/// Removes the temporary files of writers that were killed. A writer that is alive has its file locked.
pub(crate) fn remove_abandoned_files(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let random_part = name.to_str().and_then(|name| name.strip_prefix(TEMPORARY_PREFIX));
        if random_part.is_some_and(|part| part.len() == RANDOM_CHARACTERS)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::open(entry.path())
            && file.try_lock().is_ok()
        {
            // The next write tries again.
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn create_locked(path: &Path) -> io::Result<File> {
    // A plain `create_new` gives the usual permissions, where `tempfile`'s own are private.
    let file = File::create_new(path)?;
    // Where files cannot be locked, no other process can take this one for abandoned either.
    let _ = file.lock();
    if !path.exists() {
        // Another process removed it before it was locked. This error makes `tempfile` try again.
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    Ok(file)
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
