//! Turns bytes into text, however they were saved.

use std::borrow::Cow;
use std::fmt;
use std::io::{self, Read};
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::error::{Cause, Error, Limit, Result};
use crate::limits;
use crate::line_ends::LineEnds;

pub(crate) const BYTE_ORDER_MARK: char = '\u{feff}';
/// Text copied from a web page has these, and TOML and JSON refuse them.
const NO_BREAK_SPACE: char = '\u{a0}';

/// The detector is slow, and this many words with accents tell it as much as a million.
const WORDS_TO_DETECT_BY: usize = 2000;

/// How a file's bytes stand for text. Parse one from its WHATWG label, such as `windows-1251`.
///
/// Whatever reads a file here guesses its encoding. To overrule the guess, hand it a reader that
/// has been through [`decode`](Self::decode), or set [`ListOptions::encoding`](crate::ListOptions).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding {
    named: &'static encoding_rs::Encoding,
    yields_to_utf8: bool,
}

impl Encoding {
    /// The encoding of a file that starts with these bytes: `given`, or else the likeliest for the
    /// language with this code.
    pub fn choose(start: &[u8], given: Option<Self>, language: &str) -> Self {
        let guess = || utf16(start).unwrap_or_else(|| detect(start, language));
        let named = match given {
            Some(given) if !(given.yields_to_utf8 && guess() == UTF_8) => given.named,
            _ => guess(),
        };
        Self { named, yields_to_utf8: false }
    }

    /// Makes [`choose`](Self::choose) pass over this for a file that is in UTF-8. One option can
    /// then serve several files, of which only some need it.
    #[must_use]
    pub fn unless_utf8(self) -> Self {
        Self { yields_to_utf8: true, ..self }
    }

    /// Turns the bytes of `reader` into UTF-8. A byte-order mark overrules the encoding.
    pub fn decode<R: Read>(self, reader: R) -> impl Read + use<R> {
        DecodeReaderBytesBuilder::new()
            .encoding(Some(self.named))
            .bom_override(true)
            .strip_bom(true)
            .build(reader)
    }

    /// Whether it is UTF-16, in which a line end is not a single byte.
    pub fn is_utf16(self) -> bool {
        self.named == UTF_16LE || self.named == UTF_16BE
    }

    /// Whether it is one of the encodings that cannot be told apart for certain.
    pub(crate) fn is_legacy(self) -> bool {
        self.named != UTF_8 && !self.is_utf16()
    }
}

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(label: &str) -> Result<Self> {
        let named = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
            Error::input(Cause::InvalidValue, "write an encoding by its WHATWG label, such as utf-8, utf-16le or windows-1251")
        })?;
        Ok(Self { named, yields_to_utf8: false })
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.named.name())
    }
}

fn detect(start: &[u8], language: &str) -> &'static encoding_rs::Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let words = start.split_inclusive(|&byte| byte <= b',').filter(|word| !word.is_ascii());
    for word in words.take(WORDS_TO_DETECT_BY) {
        detector.feed(word, false);
    }
    detector.feed(b"", true);
    // A language's code serves as its country's domain. Without it, `così` is taken for Lithuanian.
    let domain = Some(language.as_bytes()).filter(|code| code.iter().all(u8::is_ascii_lowercase));
    detector.guess(domain, Utf8Detection::Allow)
}

/// The detector does not know UTF-16. This tells it by its mark, or by where its zero bytes fall.
fn utf16(start: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    let (units, _) = start[..start.len().min(512)].as_chunks::<2>();
    // Alphabets lie low in Unicode, and a space or line end has a zero high byte.
    let high_byte_is = |side: usize| {
        let low = units.iter().filter(|unit| unit[side] < b'\t').count();
        low * 4 > units.len() * 3 && units.iter().any(|unit| unit[side] == 0)
    };
    match (encoding_rs::Encoding::for_bom(start), high_byte_is(0), high_byte_is(1)) {
        (Some((marked, _)), ..) => Some(marked),
        (None, true, false) => Some(UTF_16BE),
        (None, false, true) => Some(UTF_16LE),
        _ => None,
    }
}

/// For a file that comes before any language is known.
pub(crate) const DEFAULT_LANGUAGE: &str = "it";

/// Reads a small text file whole, with `\n` for every kind of line end.
pub(crate) fn read(mut reader: impl Read, language: &str) -> Result<String> {
    from_bytes(read_at_most(&mut reader, limits::TEXT_BYTES as u64 + 1)?, language)
}

/// It is not generic, so that it is compiled once.
pub(crate) fn read_at_most(reader: &mut dyn Read, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn from_bytes(bytes: Vec<u8>, language: &str) -> Result<String> {
    if bytes.len() > limits::TEXT_BYTES {
        return Err(Error::input(
            Limit::FileBytes.of(limits::TEXT_BYTES as u64),
            "the file is over the limit of 1 MiB",
        ));
    }
    let encoding = Encoding::choose(&bytes, None, language);
    let text = io::read_to_string(LineEnds::new(encoding.decode(&bytes[..])))?;
    if text.contains('\0') {
        return Err(binary_file());
    }
    Ok(composed(&text).replace(BYTE_ORDER_MARK, "").replace(NO_BREAK_SPACE, " "))
}

/// A line up to its `#`.
pub fn without_comment(line: &str) -> &str {
    line.split_once('#').map_or(line, |(content, _)| content)
}

/// Joins letters with their accents, so that each is one `char`.
pub(crate) fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || is_nfc(text) {
        Cow::Borrowed(text)
    } else {
        Cow::Owned(text.nfc().collect())
    }
}

pub(crate) fn binary_file() -> Error {
    Error::input(
        Cause::BinaryFile,
        "this is a binary file, such as a spreadsheet, an archive or a damaged dictionary; \
         save it as plain text or CSV",
    )
}

/// The start of `text`, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    let text = text.trim();
    match text.char_indices().nth(48) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(bytes).collect()
        };
        let forms = [
            b"citt\xe0\r\nre\r".to_vec(),
            "\u{feff}citta\u{300}\nre\n".into(),
            utf16("\u{feff}città\r\nre\r\n", u16::to_le_bytes),
            utf16("\u{feff}città\nre\n", u16::to_be_bytes),
            utf16("città\nre\n", u16::to_le_bytes),
            utf16("città\nre\n", u16::to_be_bytes),
        ];
        for bytes in forms {
            assert_eq!(read(&bytes[..], "it").unwrap(), "città\nre\n");
        }
    }

    #[test]
    fn an_endless_file_stops_at_the_limit() {
        assert!(read(std::io::repeat(0), "it").unwrap_err().to_string().contains("1 MiB"));
    }
}
