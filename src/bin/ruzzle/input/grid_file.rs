//! Reads a file of grids, which may be text or a picture.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use anyhow::{Context, Result};
use ruzzle::internal::host::by_name;
use ruzzle::internal::{Doubt, Scan};
use ruzzle::{Encoding, Grid, GridParser, Picture, Reading};

use super::{doubts, picture};
use crate::console::terminal;
use crate::options;

/// A grid, with what the user should hear about it.
pub struct Loaded {
    pub grid: Grid,
    pub doubts: Vec<Doubt>,
}

impl From<Reading> for Loaded {
    fn from(reading: Reading) -> Self {
        Self { grid: reading.grid().clone(), doubts: reading.doubts() }
    }
}

/// What a file holds. A picture is not yet a grid, since it may tell its own language and rules.
pub enum Contents {
    Text(Loaded),
    Picture(Box<Scan>),
}

pub fn scan(picture: &Picture) -> Result<Box<Scan>> {
    Ok(Box::new(Scan::new(picture, true)?))
}

pub fn open(path: &Path) -> Result<File> {
    File::open(path).with_context(|| format!("cannot open {}", path.display()))
}

pub fn read_path(parser: &GridParser, path: &Path, encoding: Option<Encoding>) -> Result<Contents> {
    read(parser, Box::new(open(path)?), encoding).with_context(|| path.display().to_string())
}

pub fn read(
    parser: &GridParser,
    mut file: Box<dyn Read>,
    encoding: Option<Encoding>,
) -> Result<Contents> {
    let mut start = Vec::new();
    file.by_ref().take(Picture::SIGNATURE_BYTES as u64).read_to_end(&mut start)?;
    let is_picture = Picture::is_picture(&start);
    let file = Cursor::new(start).chain(file);
    if is_picture {
        return Ok(Contents::Picture(scan(&Picture::decode(file)?)?));
    }
    let (grid, doubts) = parser.read(by_name::decoded(file, encoding))?;
    Ok(Contents::Text(Loaded { grid, doubts }))
}

/// For a command that takes a grid on each line: the file as it is, or a picture's grid as one line.
pub fn as_lines(
    context: &mut options::Context,
    file: Box<dyn Read + Send>,
) -> Result<Box<dyn Read + Send>> {
    // Only one read, since a script may be waiting for the answer to a short line.
    let mut file = BufReader::with_capacity(1 << 16, file);
    match file.fill_buf()? {
        [] => Ok(Box::new(io::empty())),
        start if Picture::is_picture(start) => {
            let scan = scan(&Picture::decode(file)?)?;
            let (Loaded { grid, doubts }, notes) =
                picture::load(&scan, context, &mut |_| Ok(None))?;
            notes.into_iter().for_each(terminal::note);
            doubts::tell(&doubts);
            Ok(Box::new(Cursor::new(grid.to_string())))
        }
        _ => Ok(Box::new(file)),
    }
}

/// Whether this is a file, and one that starts as a picture does.
pub fn is_a_picture(path: &Path) -> bool {
    let mut start = [0; Picture::SIGNATURE_BYTES];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && Picture::is_picture(&start)
}

pub fn is_named_as_a_picture(path: &Path) -> bool {
    let is = |ending: &OsStr| {
        ["png", "jpg", "jpeg", "webp", "heic", "heif"]
            .iter()
            .any(|it| ending.eq_ignore_ascii_case(it))
    };
    path.extension().is_some_and(is)
}
