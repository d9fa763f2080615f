//! The line that `batch` writes for each grid.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::sync::Mutex;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use ruzzle::answer::{Batch, Request, View};
use ruzzle::{Dictionary, Grid, Query, Solution};

use crate::options::Formats;
use crate::pipeline::Outlet;
use crate::status::Failure;
use crate::{notes, terminal};

/// Output is passed on at this size, even within a record: one grid's paths can fill 40 MB.
/// Larger pieces would push the dictionary out of the cache.
const PIECE_BYTES: usize = 128 << 10;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Format {
    #[value(alias = "json")]
    Jsonl,
    Tsv,
}

impl Formats for Format {
    const JSON: Self = Self::Jsonl;
}

/// Some output, and what to tell the user with it.
pub(super) struct Piece {
    records: Vec<u8>,
    /// Each with the number of its line.
    pub failures: Vec<(u64, Failure)>,
    pub notes: BTreeSet<String>,
}

/// The memory of pieces that have been printed. Freeing it would give it back to the system, and
/// getting it again would add a tenth to the time of `--words`.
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
    format: Format,
    dictionary: &'a Dictionary,
    outlet: &'a Outlet<Piece>,
    piece: Piece,
}

impl<'a> Records<'a> {
    pub fn new(format: Format, dictionary: &'a Dictionary, outlet: &'a Outlet<Piece>) -> Self {
        Self { format, dictionary, outlet, piece: Piece::new() }
    }

    /// Checks that the format has room for all that a request asks.
    pub fn check_can_answer(&self, request: &Request, view: &View) -> Result<()> {
        ensure!(
            self.format == Format::Jsonl || !(request.has_id() || view.words),
            "tsv has no column for a request's `id` or `words`; use --format jsonl"
        );
        Ok(())
    }

    #[inline]
    pub fn write_solution(
        &mut self,
        origin: Origin,
        grid: &Grid,
        query: &Query,
        mut solution: Solution,
        view: &View,
    ) {
        self.piece.notes.extend(notes::about_a_search(grid, &query.rules, query.through));
        if self.format == Format::Jsonl {
            view.arrange(&mut solution);
            let record = Batch::solved(origin.line, grid, self.dictionary, &solution, view);
            return self.write_json(record.answering(origin.request));
        }
        // `write!` would take a tenth as long as the search.
        let (out, mut digits) = (&mut self.piece.records, itoa::Buffer::new());
        out.extend_from_slice(digits.format(origin.line).as_bytes());
        out.push(b'\t');
        grid.append_to(out);
        out.push(b'\t');
        out.extend_from_slice(digits.format(solution.word_count()).as_bytes());
        out.push(b'\t');
        if view.scores {
            out.extend_from_slice(digits.format(solution.total_score()).as_bytes());
        }
        out.push(b'\n');
    }

    pub fn write_error(&mut self, origin: Origin, error: &anyhow::Error) {
        let (Origin { line, request }, failure) = (origin, Failure::of(error));
        match self.format {
            Format::Jsonl => self.write_json(
                Batch::failed(line, failure.kind, &failure.message)
                    .because_of(failure.origin.as_ref())
                    .answering(request),
            ),
            Format::Tsv => self.piece.records.extend(format!("{line}\t\t\t\n").bytes()),
        }
        self.piece.failures.push((line, failure));
    }

    fn write_json(&mut self, record: Batch) {
        record
            .write(&mut *self)
            .and_then(|()| self.write_all(b"\n"))
            .expect("memory takes every write");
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
        self.write_all(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
