//! CSV. Words and grids start with a tile, so they cannot pass for a formula.

use std::io::{self, Write};

use ruzzle::Lexicon;
use ruzzle::answer::{Solved, View};

use super::phrases::coordinates;
use crate::terminal::safe;

/// A row for each path, so one for each word unless all paths were asked for.
pub fn write_solved(out: &mut dyn Write, solved: &Solved) -> io::Result<()> {
    let View { scores, details, .. } = solved.view;
    let is_shown = [true, scores, true, true, details, details, details];
    let row = |fields: [String; 7]| {
        fields.into_iter().zip(is_shown).filter_map(|(field, shown)| shown.then_some(field))
    };
    let lexicon = details.then(|| Lexicon::of(solved.dictionary.language()));
    let body = solved.solution.words().flat_map(|word| {
        let usage = lexicon.as_ref().map(|lexicon| lexicon.usage(word.text()));
        word.paths().map(move |(score, path)| {
            let (spelling, commonness, lemma) =
                usage.clone().map_or_else(Default::default, |usage| {
                    let commonness = usage.commonness.map(|commonness| commonness.to_string());
                    (
                        usage.spelling,
                        commonness.unwrap_or_default(),
                        usage.lemma.unwrap_or_default(),
                    )
                });
            let score = score.to_string();
            let length = word.length().to_string();
            [word.text().into(), score, length, coordinates(path), spelling, commonness, lemma]
        })
    });
    let headings = ["word", "score", "length", "path", "spelling", "commonness", "lemma"];
    write(out, [headings.map(String::from)].into_iter().chain(body).map(row))
}

/// A message as a field that no spreadsheet takes for a formula.
pub fn as_text(message: &str) -> String {
    let text = safe(message);
    if text.starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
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
