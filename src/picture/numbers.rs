//! Reads the small number that a game prints in one corner of each tile.

use std::collections::BTreeMap;

use super::guess::{Guess, LIKELY, SURE};
use super::locate::board::FoundBoard;
use super::network::NUMBERS;
use super::raster::blobs::Blobs;
use super::raster::colour::{Colour, Style};
use super::raster::frame::Place;
use super::raster::pixels::Picture;
use super::raster::plane::{Bounds, Plane, median};
use crate::model::rules::look::Corner;

const CORNERS: [Corner; 4] =
    [Corner::TopRight, Corner::TopLeft, Corner::BottomRight, Corner::BottomLeft];

/// The pixels from one cell to the next, in the close-up of a corner.
const PITCH: f32 = 112.0;
const CLOSE_UP: [usize; 2] = [56, 52];
/// The close-up's middle, to the side of and above or below the letter's.
const REACH: Place = [0.3, 0.33];
/// A digit's height, as a share of a cell's.
const HEIGHTS: std::ops::Range<f32> = 0.055..0.24;
/// Levels of ink, out of 255 for the letter's. The lower ones keep thin strokes, and
/// the highest parts a digit from a rim that it touches.
const THRESHOLDS: [u8; 3] = [90, 55, 140];
/// How far a number's height may be from that of the board's usual one, as a share of it.
const MAX_HEIGHT_ERROR: f32 = 0.3;
/// How many tiles are looked at to choose a corner.
const PROBED_TILES: usize = 6;

/// The numbers of a board that has some.
pub(crate) struct Numbers {
    pub corner: Corner,
    /// Row by row. It is `None` where there is no number, or it is unsure.
    pub values: Vec<Option<u16>>,
}

struct Number {
    value: u16,
    /// In pixels of the close-up.
    height: f32,
}

/// What a few tiles have in one corner.
struct Probe {
    corner: Corner,
    /// By cell.
    looks: BTreeMap<usize, Option<Guess<Number>>>,
    /// How many of them are likely to be numbers.
    likely: usize,
}

/// Gives `None` unless most tiles have something like a number in one corner, legible or not.
pub(crate) fn read(picture: &Picture, board: &FoundBoard) -> Option<Numbers> {
    if board.has_dice {
        return None;
    }
    let Probe { corner, mut looks, .. } = best_probe(picture, board)?;
    let look = |cell: usize| {
        board.cells[cell].text.value.as_ref()?;
        let look = looks.remove(&cell).unwrap_or_else(|| read_corner(picture, board, cell, corner));
        look.filter(|look| look.confidence >= SURE)
    };
    let looks = Vec::from_iter((0..board.cells.len()).map(look));
    let usual_height = median(looks.iter().flatten().map(|look| look.value.height));
    let value = |look: Option<Guess<Number>>| {
        let Number { value, height } = look?.value;
        ((height / usual_height - 1.0).abs() < MAX_HEIGHT_ERROR).then_some(value)
    };
    Some(Numbers { corner, values: looks.into_iter().map(value).collect() })
}

/// Tries each corner on a few tiles, and keeps the one with the most likely numbers. Gives `None`
/// unless some corner has a number on half of those tiles.
fn best_probe(picture: &Picture, board: &FoundBoard) -> Option<Probe> {
    let step = board.tiles().count().div_ceil(PROBED_TILES).max(1);
    let mut best: Option<Probe> = None;
    for corner in CORNERS {
        let look = |cell| (cell, read_corner(picture, board, cell, corner));
        let looks = BTreeMap::from_iter(board.tiles().step_by(step).map(look));
        let likely = looks.values().flatten().filter(|look| look.confidence > LIKELY).count();
        if likely == looks.len() {
            return Some(Probe { corner, looks, likely });
        }
        if 2 * likely >= looks.len() && best.as_ref().is_none_or(|best| likely > best.likely) {
            best = Some(Probe { corner, looks, likely });
        }
    }
    best
}

/// Whether the tiles' top right corners are plainly empty, and not just too blurred to read.
pub(crate) fn are_absent(picture: &Picture, board: &FoundBoard) -> bool {
    /// With a smaller cell, in the picture's pixels, a number could vanish.
    const LEAST_PITCH: f32 = 40.0;
    /// A number is seldom fainter than this, out of 255 for its letter.
    const FAINTEST: u8 = 25;
    let has_a_mark = |&cell: &usize| {
        let ink = ink_in_corner(picture, board, cell, Corner::TopRight);
        THRESHOLDS.into_iter().chain([FAINTEST]).any(|level| writing(&ink, level).is_some())
    };
    board.frame.pitch() >= LEAST_PITCH
        && 4 * board.tiles().filter(has_a_mark).count() < board.tiles().count()
}

/// From 0 for the tile to 255 for its letter.
fn ink_in_corner(picture: &Picture, board: &FoundBoard, cell: usize, corner: Corner) -> Plane<u8> {
    let [x, y] = REACH;
    let place = match corner {
        Corner::TopLeft => [-x, -y],
        Corner::TopRight => [x, -y],
        Corner::BottomLeft => [-x, y],
        Corner::BottomRight => [x, y],
    };
    // A number may have another colour than its letter, but is as much darker or lighter.
    let grey = |colour: Colour| Colour([colour.brightness(), 0.0, 0.0]);
    let style = Style { ground: grey(board.ground(cell)), ink: grey(board.ink()) };
    style.ink_in(&board.view(picture, cell, place, PITCH, CLOSE_UP).map(grey))
}

fn read_corner(
    picture: &Picture,
    board: &FoundBoard,
    cell: usize,
    corner: Corner,
) -> Option<Guess<Number>> {
    let ink = ink_in_corner(picture, board, cell, corner);
    let mut looks: Vec<Guess<Number>> = Vec::new();
    let mut tried = Vec::new();
    for threshold in THRESHOLDS {
        let Some(bounds) = writing(&ink, threshold).filter(|it| !tried.contains(it)) else {
            continue;
        };
        // At a higher level a thin stroke may be lost, and a 4 or a 10 leave a 1.
        if tried.iter().any(|whole| whole.width() > 1.5 * bounds.width())
            && looks.iter().any(|look| look.confidence > LIKELY)
        {
            continue;
        }
        tried.push(bounds);
        looks.extend(name(&ink.part(bounds)));
    }
    Guess::reconcile(looks, |a, b| a.value == b.value)
}

/// The box around the one or two digits that lie wholly within a close-up.
fn writing(ink: &Plane<u8>, threshold: u8) -> Option<Bounds> {
    let mut blobs = Blobs::find(ink, threshold).bounds;
    blobs.retain(|&blob| {
        ink.bounds().grown(-1).contains(blob)
            && HEIGHTS.contains(&(blob.height() / PITCH))
            && blob.width() < 2.2 * blob.height()
    });
    let tallest = *blobs.iter().max_by(|a, b| a.height().total_cmp(&b.height()))?;
    let is_beside = |blob: &Bounds| {
        blob.union(tallest).height() < 1.25 * tallest.height()
            && blob.gap(tallest) < 0.7 * tallest.height()
    };
    blobs.into_iter().filter(is_beside).reduce(Bounds::union)
}

fn name(ink: &Plane<u8>) -> Option<Guess<Number>> {
    // Thin strokes never reach the letter's full colour.
    let strongest = u32::from(*ink.values.iter().max()?).max(1);
    let ink = ink.map(|amount| (u32::from(amount) * 255 / strongest) as u8);
    Guess::likeliest(NUMBERS.chances(&ink).filter_map(|(label, confidence)| {
        let value = Number { value: label.parse().ok()?, height: ink.height as f32 };
        Some(Guess { value, confidence })
    }))
}
