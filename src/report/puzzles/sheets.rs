//! Puzzles as one HTML file to print. It has no script, and needs no network.

use std::io::{self, Write};

use super::wording::Wording;
use crate::generate::puzzle::{Kind, Puzzle, PuzzleWord, Puzzles};
use crate::model::grid::{Grid, Position};
use crate::report::html::escaped;

const HEAD: &str = r#"<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">"#;

/// A page has room for this many blanks. With more words, it gives only their numbers.
const MOST_BLANKS: usize = 72;
/// The widest cell of a puzzle, and the cell of a key, in millimetres.
const PUZZLE_CELL: usize = 24;
const KEY_CELL: usize = 5;
const COVER_KEY_CELL: usize = 10;

pub fn write(out: &mut dyn Write, puzzles: &Puzzles, title: Option<&str>) -> io::Result<()> {
    let wording = Wording::new(puzzles, title);
    writeln!(out, "<!doctype html>\n<html lang=\"{}\">\n{HEAD}", wording.language_code())?;
    writeln!(out, "<title>{}</title>", escaped(wording.title()))?;
    writeln!(out, "<style>\n{}</style>", include_str!("sheets.css"))?;
    for (puzzle, number) in puzzles.puzzles.iter().zip(1..) {
        write_puzzle(out, puzzle, number, &wording)?;
    }
    writeln!(out, r#"<div class="keys">"#)?;
    for (puzzle, number) in puzzles.puzzles.iter().zip(1..) {
        write_key(out, puzzle, number, &wording)?;
    }
    writeln!(out, "</div>\n</html>")
}

fn write_puzzle(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    number: usize,
    wording: &Wording,
) -> io::Result<()> {
    writeln!(out, r#"<section class="puzzle">"#)?;
    writeln!(
        out,
        "<h1>{} <small>{}</small></h1>",
        escaped(wording.title()),
        wording.number(number)
    )?;
    writeln!(out, "<p>{}</p>", wording.rules(puzzle))?;
    start_picture(out, &puzzle.grid, PUZZLE_CELL)?;
    write_board(out, &puzzle.grid, number)?;
    writeln!(out, "</svg>")?;
    if wording.kind == Kind::Theme {
        write_words(out, &puzzle.words)?;
    } else {
        for (label, count) in wording.lengths(puzzle) {
            let blanks = if puzzle.words.len() <= MOST_BLANKS { count } else { 0 };
            writeln!(
                out,
                r#"<p class="blanks"><b>{label}</b>{}</p>"#,
                "<span></span>".repeat(blanks)
            )?;
        }
    }
    writeln!(out, "</section>")
}

fn write_words(out: &mut dyn Write, words: &[PuzzleWord]) -> io::Result<()> {
    write!(out, "<ul>")?;
    for word in words {
        write!(out, "<li>{}", escaped(&word.spelling))?;
    }
    writeln!(out, "</ul>")
}

fn write_key(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    number: usize,
    wording: &Wording,
) -> io::Result<()> {
    writeln!(out, r#"<section class="key">"#)?;
    writeln!(
        out,
        "<h2>{} {} <small>{}</small></h2>",
        wording.key(),
        wording.number(number),
        escaped(wording.title())
    )?;
    let is_cover = wording.kind == Kind::Cover;
    for words in puzzle.words.chunks(if is_cover { puzzle.words.len().max(1) } else { 1 }) {
        let cell = if is_cover { COVER_KEY_CELL } else { KEY_CELL };
        write!(out, r#"<figure style="width: {}mm">"#, (cell * puzzle.grid.size().cols()).max(25))?;
        start_picture(out, &puzzle.grid, cell)?;
        for word in words {
            write_path(out, word)?;
        }
        let names = Vec::from_iter(words.iter().map(|word| escaped(&word.spelling))).join(", ");
        writeln!(
            out,
            r##"<use href="#board-{number}"/></svg><figcaption>{names}</figcaption></figure>"##
        )?;
    }
    writeln!(out, "</section>")
}

/// A cell is ten units wide in the picture, and at most `cell` millimetres on the page.
fn start_picture(out: &mut dyn Write, grid: &Grid, cell: usize) -> io::Result<()> {
    let rows = grid.size().rows();
    let cols = grid.size().cols();
    write!(out, r#"<svg viewBox="-.5 -.5 {} {}" "#, 10 * cols + 1, 10 * rows + 1)?;
    write!(out, r#"style="max-width: {}mm; max-height: {}mm">"#, cell * cols, cell * rows)
}

/// The lines and the letters. The keys draw them again by the puzzle's `number`.
fn write_board(out: &mut dyn Write, grid: &Grid, number: usize) -> io::Result<()> {
    let height = 10 * grid.size().rows();
    let width = 10 * grid.size().cols();
    write!(out, r#"<g id="board-{number}"><path class="lines" d=""#)?;
    for y in (0..=height).step_by(10) {
        write!(out, "M0 {y}h{width}")?;
    }
    for x in (0..=width).step_by(10) {
        write!(out, "M{x} 0v{height}")?;
    }
    write!(out, r#""/>"#)?;
    for cell in grid.cells() {
        let [x, y] = middle(cell.position());
        let class = if cell.text().chars().count() > 1 { r#" class="long""# } else { "" };
        write!(out, r#"<text x="{x}" y="{y}"{class}>{}</text>"#, escaped(&cell.text()))?;
    }
    write!(out, "</g>")
}

/// A band along the path, from a ring on its first letter.
fn write_path(out: &mut dyn Write, word: &PuzzleWord) -> io::Result<()> {
    let class = if word.is_spanning { "spanning" } else { "band" };
    write!(out, r#"<polyline class="{class}" points=""#)?;
    for [x, y] in word.path.iter().copied().map(middle) {
        write!(out, "{x},{y} ")?;
    }
    let [x, y] = middle(word.path[0]);
    write!(out, r#""/><circle cx="{x}" cy="{y}" r="4.3"/>"#)
}

fn middle(position: Position) -> [usize; 2] {
    [10 * position.col() + 5, 10 * position.row() + 5]
}
