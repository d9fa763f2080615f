//! Streams the lines of a word list, whatever its compression, encoding and line ends.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

use crate::error::{Error, Result};
use crate::{limits, text};

const GZIP_MAGIC: &[u8] = b"\x1f\x8b";

/// The rest of a line this long is dropped: its word has ended by then, or is far too long.
const LINE_BYTES: usize = 65_536;

type Stream<'a> = Box<dyn Read + 'a>;

pub(super) fn for_each<'a>(
    reader: impl Read + 'a,
    mut each: impl FnMut(&str) -> Result<()>,
) -> Result<()> {
    let (start, mut stream) = peek(Box::new(reader))?;
    let is_packed = start.starts_with(GZIP_MAGIC);
    if is_packed {
        stream = Box::new(MultiGzDecoder::new(stream));
    }
    let explain = |error: io::Error| match is_packed {
        true => Error::from(error).at("the gzip file is damaged or cut short"),
        false => error.into(),
    };
    let (start, stream) = peek(stream).map_err(explain)?;
    let mut limited = stream.take(limits::LIST_BYTES + 1);
    let decoded: Stream = match text::utf16_encoding(&start) {
        None => Box::new(&mut limited),
        utf16 => Box::new(DecodeReaderBytesBuilder::new().encoding(utf16).build(&mut limited)),
    };

    let mut reader = BufReader::with_capacity(LINE_BYTES, decoded);
    let mut line = Vec::new();
    loop {
        let block = reader.fill_buf().map_err(explain)?;
        if block.is_empty() {
            break;
        }
        if memchr::memchr(0, block).is_some() {
            return Err(text::binary_file());
        }
        let mut start = 0;
        for end in memchr::memchr2_iter(b'\n', b'\r', block) {
            extend(&mut line, &block[start..end]);
            each(&text::decode_narrow(&line))?;
            line.clear();
            start = end + 1;
        }
        extend(&mut line, &block[start..]);
        let length = block.len();
        reader.consume(length);
    }
    drop(reader);
    if limited.limit() == 0 {
        return Err(Error::input("the word list is over the limit of 1 GiB"));
    }
    each(&text::decode_narrow(&line))
}

fn extend(line: &mut Vec<u8>, more: &[u8]) {
    line.extend_from_slice(&more[..more.len().min(LINE_BYTES - line.len())]);
}

/// Returns the first bytes of a stream, and the whole stream.
fn peek(mut stream: Stream<'_>) -> io::Result<(Vec<u8>, Stream<'_>)> {
    let mut start = Vec::new();
    (&mut stream).take(512).read_to_end(&mut start)?;
    Ok((start.clone(), Box::new(Cursor::new(start).chain(stream))))
}
