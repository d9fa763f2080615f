//! The three decoders. Each is called directly: a crate that wraps them all takes far longer to
//! compile than they do.

use std::io::Cursor;

use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::{DecoderOptions, JpegScale};

use super::buffers;
use super::rows::{Rows, is_halved};
use crate::error::{Cause, Error, Result};
use crate::picture::raster::pixels::{Picture, pixel_count};

/// What a PNG may take beside its pixels, for a row and for its other chunks.
const PNG_MEMORY_BYTES: usize = 512 << 20;
const WEBP_BYTES_PER_PIXEL: usize = 6;

/// A picture as its file stores it, which may be on its side.
pub(crate) struct Stored {
    pub picture: Picture,
    pub exif: Option<Vec<u8>>,
}

pub(crate) fn png(file: &[u8]) -> Result<Stored> {
    let limits = png::Limits { bytes: PNG_MEMORY_BYTES };
    let mut decoder = png::Decoder::new_with_limits(Cursor::new(file), limits);
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(refused)?.size();
    let count = pixel_count(width, height)?;

    // The decoder keeps a few rows, of up to 8 bytes a pixel.
    buffers::check_room_for((4 * 8_usize).saturating_mul(width as usize))?;
    let mut reader = decoder.read_info().map_err(refused)?;
    let (colour_type, _) = reader.output_color_type();
    let channels = colour_type.samples();
    let mut rows = Rows::new(width as usize, height as usize, channels)?;
    if reader.info().interlaced {
        let mut samples = buffers::zeros(count * channels)?;
        reader.next_frame(&mut samples).map_err(refused)?;
        rows.add(&samples);
    } else {
        while let Some(row) = reader.next_row().map_err(refused)? {
            rows.add(row.data());
        }
    }
    let exif = reader.info().exif_metadata.as_deref().map(Vec::from);
    Ok(Stored { picture: rows.finish(), exif })
}

pub(crate) fn jpeg(file: &[u8]) -> Result<Stored> {
    // The decoder would make up the rest, and a row of the board could go missing.
    if !jpeg_has_its_end(file) {
        return Err(damaged("the file is cut short"));
    }
    let options = DecoderOptions::default()
        .set_strict_mode(false)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = zune_jpeg::JpegDecoder::new_with_options(ZCursor::new(file), options);
    decoder.decode_headers().map_err(refused)?;
    let info = decoder.info().ok_or_else(|| damaged("it has no header"))?;
    let count = pixel_count(info.width.into(), info.height.into())?;
    let is_halved = is_halved(info.width.into(), info.height.into());
    if is_halved {
        decoder.set_options(options.jpeg_set_scale(JpegScale::Half));
    }

    let (width, height) = decoder.output_dimensions().ok_or_else(|| damaged("it has no size"))?;
    let mut rgb = buffers::zeros(Picture::bytes_for(width * height))?;
    rgb.truncate(3 * width * height);
    if let Err(error) = decoder.decode_into(&mut rgb) {
        // A progressive file needs two bytes for each sample, and the decoder reports their lack as damage.
        if decoder.buffers_all_coefficients() == Some(true) {
            buffers::check_room_for(2 * count * usize::from(info.components))?;
        }
        return Err(refused(error));
    }
    Ok(Stored {
        picture: Picture::from_rgb(width, height, rgb).halved(is_halved),
        exif: info.exif_data,
    })
}

pub(crate) fn webp(file: &[u8]) -> Result<Stored> {
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(file)).map_err(refused)?;
    decoder.set_memory_limit(file.len());
    let (width, height) = decoder.dimensions();
    let count = pixel_count(width, height)?;

    let exif = decoder.exif_metadata().map_err(refused)?;
    let channels = if decoder.has_alpha() { 4 } else { 3 };
    let mut samples = buffers::zeros(count * channels)?;
    // The decoder has a whole copy of its own.
    buffers::check_room_for(WEBP_BYTES_PER_PIXEL * count)?;
    decoder.read_image(&mut samples).map_err(refused)?;
    let mut rows = Rows::new(width as usize, height as usize, channels)?;
    rows.add(&samples);
    Ok(Stored { picture: rows.finish(), exif })
}

/// Skips the headers, since a thumbnail among them has an end marker of its own.
fn jpeg_has_its_end(file: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    let mut rest = &file[2..];
    while let &[0xff, marker, high, low, ..] = rest
        && marker != START_OF_SCAN
    {
        let is_padding = marker == 0xff;
        let length = if is_padding { 1 } else { 2 + usize::from(u16::from_be_bytes([high, low])) };
        rest = rest.get(length..).unwrap_or_default();
    }
    memchr::memmem::rfind(rest, &[0xff, 0xd9]).is_some()
}

fn refused(error: impl std::error::Error + Send + Sync + 'static) -> Error {
    damaged(error.to_string().trim()).caused_by(error)
}

fn damaged(cause: &str) -> Error {
    Error::input(
        Cause::Damaged,
        format!("the picture is damaged ({cause}); copy it again, or take another screenshot"),
    )
}
