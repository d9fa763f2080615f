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

/// How a file's bytes stand for text. Parse one from its WHATWG label, such as `windows-1251`.
///
/// Whatever reads a file here guesses its encoding. To overrule the guess, hand it a reader that
/// has been through [`decode`](Self::decode), or set [`ListOptions::encoding`](crate::ListOptions).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    /// The likeliest encoding of a file in the language with this code. `start` is the file, or
    /// some whole lines from its start.
    pub fn guess(start: &[u8], language: &str) -> Self {
        if let Some((marked, _)) = encoding_rs::Encoding::for_bom(start) {
            return Self(marked);
        }
        // The detector would say the same, but takes a second for a large list.
        if str::from_utf8(start).is_ok() {
            return Self(UTF_8);
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(start, true);
        // A language's code serves as its country's domain. Without it, `così` is taken for Lithuanian.
        let domain =
            Some(language.as_bytes()).filter(|code| code.iter().all(u8::is_ascii_lowercase));
        Self(detector.guess(domain, Utf8Detection::Deny))
    }

    /// Turns the bytes of `reader` into UTF-8. A byte-order mark overrules the encoding.
    pub fn decode<R: Read>(self, reader: R) -> impl Read + use<R> {
        DecodeReaderBytesBuilder::new()
            .encoding(Some(self.0))
            .bom_override(true)
            .strip_bom(true)
            .build(reader)
    }

    /// Whether it is UTF-8.
    pub fn is_utf8(self) -> bool {
        self.0 == UTF_8
    }

    /// Whether it is UTF-16, in which a line end is not a single byte.
    pub fn is_utf16(self) -> bool {
        self.0 == UTF_16LE || self.0 == UTF_16BE
    }

    /// Whether it is one of the encodings that cannot be told apart for certain.
    pub(crate) fn is_legacy(self) -> bool {
        !self.is_utf8() && !self.is_utf16()
    }
}

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(label: &str) -> Result<Self> {
        let named = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
            Error::input(Cause::InvalidValue, "write an encoding by its WHATWG label, such as utf-8, utf-16le or windows-1251")
        })?;
        Ok(Self(named))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}

/// The whole lines of `start`, so that no character is cut in two. With no line end, it is all of it.
pub fn whole_lines(start: &[u8]) -> &[u8] {
    let last_end = start.iter().rposition(|byte| b"\r\n".contains(byte));
    &start[..last_end.unwrap_or(start.len())]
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
    let encoding = Encoding::guess(&bytes, language);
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
         save it as plain text or CSV. For UTF-16 with no byte-order mark, give --encoding utf-16le",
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
        ];
        for bytes in forms {
            assert_eq!(read(&bytes[..], "it").unwrap(), "città\nre\n");
        }
        let unmarked = read(&utf16("città\n", u16::to_le_bytes)[..], "it");
        assert!(unmarked.unwrap_err().to_string().contains("--encoding"));
    }

    #[test]
    fn an_endless_file_stops_at_the_limit() {
        assert!(read(std::io::repeat(0), "it").unwrap_err().to_string().contains("1 MiB"));
    }
}
