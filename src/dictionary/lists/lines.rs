//! Streams the lines of a word list, whatever its compression, encoding and line ends.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use flate2::read::MultiGzDecoder;

use crate::error::{Error, Limit, Result};
use crate::limits;
use crate::line_ends::LineEnds;
use crate::text::{self, BYTE_ORDER_MARK, Encoding};

const GZIP_MAGIC: &[u8] = b"\x1f\x8b";
/// A sorted list may have its first accent near its end, so this is more than nearly any list.
const BYTES_TO_GUESS_BY: u64 = 16 << 20;
/// A quote that is not closed within this many lines is taken for a stray.
const MOST_QUOTED_LINES: usize = 1000;

type Stream<'a> = Box<dyn BufRead + 'a>;

/// The lines that have something in them, without their comments.
pub(super) struct Lines<'a> {
    pub text: io::Take<Stream<'a>>,
    pub encoding: Encoding,
    ahead: VecDeque<String>,
}

impl<'a> Lines<'a> {
    pub fn open(reader: &'a mut dyn Read, given: Option<Encoding>, language: &str) -> Result<Self> {
        let mut bytes = with_start(Box::new(reader), GZIP_MAGIC.len() as u64)?;
        if bytes.fill_buf()? == GZIP_MAGIC {
            bytes = Box::new(BufReader::new(Gzip(MultiGzDecoder::new(bytes))));
        }
        let mut bytes = with_start(Box::new(bytes), BYTES_TO_GUESS_BY)?;
        let start = bytes.fill_buf()?;
        let is_cut = start.len() as u64 == BYTES_TO_GUESS_BY;
        let start = if is_cut { text::whole_lines(start) } else { start };
        let encoding = given.unwrap_or_else(|| Encoding::guess(start, language));
        let text = with_start(Box::new(LineEnds::new(encoding.decode(bytes))), 512)?
            .take(limits::LIST_BYTES + 1);
        Ok(Self { text, encoding, ahead: VecDeque::new() })
    }

    /// Reads until `count` lines are waiting, or the list ends.
    fn look_ahead(&mut self, count: usize) -> Result<()> {
        while self.ahead.len() < count {
            let mut line = String::new();
            let length = (&mut self.text).take(limits::LIST_PART_BYTES).read_line(&mut line)?;
            if line.bytes().any(|byte| byte == 0) {
                return Err(text::binary_file());
            } else if self.text.limit() == 0 || length as u64 == limits::LIST_PART_BYTES {
                let most = if self.text.limit() == 0 {
                    limits::LIST_BYTES
                } else {
                    limits::LIST_PART_BYTES
                };
                return Err(Error::input(
                    Limit::FileBytes.of(most),
                    "the word list is over the limit of 1 GiB, or of 32 MiB on a line",
                ));
            } else if length == 0 {
                break;
            }
            if line.ends_with('\n') {
                line.pop();
            }
            self.ahead.push_back(line);
        }
        Ok(())
    }

    /// A quoted cell of a spreadsheet, such as a definition, may go on over several lines.
    fn join_quoted(&mut self, line: &mut String) -> Result<()> {
        let has_odd_quotes = |line: &String| line.matches('"').count() % 2 == 1;
        let has_any = |line: &str, marks: [&str; 3]| marks.iter().any(|mark| line.contains(mark));
        if has_odd_quotes(line) && has_any(line, [",\"", ";\"", "\t\""]) && !line.starts_with('#') {
            self.look_ahead(MOST_QUOTED_LINES)?;
            let closes = |line: &str| line.ends_with('"') || has_any(line, ["\",", "\";", "\"\t"]);
            let last = self.ahead.iter().take(MOST_QUOTED_LINES).position(has_odd_quotes);
            if let Some(last) = last.filter(|&last| closes(&self.ahead[last])) {
                line.extend(self.ahead.drain(..=last).map(|more| format!(" {more}")));
            }
        }
        Ok(())
    }

    pub fn next(&mut self) -> Result<Option<String>> {
        loop {
            self.look_ahead(1)?;
            let Some(mut line) = self.ahead.pop_front() else { return Ok(None) };
            if !is_plain(&line) {
                self.join_quoted(&mut line)?;
                line.truncate(content_length(&line));
            }
            if !line.is_empty() {
                return Ok(Some(line));
            }
        }
    }
}

/// Nearly every line of most lists is like this, and needs no closer look.
pub(super) fn is_plain(line: &str) -> bool {
    line.bytes().all(|byte| byte.is_ascii_alphabetic())
}

fn content_length(line: &str) -> usize {
    // A comment starts after a space, and not within quotes.
    let mut is_quoted = false;
    let mut before = ' ';
    let mut end = line.len();
    for (at, character) in line.char_indices() {
        if character == '"' {
            is_quoted = !is_quoted;
        }
        if character == '#' && is_padding(before) && !is_quoted {
            end = at;
            break;
        }
        before = character;
    }
    let line = &line[..end];
    // Spreadsheets write empty rows as bare separators, and may declare the separator first.
    let start = line.trim_start_matches(is_padding);
    let is_empty = start.chars().all(|c| is_padding(c) || ",;\"".contains(c));
    if is_empty || start.starts_with("\"#") || start.starts_with("sep=") { 0 } else { line.len() }
}

pub(super) fn is_padding(character: char) -> bool {
    // Old DOS files end with the last of these.
    character.is_whitespace() || matches!(character, BYTE_ORDER_MARK | '\u{200b}' | '\u{1a}')
}

/// The whole stream, with so many bytes of its start at hand in `fill_buf`.
fn with_start<'a>(mut stream: Box<dyn Read + 'a>, bytes: u64) -> io::Result<Stream<'a>> {
    let start = text::read_at_most(&mut stream, bytes)?;
    // A terminal would go on reading after its end.
    let rest = stream.take(if (start.len() as u64) < bytes { 0 } else { u64::MAX });
    Ok(Box::new(Cursor::new(start).chain(BufReader::with_capacity(1 << 16, rest))))
}

/// Says in its errors that they are gzip's.
struct Gzip<R>(R);

impl<R: Read> Read for Gzip<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|error| {
            io::Error::new(error.kind(), format!("the gzip file is damaged or cut short: {error}"))
        })
    }
}
