//! CSV. Words and grids start with a tile, so they cannot pass for a formula.

use std::io::{self, Write};

use ruzzle::answer::{Solved, View};

use super::phrases::coordinates;
use crate::console::terminal::safe;

/// A row for each path, so one for each word unless all paths were asked for.
pub fn write_solved(out: &mut dyn Write, solved: &Solved) -> io::Result<()> {
    let View { scores, details, .. } = solved.view;
    let mut headings = vec!["word", "score", "length", "path"];
    if !scores {
        headings.remove(1);
    }
    if details {
        headings.extend(["spelling", "commonness", "lemma"]);
    }
    let mut writer = Writer::new(out);
    writer.row(&headings)?;

    let lexicon = solved.dictionary.lexicon();
    for word in solved.solution.words() {
        for (score, path) in word.paths() {
            let mut row = vec![word.text().to_owned()];
            if scores {
                row.push(score.to_string());
            }
            row.push(word.length().to_string());
            row.push(coordinates(path));
            if details {
                let usage = lexicon.usage(word.text());
                row.push(usage.spelling);
                row.push(
                    usage.commonness.map(|commonness| commonness.to_string()).unwrap_or_default(),
                );
                row.push(usage.lemma.unwrap_or_default());
            }
            writer.row(&row)?;
        }
    }
    writer.finish()
}

/// A message as a field that no spreadsheet takes for a formula.
pub fn as_text(message: &str) -> String {
    let text = safe(message);
    if text.starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}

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
