//! Takes the entries of one list, and counts what becomes of them.

use std::io::{BufRead, Read};
use std::ops::Range;

use super::columns::{Columns, is_text};
use super::header::{ColumnSums, has_headings, is_a_total_label, names_the_words};
use super::json;
use super::layout::Layout;
use super::lines::{Lines, is_plain};
use super::options::{ListOptions, ListReport};
use super::sample::Sample;
use crate::dictionary::sorted::SortedWords;
use crate::error::{Cause, Error, Result};
use crate::limits;
use crate::model::language::{Language, Letters};
use crate::text::excerpt;

/// The lines that tell what a list is like.
const OPENING_LINES: usize = 100;
const MOST_TITLES: usize = 10;
/// A list with a count on its first line is hunspell's if it has a stem for so many words.
const ENTRIES_PER_STEM: u64 = 10;
const EXAMPLES: usize = 5;

/// Where a list's entries go.
pub(crate) enum Destination<'a> {
    /// Those that can be played are kept, as letters.
    Words(&'a mut SortedWords),
    /// Some are kept as they are written, whatever their letters.
    Sample(&'a mut Sample),
}

pub(crate) struct ListReader<'a> {
    pub destination: Destination<'a>,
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
        let given = self.options.column.map(Layout::given);
        if json::is_json(lines.text.fill_buf()?) {
            let (rows, guessed) = json::rows(lines.text, self.language)?;
            for row in rows.into_iter().skip(header.into()) {
                self.add_row(&row, given.unwrap_or(guessed), true)?;
            }
            return Ok(());
        }

        let mut lines = std::iter::from_fn(|| lines.next().transpose()).fuse();
        let mut opening: Vec<String> = lines.by_ref().take(OPENING_LINES).collect::<Result<_>>()?;
        let has_count = opening.first().is_some_and(|line| is_a_count(line));
        let mut columns = Columns::of(&opening);
        let header_lines = self.find_header(&opening, given, &mut columns).unwrap_or_default();
        let header = opening.drain(header_lines.clone()).next_back();
        self.report.header = header.as_deref().map(excerpt);
        let layout = given.unwrap_or_else(|| {
            let rows = &opening[header_lines.start..];
            Layout::guess(header.as_deref(), rows, &mut columns, self.language)
        });

        let mut stems = 0;
        let lines = opening.into_iter().map(Ok).chain(lines).inspect(|line| {
            stems += u64::from(has_count && line.as_deref().is_ok_and(is_a_stem));
        });
        self.add_lines(lines, layout, columns)?;
        if stems * ENTRIES_PER_STEM > self.report.accepted {
            return Err(Error::input(
                Cause::Stems,
                "this is a hunspell dictionary, which has stems and not words; to expand it, run \
                 `unmunch NAME.dic NAME.aff > words.txt` (from hunspell's tools) and compile that",
            ));
        }
        Ok(())
    }

    fn find_header(
        &self,
        opening: &[String],
        given: Option<Layout>,
        columns: &mut Columns,
    ) -> Option<Range<usize>> {
        let first = opening.first()?;
        if self.options.no_header {
            return None;
        }
        // A number alone on the first line is the count of the words.
        if self.options.header || is_a_count(first) {
            return Some(0..1);
        }
        let layout = given.unwrap_or(Layout::FirstText);
        if layout.has_many_words_on_a_line() {
            return None;
        }
        let rows = Vec::from_iter(opening.iter().map(|line| layout.cells(line, columns)));
        let entries =
            rows.iter().map(|row| layout.entry(row, columns.has_numbers_first).to_owned());
        let entries = Vec::from_iter(entries);
        // A few titles, which cannot be played, may stand above the header.
        let is_title = |entry: &&String| self.letters(entry).is_none();
        let titles = entries.iter().take(MOST_TITLES).take_while(is_title).count();
        let mut is_header = |at: usize| {
            columns.is_header(&opening[at], &opening[at + 1..])
                || has_headings(&rows[at], &entries[at + 1..])
        };
        let start = (0..opening.len().min(titles + 1)).rev().find(|&at| is_header(at))?;
        // A spreadsheet may have headings over groups of columns, above each column's own.
        let has_second_row = entries.get(start + 1).is_some_and(|entry| names_the_words(entry))
            && rows[start + 1].len() > 1
            && is_header(start + 1);
        Some(start..start + 1 + usize::from(has_second_row))
    }

    fn add_lines(
        &mut self,
        lines: impl Iterator<Item = Result<String>>,
        layout: Layout,
        mut columns: Columns,
    ) -> Result<()> {
        let mut lines = lines.peekable();
        let mut sums = ColumnSums::default();
        while let Some(line) = lines.next().transpose()? {
            if layout == Layout::FirstText && is_plain(&line) {
                self.add_entry(&line)?;
                continue;
            } else if layout.has_many_words_on_a_line() {
                self.add_row(&[line], layout, false)?;
                continue;
            }
            let row = layout.cells(&line, &mut columns);
            let is_total = lines.peek().is_none()
                && !self.options.no_header
                && is_a_total_label(layout.entry(&row, columns.has_numbers_first))
                && sums.are_in(&row);
            if is_total {
                self.report.total_row = Some(excerpt(&line));
            } else {
                sums.add(&row);
                self.add_row(&row, layout, columns.has_numbers_first)?;
            }
        }
        Ok(())
    }

    fn add_row(&mut self, cells: &[String], layout: Layout, has_numbers_first: bool) -> Result<()> {
        if layout.has_many_words_on_a_line() {
            let mut entries = cells.iter().flat_map(|cell| layout.entries(cell));
            return entries.try_for_each(|entry| self.add_entry(entry));
        }
        if self.report.other_text.is_none() {
            let column = layout.column(cells, has_numbers_first);
            let other = cells.iter().enumerate().find(|&(at, cell)| at != column && is_text(cell));
            self.report.other_text = other.map(|(_, cell)| excerpt(cell));
        }
        self.add_entry(layout.entry(cells, has_numbers_first))
    }

    fn letters(&self, entry: &str) -> Option<Letters> {
        self.language.letters(entry).or_else(|| self.letters_before_apostrophe(entry))
    }

    /// Italians type a last accent as an apostrophe where the keyboard lacks it, as in `citta'`.
    #[cold]
    fn letters_before_apostrophe(&self, entry: &str) -> Option<Letters> {
        let word = entry.strip_suffix(['\'', '’', '`', '´'])?;
        let is_accent =
            self.language.code() == "it" && word.ends_with(|c| "aeiouAEIOU".contains(c));
        self.language.letters(word).filter(|_| is_accent)
    }

    pub fn add_entry(&mut self, entry: &str) -> Result<()> {
        if let Destination::Sample(sample) = &mut self.destination {
            sample.offer(entry);
            return Ok(());
        }
        let language = self.language;
        let letters = self.letters(entry);
        let report = &mut self.report;
        let is_playable = |letters: &Letters| (1..=limits::WORD_LETTERS).contains(&letters.len());
        match letters.filter(is_playable) {
            Some(_) if self.options.drop_capitalized && entry.starts_with(char::is_uppercase) => {
                report.capitalized += 1;
            }
            Some(letters) => {
                if let Destination::Words(words) = &mut self.destination {
                    words.insert(&letters)?;
                }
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
