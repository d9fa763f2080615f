//! Finds the disc of a badge by its round edge. That shows when its text is a blur, and when it has
//! the colour of the tile or of the background.

use std::f32::consts::TAU;
use std::ops::RangeInclusive;

use super::rims::Rim;
use crate::picture::locate::board::FoundBoard;
use crate::picture::raster::colour::Colour;
use crate::picture::raster::frame::Place;
use crate::picture::raster::pixels::Picture;
use crate::picture::raster::plane::{Bounds, Plane};

/// Where Ruzzle and Word Blitz put a badge.
pub(crate) const USUAL_PLACE: Place = [-0.37, -0.39];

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
/// These are shares of the contrast between letters and tiles. A clear edge shows that the board has
/// badges, and only then do fainter ones count.
const FAINTEST_EDGE: f32 = 0.03;
const CLEAR_EDGE: f32 = 0.2;

#[derive(Clone, Copy)]
pub(crate) struct Disc {
    pub place: Place,
    pub colour: Colour,
}

/// Each cell's disc, row by row. `background` is the colour between the tiles.
pub(crate) fn find(
    picture: &Picture,
    board: &FoundBoard,
    rims: &[Option<Rim>],
    background: Colour,
) -> Vec<Option<Disc>> {
    let mut discs = vec![None; board.cells.len()];
    let mut has_a_clear_one = false;
    for cell in board.tiles() {
        let Some((disc, edge)) = clearest(picture, board, cell) else { continue };
        if is_a_badge(disc.colour, edge, board.ground(cell), rims[cell].is_some()) {
            discs[cell] = Some(disc);
            // Between round dice, the tray itself makes discs.
            let is_dark = 2.0 * disc.colour.brightness() < board.tile().brightness();
            let may_be_a_gap = is_dark && disc.colour.hue_distance(background) < 25.0;
            has_a_clear_one |= edge > if may_be_a_gap { 2.5 * CLEAR_EDGE } else { CLEAR_EDGE };
        }
    }
    // What nearly every tile has is part of the theme.
    let is_the_theme = 4 * discs.iter().flatten().count() > 3 * discs.len();
    if is_the_theme || !has_a_clear_one {
        discs.fill(None);
    }
    discs
}

/// A tile's own corner is round too, and so is the gap between four tiles.
fn is_a_badge(colour: Colour, edge: f32, tile: Colour, has_a_rim: bool) -> bool {
    // A swipe paints a badge as it does the tile, and leaves only its white ring.
    if tile.is_strong() {
        return edge > CLEAR_EDGE;
    }
    // Glare leaves a yellow disc little edge.
    if edge <= CLEAR_EDGE / 2.0 {
        return has_a_rim && colour.is_tinted_beside(tile);
    }
    let could_hold_white_text = colour.brightness() < 240.0;
    colour.is_tinted_beside(tile) || (colour.distance(tile) > 35.0 && could_hold_white_text)
}

/// The roundest thing at a cell's top left corner, and the strength of its edge.
fn clearest(picture: &Picture, board: &FoundBoard, cell: usize) -> Option<(Disc, f32)> {
    let pixels = board.view(picture, cell, USUAL_PLACE, PITCH, [SIDE; 2]);
    let mut strongest = FAINTEST_EDGE * board.contrast();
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
                    faint += usize::from(edges[direction] <= strongest);
                    if faint > HIDDEN {
                        break;
                    }
                }
                if faint <= HIDDEN {
                    strongest = *edges.select_nth_unstable_by(HIDDEN, f32::total_cmp).1;
                    found = Some([right as f32, down as f32]);
                }
            }
        }
    }
    let shift = found?;
    let place = [0, 1].map(|axis| USUAL_PLACE[axis] + shift[axis] / PITCH);
    let colour = colour_around(&pixels, shift.map(|shift| shift + SIDE as f32 / 2.0));
    Some((Disc { place, colour }, strongest / board.contrast()))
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
