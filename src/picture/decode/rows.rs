//! Builds a picture from rows of samples, and halves a very large one on the way.

use super::buffers;
use crate::error::{Cause, Error, Result};
use crate::picture::raster::pixels::{Picture, pixel_count};

/// No screen has more, and in a photo that does, the letters are large.
const MOST_KEPT_PIXELS: usize = 1 << 24;

pub(crate) fn is_halved(width: usize, height: usize) -> bool {
    width * height > MOST_KEPT_PIXELS && width > 1 && height > 1
}

impl Picture {
    /// Takes red, green, blue and alpha for each pixel, row by row, as a browser's canvas has them.
    ///
    /// Fails if there are no pixels, over 50 million, or not as many as the size needs.
    pub fn from_rgba(width: u32, height: u32, rgba: Vec<u8>) -> Result<Self> {
        let count = pixel_count(width, height)?;
        if rgba.len() != 4 * count {
            return Err(Error::input(
                Cause::InvalidValue,
                format!(
                    "a picture of {width}x{height} pixels needs {} bytes of RGBA, but has {}",
                    4 * count,
                    rgba.len()
                ),
            ));
        }
        let mut rows = Rows::new(width as usize, height as usize, 4)?;
        rows.add(&rgba);
        Ok(rows.finish())
    }
}

pub(crate) struct Rows {
    /// The width in pixels of the rows that come from the decoder.
    width: usize,
    /// A pixel is grey, grey and alpha, RGB or RGBA, by its number of channels.
    channels: usize,
    is_halved: bool,
    rgb: Vec<u8>,
    /// While halving, the upper row of a pair and then the lower.
    pair: Vec<u8>,
}

impl Rows {
    pub fn new(width: usize, height: usize, channels: usize) -> Result<Self> {
        let is_halved = is_halved(width, height);
        let kept = if is_halved { (width / 2) * (height / 2) } else { width * height };
        let rgb = buffers::room_for(Picture::bytes_for(kept))?;
        let pair = buffers::room_for(if is_halved { 2 * 3 * width } else { 0 })?;
        Ok(Self { width, channels, is_halved, rgb, pair })
    }

    /// Takes one whole row, or several.
    pub fn add(&mut self, samples: &[u8]) {
        if !self.is_halved {
            return extend_with_rgb(&mut self.rgb, samples, self.channels);
        }
        for row in samples.chunks_exact(self.width * self.channels) {
            extend_with_rgb(&mut self.pair, row, self.channels);
            if self.pair.len() == 2 * 3 * self.width {
                self.halve_pair();
            }
        }
    }

    fn halve_pair(&mut self) {
        let (upper, lower) = self.pair.split_at(3 * self.width);
        for (above, below) in upper.chunks_exact(6).zip(lower.chunks_exact(6)) {
            for part in 0..3 {
                let four = [above[part], above[part + 3], below[part], below[part + 3]];
                let sum: u16 = four.map(u16::from).iter().sum();
                self.rgb.push((sum / 4) as u8);
            }
        }
        self.pair.clear();
    }

    pub fn finish(self) -> Picture {
        let width = if self.is_halved { self.width / 2 } else { self.width };
        Picture::from_rgb(width, self.rgb.len() / 3 / width, self.rgb).halved(self.is_halved)
    }
}

fn extend_with_rgb(rgb: &mut Vec<u8>, samples: &[u8], channels: usize) {
    let pixels = samples.chunks_exact(channels);
    match channels {
        1 => rgb.extend(pixels.flat_map(|pixel| [pixel[0]; 3])),
        2 => rgb.extend(pixels.flat_map(|pixel| on_grey([pixel[0]; 3], pixel[1]))),
        3 => rgb.extend_from_slice(samples),
        _ => {
            let start = rgb.len();
            rgb.resize(start + samples.len() / 4 * 3, 0);
            let (targets, _) = rgb[start..].as_chunks_mut();
            for (target, &[red, green, blue, alpha]) in
                targets.iter_mut().zip(samples.as_chunks().0)
            {
                *target = on_grey([red, green, blue], alpha);
            }
        }
    }
}

/// A pixel that may be transparent, as it looks on grey. There both black and white letters show.
#[inline]
fn on_grey(rgb: [u8; 3], alpha: u8) -> [u8; 3] {
    if alpha == u8::MAX {
        return rgb;
    }
    let alpha = u32::from(alpha);
    rgb.map(|part| ((u32::from(part) * alpha + 128 * (255 - alpha)) / 255) as u8)
}
