//! Takes the entries of one list, and counts what becomes of them.

use std::io::{BufRead, Read};

use super::columns::{Columns, is_text, text_of};
use super::json;
use super::lines::{Lines, is_padding, is_plain};
use super::options::{Column, ListOptions, ListReport};
use crate::dictionary::sorted::SortedWords;
use crate::error::{Cause, Error, Result};
use crate::language::{Language, Letters};
use crate::limits;
use crate::text::excerpt;

/// The lines that tell what a list is like.
const OPENING_LINES: usize = 100;
const MOST_TITLES: usize = 10;
/// A list with a count on its first line is hunspell's if it has a stem for so many words.
const ENTRIES_PER_STEM: u64 = 10;
const EXAMPLES: usize = 5;

pub(crate) struct ListReader<'a> {
    pub words: &'a mut SortedWords,
    pub language: &'a Language,
    pub options: &'a ListOptions,
    pub report: ListReport,
}

impl ListReader<'_> {
    pub fn add_list(&mut self, reader: &mut dyn Read) -> Result<()> {
        let ListOptions { encoding, header, .. } = *self.options;
        let mut lines = Lines::open(reader, encoding, self.language.code())?;
        if encoding.is_none() && lines.encoding.is_legacy() {
            self.report.guessed_encoding = Some(lines.encoding);
        }
        if json::is_json(lines.text.fill_buf()?) {
            for row in json::rows(lines.text)?.skip(header.into()) {
                self.add_row(&row, true)?;
            }
            return Ok(());
        }

        let mut lines = std::iter::from_fn(|| lines.next().transpose()).fuse();
        let mut opening: Vec<String> = lines.by_ref().take(OPENING_LINES).collect::<Result<_>>()?;
        let has_count = opening.first().is_some_and(|line| is_a_count(line));
        let mut columns = Columns::of(&opening);
        if let Some(at) = self.find_header(&opening, &mut columns) {
            self.report.header = Some(excerpt(&opening.remove(at)));
        }
        let mut last_row = Vec::new();
        let mut stems = 0;
        for line in opening.into_iter().map(Ok).chain(lines) {
            match line? {
                line if self.options.column.is_none() && is_plain(&line) => {
                    self.add_entry(&line)?
                }
                line => {
                    stems += u64::from(has_count && is_a_stem(&line));
                    last_row = self.cells(&line, &mut columns);
                    self.add_row(&last_row, columns.has_numbers_first)?;
                }
            }
        }
        if stems * ENTRIES_PER_STEM > self.report.accepted {
            return Err(Error::input(
                Cause::Stems,
                "this is a hunspell dictionary, which has stems and not words; to expand it, run \
                 `unmunch NAME.dic NAME.aff > words.txt` (from hunspell's tools) and compile that",
            ));
        }
        let label = last_row.get(self.column(&last_row, columns.has_numbers_first));
        let is_total =
            |label: &&String| last_row.len() > 1 && label.to_lowercase().starts_with("total");
        self.report.total_row = label.filter(is_total).map(|label| excerpt(label));
        Ok(())
    }

    fn find_header(&self, opening: &[String], columns: &mut Columns) -> Option<usize> {
        // A number alone on the first line is the count of the words.
        if self.options.header || is_a_count(opening.first()?) {
            return if opening.is_empty() { None } else { Some(0) };
        } else if self.options.column == Some(Column::All) {
            return None;
        }
        // A few titles, which cannot be played, may stand above the header.
        let is_title = |line: &&String| {
            let cells = self.cells(line, columns);
            let entry = cells.get(self.column(&cells, columns.has_numbers_first));
            entry.is_none_or(|entry| {
                self.language.letters(text_of(entry, columns.has_numbers_first)).is_none()
            })
        };
        let titles = opening.iter().take(MOST_TITLES).take_while(is_title).count();
        (0..opening.len().min(titles + 1))
            .rev()
            .find(|&at| columns.is_header(&opening[at], &opening[at + 1..]))
    }

    fn cells(&self, line: &str, columns: &mut Columns) -> Vec<String> {
        match self.options.column {
            None => columns.own_cells(line),
            Some(Column::Number(_)) => columns.cells(line),
            Some(Column::All) => vec![line.to_owned()],
        }
    }

    /// Which of a row's cells has the entry.
    fn column(&self, cells: &[String], has_numbers_first: bool) -> usize {
        match self.options.column {
            Some(Column::Number(number)) => number.get() - 1,
            _ => cells.iter().position(|cell| has_numbers_first && is_text(cell)).unwrap_or(0),
        }
    }

    fn add_row(&mut self, cells: &[String], has_numbers_first: bool) -> Result<()> {
        if self.options.column == Some(Column::All) {
            for cell in cells {
                for piece in cell.split(|c| is_padding(c) || ",;\"".contains(c)) {
                    if !piece.is_empty() {
                        self.add_entry(piece)?;
                    }
                }
            }
            return Ok(());
        }
        let column = self.column(cells, has_numbers_first);
        if self.report.other_text.is_none() {
            let other = cells.iter().enumerate().find(|&(at, cell)| at != column && is_text(cell));
            self.report.other_text = other.map(|(_, cell)| excerpt(cell));
        }
        self.add_entry(cells.get(column).map_or("", |cell| text_of(cell, has_numbers_first)))
    }

    pub fn add_entry(&mut self, entry: &str) -> Result<()> {
        let language = self.language;
        let report = &mut self.report;
        let is_playable = |letters: &Letters| (1..=limits::WORD_LETTERS).contains(&letters.len());
        match language.letters(entry).filter(is_playable) {
            Some(_) if self.options.drop_capitalized && entry.starts_with(char::is_uppercase) => {
                report.capitalized += 1;
            }
            Some(letters) => {
                self.words.insert(&letters)?;
                report.accepted += 1;
                if report.first_words.len() < EXAMPLES {
                    report.first_words.push(excerpt(entry));
                }
            }
            None => {
                let is_foreign = |c: char| {
                    (c.is_alphabetic() || !c.is_ascii())
                        && !language.push_letters(c, &mut Letters::new())
                };
                let has_spaces = entry.contains(char::is_whitespace);
                report.skipped += 1;
                report.skipped_for_spaces += u64::from(has_spaces);
                report.skipped_for_letters += u64::from(!has_spaces && entry.contains(is_foreign));
                if report.skipped_examples.len() < EXAMPLES && !entry.is_empty() {
                    report.skipped_examples.push(excerpt(entry));
                }
            }
        }
        Ok(())
    }
}

fn is_a_count(line: &str) -> bool {
    line.trim().parse::<u64>().is_ok()
}

/// hunspell writes a stem with the flags of its endings: `gatto/Q`.
fn is_a_stem(line: &str) -> bool {
    line.split_whitespace().next().is_some_and(|first| first.contains('/'))
}
