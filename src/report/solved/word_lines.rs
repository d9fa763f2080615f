//! Words for people, a line for each path.

use crate::answer::View;
use crate::dictionary::Dictionary;
use crate::model::grid::Position;
use crate::model::lexicon::{Commonness, Lexicon};
use crate::model::solution::Word;
use crate::report::drawing::{FAINT, Line, arrow};
use crate::report::output::Screen;
use crate::report::table::HEADING;
use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use crate::report::phrases::{RARE_MARK, coordinates, kind_of_word};

const GAP: usize = 2;

/// How words are written. Only a terminal gets accents, marks and arrows: a pipe gets plain columns.
pub struct WordStyle {
    lexicon: Lexicon,
    pub screen: Option<Screen>,
    pub scores: bool,
    details: bool,
}

impl WordStyle {
    pub fn new(dictionary: &Dictionary, screen: Option<Screen>, view: &View) -> Self {
        Self { lexicon: dictionary.lexicon(), screen, scores: view.scores, details: view.details }
    }

    pub fn marks_rare_words(&self) -> bool {
        self.screen.is_some() && self.lexicon.check_has_frequencies().is_ok()
    }

    pub fn label(&self, word: &str) -> Line {
        if self.screen.is_none() && !self.details {
            return Line::styled(word, Style::new());
        }
        let usage = self.lexicon.usage(word);
        if self.screen.is_none() {
            return Line::styled(&usage.spelling, Style::new());
        }
        match usage.commonness {
            Some(Commonness::Common) => Line::styled(&usage.spelling, HEADING),
            Some(Commonness::Rare) => Line::styled(&(usage.spelling + RARE_MARK), FAINT),
            _ => Line::styled(&usage.spelling, Style::new()),
        }
    }

    /// Columns that are wide enough for each of `words`.
    pub fn columns<'a>(&self, words: impl Iterator<Item = Word<'a>>) -> Columns<'_> {
        let mut columns = Columns { style: self, word: 0, score: 0, kind: 0, swipe: 0, cells: 0 };
        for word in words {
            columns.word =
                columns.word.max(word.text().width() + usize::from(self.marks_rare_words()));
            columns.score = columns.score.max(itoa::Buffer::new().format(word.score()).len());
            columns.kind = columns.kind.max(self.kind(word).width());
            if self.screen.is_none() {
                continue;
            }
            for (_, path) in word.paths() {
                columns.swipe = columns.swipe.max(swipe(path).width());
                columns.cells = columns.cells.max(coordinates(path).len());
            }
        }
        columns
    }

    fn kind(&self, word: Word) -> String {
        if !self.details {
            return String::new();
        }
        kind_of_word(&self.lexicon.usage(word.text())).unwrap_or_default()
    }
}

/// The width of each column of a list.
pub struct Columns<'a> {
    style: &'a WordStyle,
    word: usize,
    score: usize,
    kind: usize,
    swipe: usize,
    cells: usize,
}

impl Columns<'_> {
    pub fn lines(&self, word: Word) -> impl Iterator<Item = Line> {
        word.paths().enumerate().map(move |(number, (score, path))| {
            let mut line =
                if number == 0 { self.style.label(word.text()) } else { Line::default() };
            let mut column = self.word + GAP;
            let mut digits = itoa::Buffer::new();
            if self.style.scores {
                let digits = digits.format(score);
                line.put(column + self.score - digits.len(), digits, Style::new());
                column += self.score + GAP;
            }
            if self.kind > 0 && number == 0 {
                line.put(column, &self.style.kind(word), Style::new());
            }
            self.put_path(
                &mut line,
                column + if self.kind > 0 { self.kind + GAP } else { 0 },
                path,
            );
            line
        })
    }

    /// The arrows say all that the coordinates do, so a list has those only if every line has room.
    fn put_path(&self, line: &mut Line, column: usize, path: &[Position]) {
        let cells = coordinates(path);
        let Some(screen) = self.style.screen else { return line.put(column, &cells, Style::new()) };
        line.put(column, &swipe(path), Style::new());
        let column = column + self.swipe + GAP;
        if column + self.cells <= screen.width {
            line.put(column, &cells, FAINT);
        }
    }
}

/// `(1,2) ↙↖↗←`
fn swipe(path: &[Position]) -> String {
    let arrows: String = path.windows(2).map(|step| arrow(step[0], step[1])).collect();
    format!("{} {arrows}", path[0]).trim_end().to_owned()
}
