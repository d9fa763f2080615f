//! Turns bytes into text, however they were saved.

use std::borrow::Cow;
use std::fmt;
use std::io::Read;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::error::{Error, Result};
use crate::limits;

/// Reads a small text file whole, with `\n` for every kind of line end.
pub(crate) fn read(reader: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    reader.take(limits::TEXT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limits::TEXT_BYTES {
        return Err(Error::input("the file is over the limit of 1 MiB"));
    }
    let text = match utf16_encoding(&bytes) {
        Some(encoding) => encoding.decode_with_bom_removal(&bytes).0,
        None => decode_narrow(&bytes),
    };
    if text.contains('\0') {
        return Err(binary_file());
    }
    Ok(composed(&text)
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace(BYTE_ORDER_MARK, "")
        .replace(NO_BREAK_SPACE, " "))
}

pub(crate) const BYTE_ORDER_MARK: char = '\u{feff}';
/// Text copied from a web page has these, and TOML and JSON refuse them.
const NO_BREAK_SPACE: char = '\u{a0}';

/// Recognises UTF-16 from the start of a file, by its mark or by where its zero bytes fall.
pub(crate) fn utf16_encoding(start: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(start) {
        return (encoding != UTF_8).then_some(encoding);
    }
    let (units, _) = start[..start.len().min(512)].as_chunks::<2>();
    // Alphabets lie low in Unicode, and a space or line end has a zero high byte.
    let high_byte_is = |side: usize| {
        let low = units.iter().filter(|unit| unit[side] < b'\t').count();
        low * 4 > units.len() * 3 && units.iter().any(|unit| unit[side] == 0)
    };
    match (high_byte_is(0), high_byte_is(1)) {
        (true, false) => Some(UTF_16BE),
        (false, true) => Some(UTF_16LE),
        _ => None,
    }
}

/// Decodes UTF-8, or Windows-1252 where the bytes are not UTF-8.
pub(crate) fn decode_narrow(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => WINDOWS_1252.decode_without_bom_handling(bytes).0,
    }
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
        "this is a binary file, such as a spreadsheet, an archive or a damaged dictionary; \
         save it as plain text or CSV",
    )
}

/// The built-in file called `name`.
pub(crate) fn builtin(
    files: &[(&str, &'static str)],
    name: &str,
    kind: &str,
) -> Result<&'static str> {
    let found = files.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
    found.map(|&(_, text)| text).ok_or_else(|| {
        let names: Vec<&str> = files.iter().map(|&(name, _)| name).collect();
        Error::input(format!("`{name}` is not a built-in {kind} ({})", names.join(", ")))
    })
}

/// The choice that displays as `name`.
pub(crate) fn named<T: Copy + fmt::Display>(choices: &[T], name: &str, kind: &str) -> Result<T> {
    let names: Vec<String> = choices.iter().map(T::to_string).collect();
    match names.iter().position(|known| known.eq_ignore_ascii_case(name)) {
        Some(index) => Ok(choices[index]),
        None => {
            Err(Error::input(format!("`{name}` is not {kind}; choose from {}", names.join(", "))))
        }
    }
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
            assert_eq!(read(&bytes[..]).unwrap(), "città\nre\n");
        }
    }

    #[test]
    fn an_endless_file_stops_at_the_limit() {
        assert!(read(std::io::repeat(0)).unwrap_err().to_string().contains("1 MiB"));
    }
}
