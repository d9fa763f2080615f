//! Writes a comparison or an experiment in every format.

use std::collections::HashMap;
use std::io;

use ruzzle::report::Format;

use crate::errors::Result;
use crate::written;

/// The text of each format, by the name that `--format` has for it.
pub type Reports = HashMap<&'static str, String>;

const FORMATS: [(&str, Format); 6] = [
    ("text", Format::Text),
    ("csv", Format::Csv),
    ("markdown", Format::Markdown),
    ("latex", Format::Latex),
    ("svg", Format::Svg),
    ("html", Format::Html),
];

pub fn all(
    json: String,
    write: impl Fn(&mut Vec<u8>, Format) -> io::Result<()>,
) -> Result<Reports> {
    let mut reports = Reports::from([("json", json + "\n")]);
    for (name, format) in FORMATS {
        reports.insert(name, written(|out| Ok(write(out, format)?))?);
    }
    Ok(reports)
}
