//! Turns a photo upright. A camera stores its rows as the sensor had them, and says in the Exif
//! data how it was held.

use exif::{In, Tag};

use super::buffers;
use crate::error::Result;
use crate::picture::raster::pixels::Picture;

/// A picture whose Exif data is damaged stays as it is.
pub(crate) fn upright(stored: Picture, exif: Vec<u8>) -> Result<Picture> {
    let Some(orientation @ 2..=8) = orientation(exif) else { return Ok(stored) };
    let swaps_axes = orientation >= 5;
    let reads_from_the_right = matches!(orientation, 2 | 3 | 7 | 8);
    let reads_from_the_bottom = matches!(orientation, 3 | 4 | 6 | 7);

    let (width, height) =
        if swaps_axes { (stored.height, stored.width) } else { (stored.width, stored.height) };
    let mut rgb = buffers::room_for(Picture::bytes_for(width * height))?;
    for y in 0..height {
        for x in 0..width {
            let (mut across, mut down) = if swaps_axes { (y, x) } else { (x, y) };
            if reads_from_the_right {
                across = stored.width - 1 - across;
            }
            if reads_from_the_bottom {
                down = stored.height - 1 - down;
            }
            rgb.extend_from_slice(&stored.row(down)[across]);
        }
    }
    Ok(Picture::from_rgb(width, height, rgb).halved(stored.is_halved))
}

/// Exif's number for it, from 1 to 8.
fn orientation(exif: Vec<u8>) -> Option<u32> {
    let outcome = exif::Reader::new().continue_on_error(true).read_raw(exif);
    let fields = outcome.or_else(|error| error.distill_partial_result(drop)).ok()?;
    fields.get_field(Tag::Orientation, In::PRIMARY)?.value.get_uint(0)
}
