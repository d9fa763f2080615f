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
    piece.put(b"[");
    for word in &listing.words {
        if piece.end > PIECE_BYTES {
            out.write_all(&piece.bytes[..std::mem::take(&mut piece.end)])?;
        }
        piece.put(br#"{"word":""#);
        piece.put_text(listing.text.as_bytes(), widen(&word.text));
        if has_scores {
            piece.put(br#"","score":"#);
            piece.put_number(word.best.score);
            piece.put(br#","path":["#);
        } else {
            piece.put(br#"","path":["#);
        }
        let mut path = widen(&word.best.positions);
        while has_small_positions
            && !path.is_empty()
            && let Some(more) = listing.positions[path.start..].first_chunk::<SHORT_PATH>()
        {
            piece.put_short_path(more, path.len().min(SHORT_PATH));
            path.start = path.end.min(path.start + SHORT_PATH);
        }
        piece.put_path(&listing.positions[path]);
        // This writes over the comma after the last position.
        piece.end -= usize::from(!word.best.positions.is_empty());
        piece.put(b"]},");
    }
    piece.end -= usize::from(!listing.words.is_empty());
    piece.put(b"]");
    out.write_all(&piece.bytes[..piece.end])
}

/// The digits of each small number, and in the last byte how many they are.
static NUMBERS: [[u8; 4]; 1000] = {
    let mut numbers = [[0; 4]; _];
    let mut number = 0;
    while number < numbers.len() {
        let digits = [number / 100, number / 10 % 10, number % 10];
        let zeros = (number < 100) as usize + (number < 10) as usize;
        let text =
            u32::from_le_bytes([digits[0] as u8, digits[1] as u8, digits[2] as u8, 0]) + 0x30_3030;
        numbers[number] = (text >> (8 * zeros) | (3 - zeros as u32) << 24).to_le_bytes();
        number += 1;
    }
    numbers
};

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
        match usize::try_from(number).ok().and_then(|number| NUMBERS.get(number)) {
            Some(digits) => self.put_first(digits, digits[3].into()),
            None => self.put(itoa::Buffer::new().format(number).as_bytes()),
        }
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
}
