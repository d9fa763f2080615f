//! A picture's pixels.

use std::fmt;

use crate::error::{Cause, Error, Limit, Result};
use crate::limits;

/// A pixel's side, in the units that points are given in.
pub(crate) const UNIT: i64 = 1 << 16;
/// The shares of a blend add up to this. A byte times a share then fits in 16 bits.
pub(super) const WHOLE_SHARE: u16 = 256;

/// The two rows or columns on either side of a point. The picture's edge goes on for ever.
pub(super) struct Between {
    pub first: usize,
    pub second: usize,
    /// The second one's share of the blend.
    pub share: u16,
}

impl Between {
    /// `length` is the picture's, in the same direction as `along`.
    #[inline(always)]
    pub fn new(along: i64, length: usize) -> Self {
        let along = (along - UNIT / 2).max(0);
        let first = ((along / UNIT) as usize).min(length - 1);
        let share = (along % UNIT * i64::from(WHOLE_SHARE) / UNIT) as u16;
        Self { first, second: (first + 1).min(length - 1), share }
    }
}

/// A picture in memory, for [`GridParser::read_picture`](crate::GridParser::read_picture), which
/// has an example.
#[derive(Clone)]
pub struct Picture {
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// Whether it has half the width and height of its file.
    pub(crate) is_halved: bool,
    /// Row by row, with three bytes to a pixel. One byte more lets the last be loaded as a word.
    rgb: Vec<u8>,
}

impl Picture {
    /// What the list that [`from_rgb`](Self::from_rgb) takes must have room for, so as not to grow.
    pub(crate) fn bytes_for(pixels: usize) -> usize {
        3 * pixels + 1
    }

    pub(crate) fn from_rgb(width: usize, height: usize, mut rgb: Vec<u8>) -> Self {
        rgb.push(0);
        Self { width, height, is_halved: false, rgb }
    }

    pub(crate) fn halved(self, is_halved: bool) -> Self {
        Self { is_halved, ..self }
    }

    #[inline]
    pub(crate) fn row(&self, y: usize) -> &[[u8; 3]] {
        self.rgb[3 * self.width * y..][..3 * self.width].as_chunks().0
    }

    /// A blend of the four pixels around a point.
    ///
    /// Much of a photo's time goes here, so red, green and blue are blended at once, each in 16
    /// bits of one word.
    #[inline(always)]
    pub(crate) fn sample(&self, [x, y]: [i64; 2]) -> [u16; 3] {
        const LOW_BYTES: u64 = 0x00ff_00ff_00ff;
        let Between { first: left, second: right, share: across } = Between::new(x, self.width);
        let Between { first: top, second: bottom, share: down } = Between::new(y, self.height);
        let pixel = |x: usize, y: usize| {
            let bytes = self.rgb[3 * (y * self.width + x)..].first_chunk().copied();
            let word = u64::from(u32::from_le_bytes(bytes.unwrap_or_default()));
            word & 0xff_00ff | (word & 0xff00) << 24
        };
        let mix = |a: u64, b: u64, share: u16| {
            (a * u64::from(WHOLE_SHARE - share) + b * u64::from(share)) >> 8 & LOW_BYTES
        };
        let upper = mix(pixel(left, top), pixel(right, top), across);
        let blend = mix(upper, mix(pixel(left, bottom), pixel(right, bottom), across), down);
        [blend as u16, (blend >> 32) as u16, (blend >> 16) as u16]
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({}x{})", self.width, self.height)
    }
}

pub(crate) fn pixel_count(width: u32, height: u32) -> Result<usize> {
    match u64::from(width) * u64::from(height) {
        0 => Err(Error::input(
            Cause::NotAPicture,
            "the picture has no pixels; take the screenshot again",
        )),
        count @ 1..=limits::PICTURE_PIXELS => Ok(count as usize),
        _ => Err(Error::input(
            Limit::Pixels.of(limits::PICTURE_PIXELS),
            format!(
                "the picture has {width}x{height} pixels, over the limit of 50 megapixels; \
             crop it to the board, or scale it down"
            ),
        )),
    }
}
