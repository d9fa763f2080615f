//! Reads each new screenshot in a folder, once it is whole.
//!
//! It polls, since the folders that phones share are often mounts that send no events.

use std::collections::HashMap;
use std::fs::{self, DirEntry};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{io, thread};

use anyhow::{Context, Result};
use ruzzle::Picture;
use ruzzle::internal::Scan;

use super::grid_file;

const POLL: Duration = Duration::from_millis(150);
/// A file that does not decode may only be slow in coming, so it gets this many polls to change.
const MAX_POLLS: u32 = 20;

/// When a file was last written, and its length.
type Stamp = (Option<SystemTime>, u64);

pub struct Watcher {
    folder: PathBuf,
    /// Each picture's stamp, and for how many polls it has had it. `None` is dealt with.
    seen: HashMap<PathBuf, (Stamp, Option<u32>)>,
}

impl Watcher {
    /// The pictures that are there already are passed over.
    pub fn new(folder: &Path) -> Result<Self> {
        let pictures = pictures_in(folder).with_context(|| {
            format!(
                "--watch needs the folder where screenshots arrive, and cannot list {}",
                folder.display()
            )
        })?;
        let seen = pictures.into_iter().map(|(stamp, path)| (path, (stamp, None))).collect();
        Ok(Self { folder: folder.into(), seen })
    }

    /// Watches on a thread of its own, until `deliver` returns `false`.
    pub fn start(
        mut self,
        deliver: impl Fn(Result<Box<Scan>>) -> bool + Send + 'static,
    ) -> io::Result<()> {
        let watch = move || {
            while self.poll().into_iter().all(&deliver) {
                thread::sleep(POLL);
            }
        };
        thread::Builder::new().spawn(watch)?;
        Ok(())
    }

    fn poll(&mut self) -> Vec<Result<Box<Scan>>> {
        let mut arrivals = Vec::new();
        // The folder may be gone for a while, with the phone.
        for (stamp, path) in pictures_in(&self.folder).unwrap_or_default() {
            if self.is_an_old_picture(&path, stamp) {
                self.seen.insert(path, (stamp, None));
                continue;
            }
            let Some((_, quiet)) = self.seen.get_mut(&path).filter(|(known, _)| *known == stamp)
            else {
                self.seen.insert(path, (stamp, Some(0)));
                continue;
            };
            *quiet = quiet.map(|polls| polls + 1);
            let Some(polls @ (1 | MAX_POLLS)) = *quiet else { continue };
            let picture = grid_file::open(&path).and_then(|file| Ok(Picture::decode(file)?));
            if picture.is_ok() || polls == MAX_POLLS {
                *quiet = None;
                let scan = picture.and_then(|picture| grid_file::scan(&picture));
                let name = || path.file_name().unwrap_or_default().display().to_string();
                arrivals.push(scan.with_context(name));
            }
        }
        arrivals
    }

    /// One that was dealt with may have been touched since, or renamed, as galleries and syncing do.
    fn is_an_old_picture(&self, path: &Path, stamp: Stamp) -> bool {
        if let Some(&((_, old_length), quiet)) = self.seen.get(path) {
            let (_, length) = stamp;
            return quiet.is_none() && length == old_length;
        }
        self.seen.iter().any(|(old_path, state)| *state == (stamp, None) && !old_path.exists())
    }
}

/// The folder's pictures, oldest first. Hidden files are left out, since they are unfinished
/// copies.
fn pictures_in(folder: &Path) -> io::Result<Vec<(Stamp, PathBuf)>> {
    let stamped = |entry: DirEntry| {
        let path = entry.path();
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        if is_hidden || !grid_file::is_named_as_a_picture(&path) {
            return None;
        }
        let file = fs::metadata(&path).ok().filter(|file| file.is_file())?;
        Some(((file.modified().ok(), file.len()), path))
    };
    let mut pictures = Vec::from_iter(fs::read_dir(folder)?.flatten().filter_map(stamped));
    pictures.sort();
    Ok(pictures)
}

#[cfg(test)]
mod tests {
    use ruzzle::{GridParser, Language, Rules};

    use super::*;

    const BOARD: &[u8] = include_bytes!("../../../../docs/board.png");

    #[test]
    fn a_picture_is_read_once_it_is_new_and_whole() {
        let folder = tempfile::tempdir().unwrap();
        let write = |name, bytes| fs::write(folder.path().join(name), bytes).unwrap();
        write("old.png", BOARD);
        let parser = GridParser::new(&Language::builtin("it").unwrap(), &Rules::default());
        let mut watcher = Watcher::new(folder.path()).unwrap();
        let mut polls = |count| Vec::from_iter((0..count).flat_map(|_| watcher.poll()));

        write(".pending-new.png", BOARD);
        write("new.png", &BOARD[..BOARD.len() / 2]);
        assert!(polls(5).is_empty());
        write("new.png", BOARD);
        let [Ok(scan)] = &polls(2 * MAX_POLLS)[..] else { panic!("not one grid") };
        assert!(scan.read(&parser).unwrap().grid().to_string().starts_with("Z:TL T E:DW"));

        let old = fs::File::options().write(true).open(folder.path().join("old.png")).unwrap();
        old.set_modified(SystemTime::now() + Duration::from_secs(60)).unwrap();
        drop(old);
        fs::rename(folder.path().join("new.png"), folder.path().join("renamed.png")).unwrap();
        assert!(polls(2 * MAX_POLLS).is_empty());

        write("old.png", &BOARD[..100]);
        let [Err(error)] = &polls(2 * MAX_POLLS)[..] else { panic!("not one error") };
        assert!(format!("{error:#}").starts_with("old.png: the picture is damaged"));
    }
}
