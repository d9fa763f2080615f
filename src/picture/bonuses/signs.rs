//! Gathers what each cell shows of a bonus.

use super::badges::{Badge, Badges};
use super::corners::Corners;
use super::discs::{self, Disc, USUAL_PLACE};
use super::rims::{self, Rim};
use crate::picture::guess::{Guess, LIKELY, SURE};
use crate::picture::locate::board::FoundBoard;
use crate::picture::raster::colour::Colour;
use crate::picture::raster::frame::Place;
use crate::picture::raster::pixels::Picture;
use crate::picture::raster::plane::median;

/// Half the width and half the height of a badge's text.
const TEXT_REACH: Place = [0.08, 0.04];

/// A hole has none.
#[derive(Default)]
pub(crate) struct BonusSigns {
    pub text: Option<Guess<Badge>>,
    pub disc: Option<Disc>,
    pub rim: Option<Rim>,
    pub is_lit: bool,
    /// Whether the picture ends where its badge's text would be.
    pub is_cut: bool,
}

impl BonusSigns {
    /// Row by row.
    pub fn gather(picture: &Picture, board: &FoundBoard, corners: &Corners) -> Vec<Self> {
        let badges = Badges::new(picture, board, corners);
        let rims = rims::find(picture, board);
        let discs = discs::find(picture, board, &rims, corners.background());
        let mut all = Vec::new();
        all.resize_with(board.cells.len(), Self::default);
        for cell in board.tiles() {
            let signs = &mut all[cell];
            signs.text = badges.read(cell, discs[cell]);
            signs.disc = discs[cell];
            signs.rim = rims[cell];
            signs.is_lit = board.is_lit(cell);
        }

        let place = place_of_badges(&all);
        let [x, y] = place;
        let [right, down] = TEXT_REACH;
        let has_badges = all.iter().any(Self::has_a_badge);
        for cell in board.tiles() {
            let signs = &mut all[cell];
            // A badge of any other shape still shows as a patch of colour where the others are.
            if has_badges
                && signs.disc.is_none()
                && let Some(colour) = corners.patch_of_colour(cell, place)
            {
                signs.disc = Some(Disc { place, colour });
            }
            signs.is_cut = !board.shows(picture, cell, [x - right, y - down])
                || !board.shows(picture, cell, [x + right, y + down]);
        }
        all
    }

    pub fn legible(&self) -> Option<&Guess<Badge>> {
        self.text.as_ref().filter(|text| text.confidence > LIKELY)
    }

    pub fn has_a_badge(&self) -> bool {
        self.legible().is_some() || self.disc.is_some()
    }

    pub fn has_a_blurred_badge(&self) -> bool {
        self.disc.is_some() && self.legible().is_none() && !self.is_cut
    }

    pub fn has_a_plain_rim(&self) -> bool {
        !self.is_lit && self.rim.is_some_and(|rim| rim.is_plain)
    }

    /// The bonus's colour, from the sign that shows it best.
    pub fn colour(&self) -> Option<Colour> {
        let of_the_rim = self.rim.map(|rim| rim.colour);
        if self.is_cut && self.has_a_plain_rim() {
            return of_the_rim;
        }
        if let Some(text) = self.legible() {
            return Some(text.value.colour);
        }
        self.disc.map(|disc| disc.colour).or(of_the_rim)
    }
}

fn place_of_badges(signs: &[BonusSigns]) -> Place {
    let texts = signs.iter().filter_map(|signs| signs.text.as_ref());
    let known = Vec::from_iter(texts.filter(|text| text.confidence >= SURE));
    if known.is_empty() {
        return USUAL_PLACE;
    }
    [0, 1].map(|axis| median(known.iter().map(|text| text.value.place[axis])))
}
