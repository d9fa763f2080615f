//! Cuts a stream into runs of whole lines, without waiting for more input than it must.

use std::io::{self, BufRead, BufReader, Read};

use anyhow::{Context, Result, anyhow, ensure};
use ruzzle::Encoding;
use ruzzle::internal::{LineEnds, whole_lines, without_comment};

const LINE_BYTES: usize = 1 << 20;
/// A line that is over the limit is skipped, unless it goes on this long and may never end.
const MOST_SKIPPED_BYTES: usize = 64 << 20;
/// Random bytes have about 440 control characters in their first 4,096, and text has none.
const MOST_CONTROL_BYTES: usize = 200;
/// Chunks start small, so that a few slow grids still reach every thread.
const FIRST_CHUNK_BYTES: usize = 64;

pub(super) struct Chunk {
    first_line: u64,
    /// Lines that each end with `\n`, or `None` for one line that is over the limit.
    text: Option<Vec<u8>>,
    /// Whether all that came before it was empty lines and comments.
    pub is_first: bool,
}

impl Chunk {
    fn has_content(&self) -> bool {
        let mut has_a_line = false;
        let _ = self.for_each_line(|_, _| {
            has_a_line = true;
            Ok(())
        });
        has_a_line
    }

    /// Calls `each` with the number and text of each line that is not empty or a comment.
    #[inline]
    pub fn for_each_line(
        &self,
        mut each: impl FnMut(u64, Result<&str>) -> Result<()>,
    ) -> Result<()> {
        let Some(bytes) = &self.text else {
            return each(self.first_line, Err(anyhow!("the line is over the limit of 1 MiB")));
        };
        let has_comments = memchr::memchr(b'#', bytes).is_some();
        let mut start = 0;
        for (end, number) in memchr::memchr_iter(b'\n', bytes).zip(self.first_line..) {
            let text = String::from_utf8_lossy(&bytes[start..end]);
            let is_padding = |c: char| c.is_whitespace() || c == '\u{feff}';
            let mut line = text.trim_matches(is_padding);
            // In a request, `#` belongs to the JSON.
            if has_comments && !line.starts_with('{') {
                line = without_comment(line);
            }
            if !line.chars().all(|c| is_padding(c) || c == '"') {
                each(number, Ok(line))?;
            }
            start = end + 1;
        }
        Ok(())
    }
}

pub(super) struct Chunks {
    input: Box<dyn BufRead + Send>,
    chunk_bytes: usize,
    most_chunk_bytes: usize,
    next_line: u64,
    /// The start of a line whose end has not come yet.
    partial: Vec<u8>,
    /// While the rest of a line that is over the limit is dropped, how much has been.
    skipped: Option<usize>,
    has_seen_content: bool,
}

impl Chunks {
    /// Waits for the first bytes, to see what kind of file this is.
    pub fn new(
        input: impl Read + Send + 'static,
        given: Option<Encoding>,
        language: &str,
        most_chunk_bytes: usize,
    ) -> Result<Self> {
        let mut input = BufReader::with_capacity(1 << 16, input);
        let start = input.fill_buf()?;
        let encoding = given.unwrap_or_else(|| Encoding::guess(whole_lines(start), language));
        let is_empty = start.is_empty();
        let controls = start
            .iter()
            .take(4096)
            .filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace());
        let starts_with_zeros = start.iter().take(4).filter(|&&byte| byte == 0).count() >= 2;
        ensure!(
            encoding.is_utf16() || !(starts_with_zeros || controls.count() >= MOST_CONTROL_BYTES),
            "this is a binary file; save it as plain text, with a grid of at most 1 MiB on each line. \
             For UTF-16 with no byte-order mark, give --encoding utf-16le"
        );
        let text: Box<dyn Read + Send> = if is_empty {
            Box::new(io::empty())
        } else if given.is_some() || !encoding.is_utf8() {
            Box::new(encoding.decode(input))
        } else {
            Box::new(input)
        };
        Ok(Self {
            input: Box::new(BufReader::with_capacity(1 << 16, LineEnds::new(text))),
            chunk_bytes: FIRST_CHUNK_BYTES,
            most_chunk_bytes,
            next_line: 1,
            partial: Vec::new(),
            skipped: None,
            has_seen_content: false,
        })
    }

    /// Appends the input that is at hand to `partial`. Returns `false` at the end of the input.
    fn read_some(&mut self) -> Result<bool> {
        let available = self.input.fill_buf()?;
        let block = &available[..available.len().min(self.chunk_bytes)];
        self.partial.extend_from_slice(block);
        let length = block.len();
        self.input.consume(length);
        Ok(length > 0)
    }

    fn next_chunk(&mut self) -> Result<Option<Chunk>> {
        let first_line = self.next_line;
        let is_first = !self.has_seen_content;
        let mut searched = 0;
        loop {
            let first_end =
                memchr::memchr(b'\n', &self.partial[searched..]).map(|at| searched + at);
            if let Some(skipped) = self.skipped {
                let dropped = first_end.map_or(self.partial.len(), |end| end + 1);
                self.partial.drain(..dropped);
                let skipped = skipped + dropped;
                ensure!(
                    skipped < MOST_SKIPPED_BYTES,
                    "line {} is far over the limit of 1 MiB, and may never end",
                    first_line - 1
                );
                if first_end.is_some() {
                    self.skipped = None;
                    continue;
                }
                self.skipped = Some(skipped);
            } else if first_end.unwrap_or(self.partial.len()) > LINE_BYTES {
                self.next_line += 1;
                self.skipped = Some(0);
                return Ok(Some(Chunk { first_line, text: None, is_first }));
            } else if first_end.is_some()
                && let Some(last_end) = memchr::memrchr(b'\n', &self.partial)
            {
                let rest = self.partial.split_off(last_end + 1);
                let text = std::mem::replace(&mut self.partial, rest);
                self.next_line += memchr::memchr_iter(b'\n', &text).count() as u64;
                self.chunk_bytes =
                    (self.chunk_bytes + self.chunk_bytes / 4).min(self.most_chunk_bytes);
                return Ok(Some(Chunk { first_line, text: Some(text), is_first }));
            }
            searched = self.partial.len();
            if !self.read_some()? {
                // A terminal would go on reading after its end.
                self.input = Box::new(io::empty());
                if self.partial.is_empty() {
                    return Ok(None);
                }
                self.partial.push(b'\n');
            }
        }
    }
}

impl Iterator for Chunks {
    type Item = Result<Chunk>;

    fn next(&mut self) -> Option<Result<Chunk>> {
        let chunk = self.next_chunk().context("cannot read the grids").transpose()?;
        self.has_seen_content =
            self.has_seen_content || chunk.as_ref().is_ok_and(Chunk::has_content);
        Some(chunk)
    }
}
