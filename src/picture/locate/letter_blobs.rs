//! The first look at a picture: the blobs of a small copy that have about the shape of a letter.

use super::spots::{Spot, Spots};
use crate::picture::raster::blobs::Blobs;
use crate::picture::raster::colour::Colour;
use crate::picture::raster::pixels::Picture;
use crate::picture::raster::plane::{Bounds, Plane};

/// The copy has about this many pixels, or fewer.
const LETTER_BLOBS_PIXELS: usize = 1 << 20;
const LEVEL_STEP: u8 = 24;
const LOWEST_LETTER: f32 = 7.0;
/// How many times as wide as it is high a letter may be: an upright W, and an L and an I on their sides.
const WIDEST_UPRIGHT: f32 = 1.8;
const WIDEST_TURNED: f32 = 2.6;
const WIDEST: f32 = 8.0;
/// Bounds the time that a page of text or noise takes. The tallest are kept.
const MOST_SPOTS: usize = 3000;

pub(crate) struct LetterBlobs {
    /// Each with whether it is dark.
    blobs: Vec<(Bounds, bool)>,
    /// The picture's pixels in one of the copy's.
    scale: f32,
    /// Whether the copy has the picture's brightness, and not its blueness or redness.
    pub is_grey: bool,
}

impl LetterBlobs {
    /// Several, each made only if those before it held no board. The first is nearly always
    /// enough. The next two are for letters as bright as their tiles, and the last for a small board.
    pub fn at(picture: &Picture) -> impl Iterator<Item = Self> {
        let shrink = ((picture.width * picture.height - 1) / LETTER_BLOBS_PIXELS).isqrt() + 1;
        let closer = (shrink > 1).then_some((shrink / 2, 0));
        [(shrink, 0), (shrink, 1), (shrink, 2)]
            .into_iter()
            .chain(closer)
            .map(|(shrink, part)| Self::new(picture, shrink, part))
    }

    fn new(picture: &Picture, shrink: usize, part: usize) -> Self {
        let plane = small_copy(picture, shrink, part);
        let tallest = plane.width.min(plane.height) as f32 / 3.0;
        let may_be_a_letter = |blob: &Bounds| {
            let is_a_bar = blob.width() > WIDEST_TURNED * blob.height();
            let size = if is_a_bar { blob.width() / 2.0 } else { blob.height() };
            (LOWEST_LETTER..tallest).contains(&size) && blob.width() < WIDEST * blob.height()
        };
        let mut blobs = Vec::new();
        if tallest > LOWEST_LETTER {
            Blobs::at_many_levels(&plane, LEVEL_STEP, &mut |is_dark, found| {
                blobs.extend(found.into_iter().filter(may_be_a_letter).map(|blob| (blob, is_dark)));
            });
        }
        // A letter shows at several levels, so many of these are the same.
        blobs.sort_by_key(|(blob, _)| (blob.top - blob.bottom, blob.top, blob.left, blob.right));
        Self { blobs, scale: shrink as f32, is_grey: part == 0 }
    }

    pub fn upright_spots(&self) -> Spots {
        self.spots(WIDEST_UPRIGHT)
    }

    pub fn spots_any_way_up(&self) -> Spots {
        self.spots(WIDEST)
    }

    fn spots(&self, widest: f32) -> Spots {
        let mut spots = Vec::new();
        for same in self.blobs.chunk_by(|a, b| a.0 == b.0) {
            let (bounds, is_dark) = same[0];
            if bounds.width() < widest * bounds.height() && spots.len() < MOST_SPOTS {
                spots.push(Spot {
                    centre: bounds.centre().map(|along| along * self.scale),
                    width: bounds.width() * self.scale,
                    height: bounds.height() * self.scale,
                    is_steady: same.len() > 1,
                    is_dark,
                });
            }
        }
        Spots::in_order(spots)
    }
}

/// One part of the picture's [`Colour`]s, with a pixel for each square of side `shrink`.
fn small_copy(picture: &Picture, shrink: usize, part: usize) -> Plane<u8> {
    let width = picture.width / shrink;
    let height = picture.height / shrink;
    let weight = |rgb| Colour::from_rgb(rgb).0[part] / (shrink * shrink) as f32;
    let [red, green, blue] = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]].map(weight);
    // Blueness and redness lie on both sides of 0.
    let offset = if part == 0 { 0.5 } else { 128.0 };
    let mut values = Vec::with_capacity(width * height);
    let mut columns = vec![0_u16; 3 * picture.width];
    for y in 0..height {
        columns.fill(0);
        for row in (y * shrink..).take(shrink).map(|y| picture.row(y).as_flattened()) {
            for (sum, &byte) in columns.iter_mut().zip(row) {
                *sum += u16::from(byte);
            }
        }
        values.extend(columns.as_chunks::<3>().0.chunks_exact(shrink).map(|square| {
            let [r, g, b] =
                square.iter().fold([0; 3], |[r, g, b], c| [r + c[0], g + c[1], b + c[2]]);
            (offset + red * f32::from(r) + green * f32::from(g) + blue * f32::from(b)) as u8
        }));
    }
    Plane { width, height, values }
}
