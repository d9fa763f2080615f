//! Turns a PNG, JPEG or WebP file into pixels.

use std::io::{Cursor, Read};

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use super::picture::{Picture, pixel_count};
use crate::error::{Error, Result};
use crate::limits;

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
    pub fn decode(file: impl Read) -> Result<Self> {
        let mut bytes = Vec::new();
        if file.take(limits::PICTURE_BYTES + 1).read_to_end(&mut bytes)? as u64
            > limits::PICTURE_BYTES
        {
            return Err(Error::input(
                "the picture is over the limit of 64 MiB; crop it to the board, or save it as JPEG",
            ));
        }
        let format = match format_of(&bytes) {
            Some(Ok(format)) => format,
            Some(Err(name)) => {
                return Err(Error::input(format!(
                    "this picture is in {name} format, which cannot be read; save or export it \
                     as PNG or JPEG, or take a screenshot of it"
                )));
            }
            None if bytes.is_empty() => {
                return Err(Error::input("the file is empty; take the screenshot again"));
            }
            None => return Err(Error::input("this is not a PNG, JPEG or WebP picture")),
        };
        // The decoder would make up the rest, and a row of the board could go missing.
        if format == ImageFormat::Jpeg && !jpeg_has_its_end(&bytes) {
            return Err(damaged("the file is cut short"));
        }
        let reader = ImageReader::with_format(Cursor::new(bytes), format);
        let mut decoder = reader.into_decoder().map_err(refused)?;
        let (width, height) = decoder.dimensions();
        pixel_count(width, height)?;
        let orientation = decoder.orientation().map_err(refused)?;
        let mut image = DynamicImage::from_decoder(decoder).map_err(refused)?;
        image.apply_orientation(orientation);
        let (width, height) = (image.width(), image.height());
        match image.has_alpha() {
            true => Self::from_rgba(width, height, image.into_rgba8().into_raw()),
            false => Ok(Self::from_rgb(width, height, image.into_rgb8().into_raw())),
        }
    }
}

/// A format that can be decoded, or the name of one that cannot.
fn format_of(file: &[u8]) -> Option<Result<ImageFormat, &'static str>> {
    Some(match file {
        [0x89, b'P', b'N', b'G', ..] => Ok(ImageFormat::Png),
        [0xff, 0xd8, 0xff, ..] => Ok(ImageFormat::Jpeg),
        // The sizes and the zeros keep out grids that start with the same letters.
        [b'R', b'I', b'F', b'F', _, _, _, 0..8, b'W', b'E', b'B', b'P', ..] => {
            Ok(ImageFormat::WebP)
        }
        [0, 0, _, _, b'f', b't', b'y', b'p', b'a', b'v', b'i', ..] => Err("AVIF"),
        [0, 0, _, _, b'f', b't', b'y', b'p', b'h', b'e', ..]
        | [0, 0, _, _, b'f', b't', b'y', b'p', b'm', _, b'f', b'1', ..] => Err("HEIC"),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Err("GIF"),
        [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => Err("BMP"),
        [b'I', b'I', 42, 0, ..] | [b'M', b'M', 0, 42, ..] => Err("TIFF"),
        _ => return None,
    })
}

/// Skips the headers, since a thumbnail among them has an end marker of its own.
fn jpeg_has_its_end(file: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    let mut rest = &file[2..];
    while let &[0xff, marker, high, low, ..] = rest
        && marker != START_OF_SCAN
    {
        let length =
            if marker == 0xff { 1 } else { 2 + usize::from(u16::from_be_bytes([high, low])) };
        rest = rest.get(length..).unwrap_or_default();
    }
    memchr::memmem::rfind(rest, &[0xff, 0xd9]).is_some()
}

fn refused(error: ImageError) -> Error {
    match error {
        ImageError::Limits(_) => Error::input(
            "the picture is over the limit of 50 megapixels, or needs as much memory as one \
             that is; crop it to the board, or scale it down",
        ),
        ImageError::IoError(_) => damaged("the file is cut short"),
        _ => damaged(error.to_string().trim()),
    }
    .caused_by(error)
}

fn damaged(cause: &str) -> Error {
    Error::input(format!(
        "the picture is damaged ({cause}); copy it again, or take another screenshot"
    ))
}
