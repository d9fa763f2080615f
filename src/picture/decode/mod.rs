//! Turns a PNG, JPEG or WebP file into pixels.

pub mod buffers;
mod codecs;
mod orientation;
mod rows;

use std::io::{self, Read};

use crate::error::{Cause, Error, Limit, Result};
use crate::picture::raster::pixels::Picture;
use crate::{limits, text};
use codecs::Stored;
use orientation::upright;

const HEIC: &str = "HEIC";

impl Picture {
    /// How many of a file's first bytes [`is_picture`](Self::is_picture) looks at.
    pub const SIGNATURE_BYTES: usize = 16;

    /// Whether a file that starts with these bytes is a picture, and so is no text.
    ///
    /// That includes formats such as HEIC, for which [`decode`](Self::decode) has advice.
    pub fn is_picture(start: &[u8]) -> bool {
        format_of(start).is_some()
    }

    /// Reads a PNG, JPEG or WebP file of up to 64 MiB and 50 megapixels, and turns it upright.
    /// One of over 16 megapixels is kept at half its width and height.
    pub fn decode(mut file: impl Read) -> Result<Self> {
        match text::read_at_most(&mut file, limits::PICTURE_BYTES + 1) {
            Ok(bytes) => Self::decode_bytes(&bytes),
            Err(error) if error.kind() == io::ErrorKind::OutOfMemory => Err(buffers::no_room()),
            Err(error) => Err(error.into()),
        }
    }

    fn decode_bytes(bytes: &[u8]) -> Result<Self> {
        if bytes.len() as u64 > limits::PICTURE_BYTES {
            return Err(Error::input(
                Limit::FileBytes.of(limits::PICTURE_BYTES),
                "the picture is over the limit of 64 MiB; crop it to the board, or save it as JPEG",
            ));
        }
        let Stored { picture, exif } = match format_of(bytes) {
            Some(Format::Png) => codecs::png(bytes)?,
            Some(Format::Jpeg) => codecs::jpeg(bytes)?,
            Some(Format::WebP) => codecs::webp(bytes)?,
            Some(Format::Unreadable(name)) => return Err(unreadable(name)),
            Some(Format::PngAsText) => {
                return Err(Error::input(
                    Cause::NotAPicture,
                    "this PNG picture was damaged by being handled as text, as PowerShell before 7.4 \
                     does with | and >; name the picture's own file, or let cmd run the pipe: \
                     cmd /c \"adb exec-out screencap -p | ruzzle solve\"",
                ));
            }
            None if bytes.is_empty() => {
                return Err(Error::input(
                    Cause::NotAPicture,
                    "the file is empty; take the screenshot again",
                ));
            }
            None => {
                return Err(Error::input(
                    Cause::NotAPicture,
                    "this is not a PNG, JPEG or WebP picture",
                ));
            }
        };
        match exif {
            Some(exif) => upright(picture, exif),
            None => Ok(picture),
        }
    }
}

fn unreadable(format: &'static str) -> Error {
    let mut message = format!(
        "this picture is in {format} format, which cannot be read; save or export it as PNG or JPEG"
    );
    if format == HEIC {
        message += ". On an iPhone, choose Settings > Camera > Formats > Most Compatible for new \
                    photos, and Settings > General > Screen Capture > SDR for new screenshots";
    }
    Error::input(Cause::UnreadablePicture { format: format.into() }, message)
}

enum Format {
    Png,
    Jpeg,
    WebP,
    /// A PNG whose bytes were decoded as text and written again, which cannot be undone.
    PngAsText,
    /// One that no decoder here takes, with its name.
    Unreadable(&'static str),
}

fn format_of(file: &[u8]) -> Option<Format> {
    Some(match file {
        _ if is_png_as_text(file) => Format::PngAsText,
        [0x89, b'P', b'N', b'G', ..] => Format::Png,
        [0xff, 0xd8, 0xff, ..] => Format::Jpeg,
        // The sizes and the zeros keep out grids that start with the same letters.
        [b'R', b'I', b'F', b'F', _, _, _, 0..8, b'W', b'E', b'B', b'P', ..] => Format::WebP,
        [0, 0, _, _, b'f', b't', b'y', b'p', b'a', b'v', b'i', ..] => Format::Unreadable("AVIF"),
        [0, 0, _, _, b'f', b't', b'y', b'p', b'h', b'e', ..]
        | [0, 0, _, _, b'f', b't', b'y', b'p', b'm', _, b'f', b'1', ..] => Format::Unreadable(HEIC),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Format::Unreadable("GIF"),
        [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => Format::Unreadable("BMP"),
        [b'I', b'I', 42, 0, ..] | [b'M', b'M', 0, 42, ..] => Format::Unreadable("TIFF"),
        _ => return None,
    })
}

/// The signature's first byte and line ends change, and UTF-16 adds zeros. The rest of it stays.
fn is_png_as_text(file: &[u8]) -> bool {
    if file.starts_with(b"\x89PNG\r\n\x1a\n") || b"\x89PNG\r\n\x1a\n".starts_with(file) {
        return false;
    }
    let mut start = file[..file.len().min(Picture::SIGNATURE_BYTES)].to_vec();
    start.retain(|byte| !matches!(byte, 0 | b'\r' | b'\n'));
    start.windows(4).any(|bytes| bytes == b"PNG\x1a")
}
