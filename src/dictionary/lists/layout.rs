//! Works out from a list's first lines where its words are.

use super::columns::{Columns, is_text, text_of};
use super::header::names_the_words;
use super::lines::is_padding;
use super::options::Column;
use crate::model::language::Language;

/// A table seldom has this many columns that each hold a single word.
const WORDS_IN_A_RUN: usize = 5;
/// With fewer rows, a column may be the same in all of them by chance.
const ROWS_OF_A_CONSTANT_COLUMN: usize = 3;

/// Where the words are on each line.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    /// The word is in the first cell that is not a number.
    FirstText,
    /// The word is in the cell with this index.
    Column(usize),
    /// Before the first space, as in `CASA a house [n]`.
    BeforeDefinition,
    /// Every cell has a word, as in `casa, mito, rena`.
    EveryCell,
    /// Every piece between spaces or separators is a word.
    EveryPiece,
}

impl Layout {
    pub fn given(column: Column) -> Self {
        match column {
            Column::Number(number) => Self::Column(number.get() - 1),
            Column::All => Self::EveryPiece,
        }
    }

    /// `lines` are the first of the list, without its `header`.
    pub fn guess(
        header: Option<&str>,
        lines: &[String],
        columns: &mut Columns,
        language: &Language,
    ) -> Self {
        let headings = header.map(|header| columns.cells(header)).unwrap_or_default();
        if headings.len() > 1
            && columns.has_separator()
            && let Some(index) = headings.iter().position(|heading| names_the_words(heading))
        {
            return Self::Column(index);
        }
        let definitions = lines.iter().filter(|line| has_a_definition(line)).count();
        if 2 * definitions > lines.len() {
            return Self::BeforeDefinition;
        }
        // Under a header of several columns, even a single line is a row.
        if headings.len() <= 1
            && let Some(layout) = Self::of_runs(lines, language)
        {
            return layout;
        }
        after_constant_columns(lines, columns).map_or(Self::FirstText, Self::Column)
    }

    /// For a list that has many words on a line.
    fn of_runs(lines: &[String], language: &Language) -> Option<Self> {
        if let [line] = lines
            && Self::EveryCell.entries(line).count() == 1
        {
            return (Self::EveryPiece.words_in_run(line, language) > 1).then_some(Self::EveryPiece);
        }
        let words_in = |line: &String| Self::EveryCell.words_in_run(line, language);
        let is_title =
            |line: &&String| words_in(line) == 0 && Self::EveryCell.entries(line).count() == 1;
        let counts = Vec::from_iter(lines.iter().skip_while(is_title).map(words_in));
        let long_runs = counts.iter().filter(|&&count| count >= WORDS_IN_A_RUN).count();
        let is_one_run = matches!(counts[..], [count] if count > 1);
        let is_mostly_runs = long_runs > 0 && 2 * long_runs >= counts.len();
        (is_one_run || is_mostly_runs).then_some(Self::EveryCell)
    }

    /// How many words a line has, or 0 unless most of its entries are words.
    fn words_in_run(self, line: &str, language: &Language) -> usize {
        let words = self.entries(line).filter(|entry| language.letters(entry).is_some()).count();
        if 2 * words > self.entries(line).count() { words } else { 0 }
    }

    pub fn has_many_words_on_a_line(self) -> bool {
        matches!(self, Self::EveryCell | Self::EveryPiece)
    }

    /// The entries of a line that has many.
    pub fn entries(self, line: &str) -> impl Iterator<Item = &str> {
        let separates = move |c: char| {
            ",;\t".contains(c) || (self == Self::EveryPiece && (is_padding(c) || c == '"'))
        };
        // Python prints a list as `['casa', 'mito']`.
        let pieces = line.trim_matches(|c| is_padding(c) || "[]".contains(c)).split(separates);
        let entries = pieces.map(|piece| without_single_quotes(text_of(piece, false)));
        entries.filter(|entry| !entry.is_empty())
    }

    /// The cells of a line that has one word.
    pub fn cells(self, line: &str, columns: &mut Columns) -> Vec<String> {
        match self {
            Self::Column(_) => columns.cells(line),
            Self::BeforeDefinition => line
                .trim_matches(is_padding)
                .splitn(2, char::is_whitespace)
                .map(String::from)
                .collect(),
            _ => columns.own_cells(line),
        }
    }

    /// The index of the cell that has a row's entry.
    pub fn column(self, cells: &[String], has_numbers_first: bool) -> usize {
        match self {
            Self::Column(index) => index,
            _ => cells.iter().position(|cell| has_numbers_first && is_text(cell)).unwrap_or(0),
        }
    }

    pub fn entry(self, cells: &[String], has_numbers_first: bool) -> &str {
        let cell = cells.get(self.column(cells, has_numbers_first));
        cell.map_or("", |cell| text_of(cell, has_numbers_first))
    }
}

fn without_single_quotes(text: &str) -> &str {
    text.strip_prefix('\'').and_then(|text| text.strip_suffix('\'')).unwrap_or(text)
}

/// Scrabble's lists have a word in capitals, and then its definition in small letters.
fn has_a_definition(line: &str) -> bool {
    line.trim_matches(is_padding).split_once(' ').is_some_and(|(word, definition)| {
        word.chars().all(char::is_uppercase) && definition.contains(char::is_lowercase)
    })
}

/// If the first text is the same in every row, as a language's code is, the first column whose text varies.
fn after_constant_columns(lines: &[String], columns: &mut Columns) -> Option<usize> {
    if lines.len() < ROWS_OF_A_CONSTANT_COLUMN || !columns.has_separator() {
        return None;
    }
    let rows = Vec::from_iter(lines.iter().map(|line| columns.cells(line)));
    let varies = |column: usize| rows.iter().any(|row| row.get(column) != rows[0].get(column));
    let mut with_text = (0..rows[0].len()).filter(|&column| is_text(&rows[0][column]));
    if varies(with_text.next()?) {
        return None;
    }
    with_text.find(|&column| varies(column))
}
