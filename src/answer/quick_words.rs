//! Writes a plain list of words as JSON, byte for byte as `serde_json` would.
//!
//! Through `serde`, each bracket and digit of a path is a call of its own, and a grid's words take
//! twice as long to write as to find. Here a short word or path is copied together with whatever
//! follows it, and the excess is then written over: stopping at its end would be mispredicted.
//! A word has only letters, so nothing needs escaping.

use std::io::{self, Write};
use std::ops::Range;

use crate::limits::WORD_LETTERS;
use crate::model::grid::{Position, Size};
use crate::model::solution::{Solution, widen};

/// The text is passed on in pieces of about this size, since a grid may have a million words.
const PIECE_BYTES: usize = 4 << 10;
/// The keys, the score, and for each letter four bytes and a position such as `[16383,16383],`.
const MOST_WORD_BYTES: usize = 128 + WORD_LETTERS * (4 + 14);

const SHORT_TEXT: usize = 16;
const SHORT_PATH: usize = 8;

/// Writes the words of a grid of this size, as an array.
pub(super) fn write(
    solution: &Solution,
    size: Size,
    has_scores: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let listing = solution.listing();
    let mut buffer = [0; PIECE_BYTES + MOST_WORD_BYTES];
    let mut piece = Piece { bytes: &mut buffer, end: 0 };
    let has_small_positions = size.rows().max(size.cols()) <= 10;
    // Words mostly come by score, so several in a row have the same.
    let mut score = None;
    let mut middle = between_word_and_path(None);
    piece.put(b"[");
    for word in &listing.words {
        if piece.end > PIECE_BYTES {
            out.write_all(&piece.bytes[..std::mem::take(&mut piece.end)])?;
        }
        if has_scores && score != Some(word.best.score) {
            score = Some(word.best.score);
            middle = between_word_and_path(score);
        }
        piece.put(br#"{"word":""#);
        piece.put_text(listing.text.as_bytes(), widen(&word.text));
        piece.put_first(&middle.0, middle.1);
        let path = widen(&word.best.positions);
        match listing.positions[path.start..].first_chunk::<SHORT_PATH>() {
            Some(more) if has_small_positions && path.len() <= SHORT_PATH => {
                piece.put_short_path(more, path.len())
            }
            _ => piece.put_path(&listing.positions[path]),
        }
        piece.drop_comma();
        piece.put(b"]},");
    }
    piece.drop_comma();
    piece.put(b"]");
    out.write_all(&piece.bytes[..piece.end])
}

/// Some bytes, and how many of them count.
#[inline(always)]
fn between_word_and_path(score: Option<u64>) -> ([u8; 48], usize) {
    let mut bytes = [0; _];
    let mut piece = Piece { bytes: &mut bytes, end: 0 };
    piece.put(b"\"");
    if let Some(score) = score {
        piece.put(br#","score":"#);
        piece.put_number(score);
    }
    piece.put(br#","path":["#);
    let end = piece.end;
    (bytes, end)
}

struct Piece<'a> {
    bytes: &'a mut [u8],
    end: usize,
}

impl Piece<'_> {
    #[inline(always)]
    fn put(&mut self, bytes: &[u8]) {
        self.put_first(bytes, bytes.len());
    }

    /// Copies all the bytes, and keeps the first `count`.
    #[inline(always)]
    fn put_first(&mut self, bytes: &[u8], count: usize) {
        self.bytes[self.end..][..bytes.len()].copy_from_slice(bytes);
        self.end += count;
    }

    #[inline(always)]
    fn put_number(&mut self, number: u64) {
        self.put(itoa::Buffer::new().format(number).as_bytes());
    }

    #[inline(always)]
    fn put_text(&mut self, text: &[u8], word: Range<usize>) {
        match text[word.start..].first_chunk::<SHORT_TEXT>() {
            Some(more) if word.len() <= SHORT_TEXT => self.put_first(more, word.len()),
            _ => self.put(&text[word]),
        }
    }

    /// Each row and column must be one digit.
    #[inline(always)]
    fn put_short_path(&mut self, positions: &[Position; SHORT_PATH], count: usize) {
        const ORIGIN: u64 = u64::from_le_bytes(*b"[0,0],  ");
        const BYTES: usize = "[0,0],".len();
        let room = &mut self.bytes[self.end..][..SHORT_PATH * size_of::<u64>()];
        for (step, position) in positions.iter().enumerate() {
            let text = ORIGIN + ((position.row() as u64) << 8 | (position.col() as u64) << 24);
            room[step * BYTES..][..size_of::<u64>()].copy_from_slice(&text.to_le_bytes());
        }
        self.end += count * BYTES;
    }

    #[inline(always)]
    fn put_path(&mut self, path: &[Position]) {
        for position in path {
            self.put(b"[");
            self.put_number(position.row() as u64);
            self.put(b",");
            self.put_number(position.col() as u64);
            self.put(b"],");
        }
    }

    #[inline(always)]
    fn drop_comma(&mut self) {
        self.end -= usize::from(self.bytes[..self.end].ends_with(b","));
    }
}
