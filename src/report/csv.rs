//! Writes rows of CSV.

use std::io::{self, Write};

use super::output::safe;

pub struct Writer<'a>(csv::Writer<&'a mut dyn Write>);

impl<'a> Writer<'a> {
    pub fn new(out: &'a mut dyn Write) -> Self {
        Self(csv::Writer::from_writer(out))
    }

    pub fn row(&mut self, fields: &[impl AsRef<[u8]>]) -> io::Result<()> {
        // The crate's own conversion would hide a closed pipe.
        self.0.write_record(fields).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// A message as a field that no spreadsheet takes for a formula.
pub fn as_text(message: &str) -> String {
    let text = safe(message);
    if text.starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}
