//! Decides whether a loose lattice is a board, and reads it.

use std::collections::BTreeMap;

use super::board::{BoardCell, FoundBoard, is_telling};
use super::colour::{Colour, Style};
use super::extent::{Extent, middle, sites, spread};
use super::face::Face;
use super::frame::{Site, distance};
use super::guess::{Guess, PLAIN, SURE};
use super::loose_lattice::LooseLattice;
use super::picture::Picture;
use super::portrait::{Aim, Lettering, Portrait};
use crate::sorting;

const LEGIBLE: f32 = 0.8;

/// What has been seen at the sites of one lattice.
pub(super) struct LooseSurvey<'a> {
    picture: &'a Picture,
    lattice: &'a LooseLattice,
    seen: BTreeMap<Site, Portrait>,
    extent: Extent,
    usual: Style,
    pub lettering: Lettering,
}

impl<'a> LooseSurvey<'a> {
    /// Gives up early on a lattice of something other than letters.
    pub fn new(picture: &'a Picture, lattice: &'a LooseLattice) -> Option<Self> {
        let mut survey = Self {
            picture,
            lattice,
            seen: BTreeMap::new(),
            extent: Extent::default(),
            usual: Style::default(),
            lettering: Lettering::Dice,
        };
        let mut members = Vec::from_iter(lattice.members.iter().map(|&(site, _)| site));
        // Those on the outside may not be the board's.
        let [col, row] = middle(&members);
        sorting::sort_by_key(&mut members, |site| (site[0] - col).abs() + (site[1] - row).abs());
        let mut legible = Vec::new();
        for (&site, tried) in members.iter().zip(1..) {
            if survey.look_at(site).legibility() > LEGIBLE {
                legible.push(site);
            } else if tried >= 2 * legible.len() + 3 {
                return None;
            }
        }
        let portraits = Vec::from_iter(legible.iter().map(|site| &survey.seen[site]));
        survey.usual = Style {
            ground: Colour::median(&Vec::from_iter(portraits.iter().map(|it| it.ground))),
            ink: Colour::median(&Vec::from_iter(portraits.iter().map(|it| it.ink))),
        };
        survey.lettering = Lettering::of(&portraits);
        survey.extent = spread(&legible, &mut |line| survey.is_on_the_board(line))?;
        if survey.is_a_board() { Some(survey) } else { None }
    }

    fn aim(&self, site: Site) -> Aim {
        let LooseLattice { letter_size, is_dark, .. } = *self.lattice;
        let place = self.lattice.offset(site).unwrap_or_default();
        Aim { site, place, size: [letter_size; 2], is_dark }
    }

    fn look_at(&mut self, site: Site) -> &Portrait {
        let aim = self.aim(site);
        self.seen
            .entry(site)
            .or_insert_with(|| Portrait::take(self.picture, &self.lattice.frame, aim))
    }

    /// Whether a cell's ground is that of the tiles, in the light or in a shadow.
    fn has_a_tile(&mut self, site: Site) -> bool {
        let usual = self.usual;
        self.look_at(site).ground.is_like_in_other_light(usual.ground, 2.5)
    }

    fn is_a_tile(&mut self, site: Site) -> bool {
        let lettering = self.lettering;
        let portrait = self.look_at(site);
        if portrait.legibility() < LEGIBLE {
            return false;
        }
        let letter = portrait.letters(lettering).swap_remove(0);
        let is_member = self.lattice.offset(site).is_some();
        // The tray's wall can look a little like an I, and its corner like an L.
        let is_plain = letter.confidence > SURE || !["I", "L"].contains(&letter.value.as_str());
        let signs = [is_member, is_plain, self.has_a_tile(site)];
        signs.iter().filter(|&&sign| sign).count() >= 2
    }

    /// Whether at least half of a row or column is tiles.
    fn is_on_the_board(&mut self, line: &Extent) -> bool {
        let count = sites(line).count();
        let mut tiles = 0;
        for (site, tried) in sites(line).zip(1..) {
            tiles += usize::from(self.is_a_tile(site));
            if 2 * (tiles + count - tried) < count {
                return false;
            }
        }
        true
    }

    fn is_a_board(&mut self) -> bool {
        let extent = self.extent.clone();
        let lettering = self.lettering;
        let mut clear = 0;
        let mut confidence = 0.0;
        let mut telling = 0;
        for site in sites(&extent) {
            let best = self.look_at(site).letters(lettering).swap_remove(0);
            confidence += best.confidence;
            if best.confidence > 0.5 {
                clear += 1;
                telling += usize::from(is_telling(&best.value));
            }
        }
        // Three rows of a keyboard are easily taken for a small board.
        let [cols, rows] = extent.each_ref().map(|range| range.len());
        let has_its_shape = cols == rows || cols.min(rows) > 3;
        has_its_shape
            && clear >= 8
            && confidence > 0.7 * (cols * rows) as f32
            && 2 * telling >= clear
    }

    pub fn board(mut self) -> FoundBoard {
        let extent = self.extent.clone();
        let cells = Vec::from_iter(sites(&extent).map(|site| self.cell(site)));
        let sure =
            cells.iter().filter(|cell| cell.text.value.is_some() && cell.text.confidence > 0.5);
        FoundBoard {
            frame: self.lattice.frame_through(&Vec::from_iter(sure.map(|cell| cell.site))),
            cells,
            letter_height: self.lattice.letter_size,
            cols: extent[0].len(),
            style: self.usual,
            has_dice: self.lettering == Lettering::Dice,
        }
    }

    fn cell(&mut self, site: Site) -> BoardCell {
        let frame = &self.lattice.frame;
        let aim = self.aim(site);
        let has_a_tile = self.has_a_tile(site);
        let mut portrait = self.seen.remove(&site).expect("each cell has been looked at");
        let is_off_centre = distance(aim.place, [0.0; 2]) > 0.25 * aim.size[0];
        if portrait.letters(self.lettering)[0].confidence < PLAIN || is_off_centre {
            portrait.take_again(self.picture, frame, aim);
        }
        let letters = portrait.letters(self.lettering);
        let mut best = letters[0].clone();
        // Only the other reader knows every tile, such as `U/M` and `?`.
        if self.lettering == Lettering::CAPITALS
            && let Some(other) =
                Face::at(self.picture, &frame.near(site, [0.0; 2]), aim.size).read()
        {
            best = best.or(Guess { value: other.value.text, confidence: other.confidence });
        }
        let is_member = self.lattice.offset(site).is_some();
        let text = if best.confidence > 0.5 || (has_a_tile && best.confidence > 0.02) {
            Guess { value: Some(best.value), confidence: best.confidence }
        } else if has_a_tile || is_member || portrait.legibility() > 1.0 - SURE {
            Guess { value: None, confidence: 0.5 }
        } else {
            Guess { value: None, confidence: 1.0 }
        };
        BoardCell { site, ground: portrait.ground, text, rivals: letters }
    }
}
