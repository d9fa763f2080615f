//! `--draw`: each path on a small grid, with as many side by side as fit.

use crate::model::grid::{Grid, Position};
use crate::model::solution::Word;
use crate::report::drawing::{self, Line, Scale};
use crate::report::output::Screen;
use anstyle::Style;

use super::word_lines::WordStyle;

const GAP: usize = 4;

/// Pictures side by side.
#[derive(Default)]
pub struct Row {
    /// The last is empty, to set the next row apart.
    pub lines: Vec<Line>,
    /// How many words have their last picture here.
    pub words: usize,
}

pub fn rows<'a>(
    grid: &Grid,
    words: impl Iterator<Item = Word<'a>>,
    style: &WordStyle,
) -> impl Iterator<Item = Row> {
    let pictures_of = move |word: Word<'a>| {
        let count = word.paths().count();
        let paths = word.paths().zip(1..);
        paths.map(move |((score, path), number)| {
            (picture(grid, word, score, path, style), number == count)
        })
    };
    let mut pictures = words.flat_map(pictures_of).peekable();
    let screen = style.screen.unwrap_or(Screen::DEFAULT);
    std::iter::from_fn(move || {
        let mut row = Row::default();
        let mut column = 0;
        while let Some((picture, ends_word)) =
            pictures.next_if(|(picture, _)| column == 0 || column + width(picture) <= screen.width)
        {
            row.lines.resize(row.lines.len().max(picture.len() + 1), Line::default());
            for (line, part) in row.lines.iter_mut().zip(&picture) {
                line.put_line(column, part);
            }
            row.words += usize::from(ends_word);
            column += width(&picture) + GAP;
        }
        (column > 0).then_some(row)
    })
}

fn picture(grid: &Grid, word: Word, score: u64, path: &[Position], style: &WordStyle) -> Vec<Line> {
    let mut title = style.label(word.text());
    if style.scores {
        title.put(title.width + 1, &score.to_string(), Style::new());
    }
    if !drawing::shows_whole(grid) {
        title.put(title.width + 1, &format!("from {}", path[0]), Style::new());
    }
    [title].into_iter().chain(drawing::with_path(grid, path, Scale::Small)).collect()
}

/// Rounded up, so that pictures of one grid line up whether or not a path starts at their edge.
fn width(picture: &[Line]) -> usize {
    picture.iter().map(|line| line.width).max().unwrap_or_default().next_multiple_of(4)
}
