//! CSV. Words and grids start with a tile, so they cannot pass for a formula.

use std::io::{self, Write};

use crate::answer::{Solved, View};
use crate::report::csv::Writer;

use crate::report::phrases::coordinates;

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
