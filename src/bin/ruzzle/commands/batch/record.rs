//! The line that `batch` writes for each grid.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::sync::Mutex;

use anyhow::Result;
use ruzzle::answer::{Answer, Batch, Reply, Request, View};
use ruzzle::internal::report::csv;
use ruzzle::internal::report::output::write_json;
use ruzzle::internal::report::phrases::append_coordinates;
use ruzzle::{Dictionary, Grid, Solution};

use super::format::Format;
use crate::console::status::Failure;
use crate::console::terminal;
use ruzzle::internal::pool;

pub(super) type Outlet<T> = pool::Outlet<T, anyhow::Error>;

/// Output is passed on at this size, even within a record: one grid's paths can fill 40 MB.
/// Larger pieces would push the dictionary out of the cache.
const PIECE_BYTES: usize = 256 << 10;
const MEMORY_NEVER_FAILS: &str = "memory takes every write";

/// Some output, and what to tell the user with it.
pub(super) struct Piece {
    records: Vec<u8>,
    /// Each with the number of its line.
    pub failures: Vec<(u64, Failure)>,
    pub notes: BTreeSet<String>,
}

/// The memory of pieces that have been printed. Freeing it would give it back to the system, and
/// getting it again would add 5% to the time of `--words`.
static SPARE: Mutex<Vec<Vec<u8>>> = Mutex::new(Vec::new());

impl Piece {
    fn new() -> Self {
        let spare = SPARE.lock().ok().and_then(|mut spare| spare.pop());
        let records = spare.unwrap_or_else(|| Vec::with_capacity(PIECE_BYTES));
        Self { records, failures: Vec::new(), notes: BTreeSet::new() }
    }

    pub fn print(&mut self) -> Result<()> {
        terminal::print_now(&self.records)?;
        self.records.clear();
        if let Ok(mut spare) = SPARE.lock() {
            spare.push(std::mem::take(&mut self.records));
        }
        Ok(())
    }
}

/// The line that a record answers.
#[derive(Clone, Copy)]
pub(super) struct Origin<'a> {
    pub line: u64,
    pub request: Option<&'a Request>,
}

pub(super) struct Records<'a> {
    pub format: Format,
    outlet: &'a Outlet<Piece>,
    piece: Piece,
}

impl<'a> Records<'a> {
    pub fn new(format: Format, outlet: &'a Outlet<Piece>) -> Self {
        Self { format, outlet, piece: Piece::new() }
    }

    #[inline]
    pub fn add_notes(&mut self, notes: Vec<String>) {
        self.piece.notes.extend(notes);
    }

    #[inline]
    pub fn write_solution(
        &mut self,
        origin: Origin,
        grid: &Grid,
        dictionary: &Dictionary,
        solution: &Solution,
        view: &View,
    ) {
        let out = &mut self.piece.records;
        match self.format {
            Format::Jsonl => {
                let record = Batch::solved(origin.line, grid, dictionary, solution, view);
                self.write_json(record.answering(origin.request));
            }
            Format::Tsv => {
                append_totals(out, b'\t', origin.line, grid, solution, view);
                out.push(b'\n');
            }
            Format::Csv => {
                append_totals(out, b',', origin.line, grid, solution, view);
                append_best_word(out, solution, view);
            }
            Format::CsvOfWords => self.write_rows_of_words(origin.line, solution, view),
        }
    }

    /// A row for each path, so one for each word unless all paths were asked for.
    fn write_rows_of_words(&mut self, line: u64, solution: &Solution, view: &View) {
        let start = format!("{line},");
        let mut row = Vec::new();
        for word in solution.words() {
            for (score, path) in word.paths() {
                row.clear();
                row.extend_from_slice(start.as_bytes());
                row.extend_from_slice(word.text().as_bytes());
                row.push(b',');
                if view.scores {
                    append_number(&mut row, score);
                }
                row.push(b',');
                append_number(&mut row, word.length() as u64);
                row.extend_from_slice(b",\"");
                append_coordinates(&mut row, path);
                row.extend_from_slice(b"\"\n");
                self.write_all(&row).expect(MEMORY_NEVER_FAILS);
            }
        }
    }

    pub fn write_reply(&mut self, line: u64, request: &Request, answer: &Answer) {
        write_json(self, &Reply::new(line, request, answer)).expect(MEMORY_NEVER_FAILS);
    }

    pub fn write_error(&mut self, Origin { line, request }: Origin, error: &anyhow::Error) {
        let failure = Failure::of(error);
        match self.format {
            Format::Jsonl => {
                let record =
                    Batch::failed(line, failure.kind, &failure.message, failure.origin.as_ref());
                self.write_json(record.answering(request));
            }
            Format::Tsv => self.piece.records.extend(format!("{line}\t\t\t\n").bytes()),
            Format::CsvOfWords => {}
            Format::Csv => {
                let mut row = vec![String::new(); 7];
                row[0] = line.to_string();
                row[6] = csv::as_text(&failure.message);
                let mut writer = csv::Writer::new(&mut self.piece.records);
                writer.row(&row).expect(MEMORY_NEVER_FAILS);
                writer.finish().expect(MEMORY_NEVER_FAILS);
            }
        }
        self.piece.failures.push((line, failure));
    }

    fn write_json(&mut self, record: Batch) {
        record.write(&mut *self).expect(MEMORY_NEVER_FAILS);
        self.write_all(b"\n").expect(MEMORY_NEVER_FAILS);
    }

    /// Passes on the last piece.
    pub fn finish(self) {
        self.outlet.send(self.piece);
    }

    #[cold]
    fn write_in_a_new_piece(&mut self, bytes: &[u8]) {
        self.outlet.send(std::mem::replace(&mut self.piece, Piece::new()));
        self.piece.records.extend_from_slice(bytes);
    }
}

/// The first four columns. None needs quotes, and `write!` would take a tenth as long as the search.
#[inline]
fn append_totals(
    out: &mut Vec<u8>,
    separator: u8,
    line: u64,
    grid: &Grid,
    solution: &Solution,
    view: &View,
) {
    append_number(out, line);
    out.push(separator);
    grid.append_to(out);
    out.push(separator);
    append_number(out, solution.word_count() as u64);
    out.push(separator);
    if view.scores {
        append_number(out, solution.total_score());
    }
}

/// The rest of a row of CSV.
fn append_best_word(out: &mut Vec<u8>, solution: &Solution, view: &View) {
    let best = solution.words().next();
    out.push(b',');
    if let Some(best) = best {
        out.extend_from_slice(best.text().as_bytes());
    }
    out.push(b',');
    if let Some(best) = best
        && view.scores
    {
        append_number(out, best.score());
    }
    out.extend_from_slice(b",\n");
}

#[inline]
fn append_number(out: &mut Vec<u8>, number: u64) {
    out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
}

impl Write for Records<'_> {
    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        let records = &mut self.piece.records;
        match *bytes {
            _ if bytes.len() > records.capacity() - records.len() => {
                self.write_in_a_new_piece(bytes)
            }
            // Most writes are one digit of a path, and a call to copy it would cost far more.
            [byte] => records.push(byte),
            _ => records.extend_from_slice(bytes),
        }
        Ok(())
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
