//! CSV. No field can pass for a formula: words are all letters, and the rest is ours.

use std::io::{self, Write};

use super::phrases::coordinates;
use super::solved::Solved;

/// A row for each path, so one for each word unless all paths were asked for.
pub fn write_solved(out: &mut dyn Write, solved: &Solved) -> io::Result<()> {
    let row = |[word, score, length, path]: [String; 4]| {
        [Some(word), solved.view.scores.then_some(score), Some(length), Some(path)]
            .into_iter()
            .flatten()
    };
    let body = solved.solution.words().flat_map(|word| {
        word.paths().map(move |(score, path)| {
            [word.text().into(), score.to_string(), word.length().to_string(), coordinates(path)]
        })
    });
    write(
        out,
        [["word", "score", "length", "path"].map(String::from)].into_iter().chain(body).map(row),
    )
}

pub fn write(
    out: &mut dyn Write,
    rows: impl Iterator<Item = impl IntoIterator<Item = String>>,
) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    for row in rows {
        // The crate's own conversion would hide a closed pipe.
        writer.write_record(row).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })?;
    }
    writer.flush()
}
