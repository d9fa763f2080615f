//! Taking turns at a file with other processes.

use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;
use std::time::Duration;

const PAUSE: Duration = Duration::from_millis(10);

/// Opens or makes a file to read and append to, which no other process can lock until it is closed.
///
/// If another has it locked, this waits for at most `timeout`, or with `None` for as long as it takes.
pub fn open(path: &Path, timeout: Option<Duration>) -> io::Result<File> {
    // Windows will not lock a file that is open only for appending.
    let file = File::options().read(true).append(true).create(true).open(path)?;
    match timeout {
        Some(timeout) => keep_trying(timeout, || file.try_lock())?,
        None => file.lock()?,
    }
    Ok(file)
}

/// Opens a file that another process may have locked for a moment.
pub fn open_to_read(path: &Path) -> io::Result<File> {
    let file = File::open(path)?;
    // Only on Windows does a lock make reading fail.
    if cfg!(windows) {
        keep_trying(Duration::from_secs(1), || file.try_lock_shared())?;
    }
    Ok(file)
}

/// Waits for the lock on a folder, and holds it until the result is dropped. Windows and some
/// network file systems cannot lock a folder, and give `None`.
#[cfg(feature = "local")]
pub(crate) fn folder(path: &Path) -> Option<File> {
    let folder = File::open(path).ok()?;
    folder.lock().ok()?;
    Some(folder)
}

fn keep_trying(
    mut timeout: Duration,
    try_lock: impl Fn() -> Result<(), TryLockError>,
) -> io::Result<()> {
    loop {
        match try_lock() {
            Ok(()) => return Ok(()),
            Err(TryLockError::Error(error)) => return Err(error),
            Err(TryLockError::WouldBlock) if timeout.is_zero() => {
                let message = "another program has it locked; close that one, and try again";
                return Err(io::Error::new(io::ErrorKind::WouldBlock, message));
            }
            Err(TryLockError::WouldBlock) => {
                std::thread::sleep(PAUSE);
                timeout = timeout.saturating_sub(PAUSE);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    /// Linux and Wine lock any open file, so this asks for the access that Windows would.
    #[test]
    fn a_locked_file_is_open_for_reading() {
        let folder = tempfile::tempdir().unwrap();
        let mut file = open(&folder.path().join("a.lock"), None).unwrap();
        assert_eq!(file.read(&mut [0]).unwrap(), 0);
    }

    #[test]
    fn timeout_runs_out_only_while_the_lock_is_held() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.lock");
        let held = open(&path, None).unwrap();
        assert_eq!(open(&path, Some(PAUSE)).unwrap_err().kind(), io::ErrorKind::WouldBlock);
        drop(held);
        open(&path, Some(Duration::from_secs(30))).unwrap();
    }
}
