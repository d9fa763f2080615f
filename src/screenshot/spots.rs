//! Lists the places in a picture where a letter may be.

use super::blobs::Blobs;
use super::colour::Colour;
use super::picture::Picture;
use super::plane::{Bounds, Plane};
use crate::sorting;

/// The first look is at a copy of about this many pixels, or fewer.
const GLANCE_PIXELS: usize = 1 << 20;
const LEVEL_STEP: u8 = 24;
const LOWEST_LETTER: f32 = 7.0;
/// Bounds the time that a page of text or noise takes. The tallest are kept.
const MOST_SPOTS: usize = 3000;

/// A blob with about the shape of a letter, in the picture's own pixels.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub centre: [f32; 2],
    pub width: f32,
    pub height: f32,
    /// Whether it shows at more than one level. Texture and JPEG's ripples seldom do.
    pub is_steady: bool,
    /// Whether it is darker than what is around it.
    pub is_dark: bool,
}

impl Spot {
    /// The tails of Q and J are allowed for.
    pub fn is_as_tall_as(&self, height: f32) -> bool {
        (0.75 * height..1.35 * height).contains(&self.height)
    }

    /// Its longer side, which is the same whichever way up it lies.
    pub fn size(&self) -> f32 {
        self.width.max(self.height)
    }

    /// Such a bar is more often a tile's edge than an I.
    pub fn is_thin(&self) -> bool {
        self.width < 0.3 * self.height
    }
}

/// Spots from the top down.
pub(super) struct Spots(pub Vec<Spot>);

impl Spots {
    /// Several lists, each made only if those before it held no board. The first is nearly always
    /// enough. The next two are for letters as bright as their tiles, and the last for a small board.
    pub fn of(picture: &Picture) -> impl Iterator<Item = Self> {
        let shrink = ((picture.width * picture.height - 1) / GLANCE_PIXELS).isqrt() + 1;
        let closer = (shrink > 1).then_some((shrink / 2, 0));
        [(shrink, 0), (shrink, 1), (shrink, 2)]
            .into_iter()
            .chain(closer)
            .map(|(shrink, part)| Self::find(&small_copy(picture, shrink, part), shrink as f32))
    }

    fn find(plane: &Plane<u8>, scale: f32) -> Self {
        let tallest = plane.width.min(plane.height) as f32 / 3.0;
        let may_be_a_letter = |blob: &Bounds| {
            (LOWEST_LETTER..tallest).contains(&blob.height()) && blob.width() < 1.8 * blob.height()
        };
        let mut blobs = Vec::new();
        if tallest > LOWEST_LETTER {
            for (is_dark, found) in Blobs::at_many_levels(plane, LEVEL_STEP) {
                blobs.extend(found.into_iter().filter(may_be_a_letter).map(|blob| (blob, is_dark)));
            }
        }
        // A letter shows at several levels, so many of these are the same.
        sorting::sort_by_key(&mut blobs, |(blob, _)| {
            (blob.top - blob.bottom, blob.top, blob.left, blob.right)
        });
        let same_blobs = blobs.chunk_by(|a, b| a.0 == b.0).take(MOST_SPOTS);
        let spot = |same: &[(Bounds, bool)]| {
            let (bounds, is_dark) = same[0];
            Spot {
                centre: bounds.centre().map(|along| along * scale),
                width: bounds.width() * scale,
                height: bounds.height() * scale,
                is_steady: same.len() > 1,
                is_dark,
            }
        };
        Self::in_order(same_blobs.map(spot).collect())
    }

    /// The dark or the light spots, with one for all that differ only by a blurred edge. Those that show
    /// at a single level are left out.
    pub fn distinct(&self, is_dark: bool) -> Self {
        let mut is_merged = vec![false; self.0.len()];
        let mut distinct = Vec::new();
        for (index, spot) in self.0.iter().enumerate() {
            if is_merged[index] || spot.is_dark != is_dark {
                continue;
            }
            let slack = 0.15 * spot.size();
            let mut same = Vec::new();
            for (index, other) in self.near(spot.centre, slack, slack) {
                if other.is_dark == is_dark && (other.size() - spot.size()).abs() <= 1.5 * slack {
                    is_merged[index] = true;
                    same.push(*other);
                }
            }
            if spot.is_steady || same.len() > 1 {
                sorting::sort_by(&mut same, |a, b| a.size().total_cmp(&b.size()));
                distinct.push(same[same.len() / 2]);
            }
        }
        Self::in_order(distinct)
    }

    fn in_order(mut spots: Vec<Spot>) -> Self {
        sorting::sort_by(&mut spots, |a, b| a.centre[1].total_cmp(&b.centre[1]));
        Self(spots)
    }

    /// Whether a spot has another close beside it, as a letter of a word does.
    pub fn is_in_a_word(&self, spot: &Spot) -> bool {
        self.near(spot.centre, 1.5 * spot.height, 0.25 * spot.height).any(|(_, other)| {
            let gap = (other.centre[0] - spot.centre[0]).abs() - (other.width + spot.width) / 2.0;
            other.is_steady
                && !other.is_thin()
                && (0.65..1.2).contains(&(other.height / spot.height))
                && (0.0..0.25 * spot.height).contains(&gap)
        })
    }

    /// The spots, with their indices, whose centres are at most so far from a point.
    pub fn near(
        &self,
        [x, y]: [f32; 2],
        across: f32,
        down: f32,
    ) -> impl Iterator<Item = (usize, &Spot)> {
        let first = self.0.partition_point(|spot| spot.centre[1] < y - down);
        (first..)
            .zip(&self.0[first..])
            .take_while(move |(_, spot)| spot.centre[1] <= y + down)
            .filter(move |(_, spot)| (spot.centre[0] - x).abs() <= across)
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
