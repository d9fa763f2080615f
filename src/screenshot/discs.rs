//! Finds the disc of a badge by its round edge. That shows when its text is a blur, and when it has
//! the colour of the tile or of the background.

use std::f32::consts::TAU;
use std::ops::RangeInclusive;

use super::board::FoundBoard;
use super::colour::Colour;
use super::frame::Place;
use super::picture::Picture;
use super::plane::{Bounds, Plane};

/// Where Ruzzle and Word Blitz put a badge.
pub(super) const USUAL_PLACE: Place = [-0.37, -0.39];

/// The pixels from one cell to the next, in the close-up. The other lengths are in its pixels.
const PITCH: f32 = 64.0;
const SIDE: usize = 41;
/// How far the centre may be from the usual place.
const STRAY: isize = 6;
const RADII: RangeInclusive<u8> = 7..=11;
/// The edge lies within this of the radius.
const BLUR: f32 = 1.5;
/// Half the side of a square within the smallest disc.
const CORE: f32 = 4.5;
const DIRECTIONS: usize = 16;
/// Text, a rim or the picture's border may hide the edge in so many directions.
const HIDDEN: usize = 4;
const FAINTEST_EDGE: f32 = 0.03;

#[derive(Clone, Copy)]
pub(super) struct Disc {
    pub place: Place,
    pub colour: Colour,
    /// How strong its edge is, as a share of the contrast between letters and tiles.
    pub edge: f32,
}

/// The clearest disc at a cell's top left corner.
pub(super) fn find(picture: &Picture, board: &FoundBoard, cell: usize) -> Option<Disc> {
    let pixels = board.view(picture, cell, USUAL_PLACE, PITCH, [SIDE; 2]);
    let mut clearest = FAINTEST_EDGE * board.contrast();
    let mut found = None;
    for radius in RADII.map(f32::from) {
        let inner = circle(radius - BLUR);
        let outer = circle(radius + BLUR);
        for down in -STRAY..=STRAY {
            for right in -STRAY..=STRAY {
                let centre = (SIDE * SIDE / 2) as isize + down * SIDE as isize + right;
                let colour_at = |step: isize| pixels.values[(centre + step) as usize];
                let inside = inner.map(colour_at);
                let colour = Colour::mean(&inside);
                let mut edges = [0.0; DIRECTIONS];
                let mut faint = 0;
                for direction in 0..DIRECTIONS {
                    let outside = colour_at(outer[direction]);
                    edges[direction] =
                        outside.distance(colour) - inside[direction].distance(colour);
                    faint += usize::from(edges[direction] <= clearest);
                    if faint > HIDDEN {
                        break;
                    }
                }
                if faint <= HIDDEN {
                    clearest = *edges.select_nth_unstable_by(HIDDEN, f32::total_cmp).1;
                    found = Some([right as f32, down as f32]);
                }
            }
        }
    }
    let shift = found?;
    let place = [0, 1].map(|axis| USUAL_PLACE[axis] + shift[axis] / PITCH);
    let colour = colour_around(&pixels, shift.map(|shift| shift + SIDE as f32 / 2.0));
    Some(Disc { place, colour, edge: clearest / board.contrast() })
}

/// The edge may be that of a white ring, and the text is white too. The disc's own colour is darker.
fn colour_around(pixels: &Plane<Colour>, centre: [f32; 2]) -> Colour {
    let mut core = pixels.part(Bounds::around(centre, CORE, CORE)).values;
    let darkness = |colour: &Colour| colour.distance(Colour::from_rgb([255.0; 3]));
    let rank = core.len() * 3 / 4;
    *core.select_nth_unstable_by(rank, |a, b| darkness(a).total_cmp(&darkness(b))).1
}

/// The steps through the close-up's pixels from a centre to each point of a circle.
fn circle(radius: f32) -> [isize; DIRECTIONS] {
    std::array::from_fn(|direction| {
        let (sine, cosine) = (TAU * direction as f32 / DIRECTIONS as f32).sin_cos();
        (radius * sine).round() as isize * SIDE as isize + (radius * cosine).round() as isize
    })
}
