//! Reads the grid in a picture.

use std::fs::File;
use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use ruzzle::internal::host::by_name;
use ruzzle::internal::{Command, Wishes};
use ruzzle::{ErrorKind, Picture, answer};

use crate::errors::{Failure, Result};
use crate::options::Keywords;
use crate::to_json;

#[derive(FromPyObject)]
pub enum Source {
    Bytes(PyBackedBytes),
    File(PathBuf),
}

/// Gives the JSON of `ruzzle read`, and its notes.
#[pyfunction]
pub fn read(
    py: Python,
    picture: Source,
    lang: Option<PathBuf>,
    keywords: Keywords,
) -> Result<(String, Vec<String>)> {
    py.detach(|| {
        let language = lang.map(|name| by_name::language(&name)).transpose()?;
        let flags = Wishes { language, rules: keywords.read(Command::Read)?.rules };
        let reading = by_name::read_picture(&decode(&picture)?, flags)?;
        let notes = reading.doubts().iter().map(ToString::to_string).collect();
        Ok((to_json(&answer::Read::new(&reading)), notes))
    })
}

fn decode(picture: &Source) -> Result<Picture> {
    match picture {
        Source::Bytes(bytes) => Ok(Picture::decode(&bytes[..])?),
        Source::File(path) => {
            let file = File::open(path).map_err(|error| {
                Failure::Own(ErrorKind::Io, format!("cannot open {}: {error}", path.display()))
            })?;
            Ok(Picture::decode(file)?)
        }
    }
}
