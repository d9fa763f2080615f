//! A solved grid for people: the grid, the words as a list or as pictures, and the totals.

use std::io::{self, Write};

use ruzzle::{Position, Word};
use unicode_width::UnicodeWidthStr;

use super::drawing::{self, Line, Scale, write_lines};
use super::number::{grouped, totals};
use super::phrases::{coordinates, setting};
use super::solved::Solved;
use super::table::HEADING;
use crate::terminal::Screen;

/// The lines besides the grid's and the words', counting a note and the shell's two prompts.
const OTHER_LINES: usize = 8;
/// However small the screen or large the grid.
const FEWEST_LINES: usize = 5;
const PICTURE_GAP: usize = 4;

pub struct Layout {
    pub screen: Screen,
    pub draws: bool,
}

impl Layout {
    /// How many of the first words fit on the screen.
    pub fn words_that_fit(&self, solved: &Solved) -> usize {
        let room = self
            .screen
            .height
            .saturating_sub(OTHER_LINES + solved.grid.size().rows() + 1)
            .max(FEWEST_LINES);
        let mut words = solved.solution.words().peekable();
        let Some(&first) = words.peek() else { return 0 };
        let (per_row, row_height) = if self.draws {
            let picture = picture(solved, first, first.score(), first.path());
            (
                ((self.screen.width + PICTURE_GAP) / (width(&picture) + PICTURE_GAP)).max(1),
                picture.len() + 1,
            )
        } else {
            (1, 1)
        };
        let columns = Columns::of(solved);
        let mut slots_left = (room / row_height).max(1) * per_row;
        let fits = |word: &Word| {
            let wrapped = |(score, path)| {
                columns.line(word.text(), score, path).width().div_ceil(self.screen.width.max(1))
            };
            let slots: usize =
                word.paths().map(|path| if self.draws { 1 } else { wrapped(path) }).sum();
            slots_left.checked_sub(slots).map(|left| slots_left = left).is_some()
        };
        words.take_while(fits).count().max(1)
    }

    pub fn write(&self, out: &mut dyn Write, solved: &Solved) -> io::Result<()> {
        write_lines(out, &drawing::numbered(solved.grid))?;
        writeln!(out, "\n{}\n", setting(solved.dictionary, solved.rules))?;
        if self.draws { self.write_pictures(out, solved) } else { write_list(out, solved) }?;

        let solution = &solved.solution;
        let totals =
            totals(solution.word_count(), solved.view.scores.then_some(solution.total_score()));
        write!(out, "{HEADING}{totals}{HEADING:#}")?;
        match solution.word_count() - solution.words().len() {
            0 => writeln!(out),
            more => writeln!(out, " (--all shows {} more)", grouped(more as u64)),
        }
    }

    fn write_pictures(&self, out: &mut dyn Write, solved: &Solved) -> io::Result<()> {
        let mut row: Vec<Line> = Vec::new();
        let mut column = 0;
        for word in solved.solution.words() {
            for (score, path) in word.paths() {
                let picture = picture(solved, word, score, path);
                if column > 0 && column + width(&picture) > self.screen.width {
                    write_lines(out, &std::mem::take(&mut row))?;
                    column = 0;
                }
                row.resize(row.len().max(picture.len() + 1), Line::default());
                row.iter_mut().zip(&picture).for_each(|(line, part)| line.put_line(column, part));
                column += width(&picture) + PICTURE_GAP;
            }
        }
        write_lines(out, &row)
    }
}

fn picture(solved: &Solved, word: Word, score: u64, path: &[Position]) -> Vec<Line> {
    let mut lines = drawing::with_path(solved.grid, path, Scale::Small);
    let mut title = word.text().to_owned();
    if solved.view.scores {
        title += &format!(" {score}");
    }
    if !drawing::shows_whole(solved.grid) {
        title += &format!(" from {}", path[0]);
    }
    lines.insert(0, Line::styled(&title, HEADING));
    lines
}

/// Rounded up, so that pictures of one grid line up whether or not a path starts at their edge.
fn width(picture: &[Line]) -> usize {
    picture.iter().map(|line| line.width).max().unwrap_or_default().next_multiple_of(4)
}

fn write_list(out: &mut dyn Write, solved: &Solved) -> io::Result<()> {
    let columns = Columns::of(solved);
    for word in solved.solution.words() {
        for (number, (score, path)) in word.paths().enumerate() {
            writeln!(
                out,
                "{}",
                columns.line(if number == 0 { word.text() } else { "" }, score, path)
            )?;
        }
    }
    if solved.solution.words().len() > 0 { writeln!(out) } else { Ok(()) }
}

/// The widths of the list's columns.
struct Columns {
    word: usize,
    score: Option<usize>,
}

impl Columns {
    fn of(solved: &Solved) -> Self {
        let words = solved.solution.words();
        let top_score = words.clone().map(|word| word.score()).max().filter(|_| solved.view.scores);
        Self {
            word: words.map(|word| word.text().width()).max().unwrap_or_default(),
            score: top_score.map(|score| score.to_string().len()),
        }
    }

    fn line(&self, word: &str, score: u64, path: &[Position]) -> String {
        // `format!` would pad by characters, and some take two columns.
        let word = word.to_owned() + &" ".repeat(self.word - word.width());
        let path = coordinates(path);
        match self.score {
            Some(width) => format!("{word}  {score:>width$}  {path}"),
            None => format!("{word}  {path}"),
        }
    }
}
