//! Reads what is written at one site of a lattice.

use super::glyphs::{self, CAP};
use crate::picture::guess::{Guess, PLAIN};
use crate::picture::raster::colour::{Colour, Style};
use crate::picture::raster::frame::Frame;
use crate::picture::raster::patch::patch;
use crate::picture::raster::pixels::Picture;
use crate::picture::raster::plane::{Bounds, Plane};

/// The levels of ink, out of 255, at which a pixel counts as part of a letter. A higher one parts
/// letters that touch, and a lower one keeps hairlines.
const THRESHOLDS: [u8; 3] = [100, 160, 60];

#[derive(Clone, Debug)]
pub(crate) struct Letters {
    pub text: String,
    /// The height of the cell's letters, as a share of the typical height in the lattice.
    pub height: f32,
    pub is_crowded: bool,
    pub style: Style,
}

impl Letters {
    pub fn is_single(&self) -> bool {
        self.text.chars().count() == 1
    }

    /// Whether it is one letter with room around it, as on most tiles and in little else.
    pub fn is_alone(&self) -> bool {
        self.is_single() && !self.is_crowded
    }
}

/// The pixels of one cell, at the scale where a capital is [`CAP`] high.
pub(crate) struct CellInk {
    pixels: Plane<Colour>,
    pub ground: Colour,
}

impl CellInk {
    /// The cell at the frame's origin. A capital is as high as so much of a column, and of a row.
    pub fn at(picture: &Picture, frame: &Frame, letter_height: [f32; 2]) -> Self {
        let steps = letter_height.map(|height| height / CAP);
        let pitch = steps[0].recip();
        // There is room for an accent and a tail, and for a tile of several letters.
        let size = [(1.08 * pitch).min(4.0 * CAP) as usize, (2.1 * CAP) as usize];
        let pixels = patch(picture, frame, steps, size);
        let reach = (0.66 * CAP).min(0.42 * pitch);
        let around_the_letter = Bounds::around(pixels.bounds().centre(), reach, reach);
        Self { ground: Colour::median(&pixels.outline(around_the_letter)), pixels }
    }

    pub fn is_empty(&self) -> bool {
        Style::find(self.ground, &self.middle()).is_none()
    }

    fn middle(&self) -> Vec<Colour> {
        self.pixels.part(Bounds::around(self.pixels.bounds().centre(), 0.5 * CAP, 0.5 * CAP)).values
    }

    /// A quick reading, which is enough for most cells.
    pub fn read_blobs(&self) -> Option<Guess<Letters>> {
        self.looks().next()?
    }

    pub fn read(&self) -> Option<Guess<Letters>> {
        let mut looks = Vec::new();
        for look in self.looks().flatten() {
            let is_plain = look.confidence >= PLAIN;
            looks.push(look);
            if is_plain {
                break;
            }
        }
        Guess::reconcile(looks, |a, b| a.text == b.text)
    }

    /// Reads a dark letter that a light line crosses, as the path of a swipe does.
    pub fn read_under_a_line(&self) -> Option<Guess<String>> {
        let middle = self.middle();
        let is_dark = |style: &Style| style.ink.brightness() < style.ground.brightness();
        let strongest = Style::find(self.ground, &middle)?;
        let opposite = strongest.opposite(&middle)?;
        let (letter, line) =
            if is_dark(&strongest) { (strongest, opposite) } else { (opposite, strongest) };
        let ink = bridged(&letter.ink_in(&self.pixels), &line.ink_in(&self.pixels));
        Some(glyphs::read(&ink, THRESHOLDS[0])?.text)
    }

    /// A reading for each ink at each threshold, from the likeliest to work.
    fn looks(&self) -> impl Iterator<Item = Option<Guess<Letters>>> {
        let middle = self.middle();
        let strongest = Style::find(self.ground, &middle);
        let opposite = strongest.into_iter().filter_map(move |style| style.opposite(&middle));
        strongest.into_iter().chain(opposite).flat_map(|style| {
            let ink = style.ink_in(&self.pixels);
            THRESHOLDS.into_iter().map(move |threshold| {
                let glyphs::TileText { text, height, is_crowded } = glyphs::read(&ink, threshold)?;
                let value = Letters { text: text.value, height, is_crowded, style };
                Some(Guess { value, confidence: text.confidence })
            })
        })
    }
}

/// Continues each stroke that goes under a line and comes out on its other side.
fn bridged(ink: &Plane<u8>, line: &Plane<u8>) -> Plane<u8> {
    /// At its blurred edge a line lightens the ink, so the stroke is looked for a little beyond.
    const MARGIN: i32 = 2;
    let is_covered = |x: i32, y: i32| line.at(x, y) > THRESHOLDS[2];
    let is_near_the_line = |x: i32, y: i32| {
        [[0, 0], [1, 0], [-1, 0], [0, 1], [0, -1]].iter().any(|[dx, dy]| is_covered(x + dx, y + dy))
    };
    Plane::from_fn(ink.width, ink.height, |x, y| {
        let [x, y] = [x as i32, y as i32];
        if !is_near_the_line(x, y) {
            return ink.at(x, y);
        }
        let way_out = |[dx, dy]: [i32; 2]| {
            let steps = (1..CAP as i32).find(|n| !is_covered(x + n * dx, y + n * dy))?;
            let reach = steps + MARGIN - 1;
            Some(ink.at(x + reach * dx, y + reach * dy))
        };
        let across = |[dx, dy]: [i32; 2]| way_out([dx, dy]).min(way_out([-dx, -dy]));
        across([1, 0]).unwrap_or_default().max(ink.at(x, y))
    })
}
