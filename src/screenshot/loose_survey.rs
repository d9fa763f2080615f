//! Decides whether a loose lattice is a board, and reads it.

use std::collections::BTreeMap;

use super::board::{BoardCell, FoundBoard, is_telling};
use super::colour::{Colour, Style};
use super::extent::{Extent, sites, spread};
use super::face::Face;
use super::frame::Site;
use super::guess::{Guess, PLAIN, SURE};
use super::loose_lattice::LooseLattice;
use super::picture::Picture;
use super::portrait::{Aim, Lettering, Portrait};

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
        let members = Vec::from_iter(lattice.members.iter().map(|&(site, _)| site));
        let mut legible = Vec::new();
        for (&site, tried) in members.iter().zip(1..) {
            if survey.look_at(site).legibility() > 0.8 {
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

    /// Whether a cell's ground is that of the tiles, in more or less light.
    fn has_a_tile(&mut self, site: Site) -> bool {
        let usual = self.usual;
        self.look_at(site).ground.is_like_in_other_light(usual.ground)
    }

    fn letter_at(&mut self, site: Site) -> Option<String> {
        let lettering = self.lettering;
        let portrait = self.look_at(site);
        if portrait.legibility() < 0.8 {
            return None;
        }
        Some(portrait.letters(lettering).swap_remove(0).value)
    }

    /// Whether a row or column is the board's. The tray's wall can look like a row of I.
    fn is_on_the_board(&mut self, line: &Extent) -> bool {
        let count = sites(line).count();
        let mut tiles = 0;
        for (site, tried) in sites(line).zip(1..) {
            let is_member = self.lattice.offset(site).is_some();
            if let Some(letter) = self.letter_at(site) {
                let has_a_tile = self.has_a_tile(site);
                let signs = [is_member, has_a_tile, is_telling(&letter) && letter != "L"];
                tiles += usize::from(signs.iter().filter(|&&sign| sign).count() >= 2);
            }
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
        let mut telling = 0;
        for site in sites(&extent) {
            let best = self.look_at(site).letters(lettering).swap_remove(0);
            if best.confidence > 0.5 {
                clear += 1;
                telling += usize::from(is_telling(&best.value));
            }
        }
        clear >= 8 && 10 * clear >= 7 * sites(&extent).count() && 2 * telling >= clear
    }

    pub fn board(mut self) -> FoundBoard {
        let extent = self.extent.clone();
        FoundBoard {
            cells: sites(&extent).map(|site| self.cell(site)).collect(),
            frame: self.lattice.frame,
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
        if portrait.letters(self.lettering)[0].confidence < PLAIN {
            portrait.take_again(self.picture, frame, aim);
        }
        let letters = portrait.letters(self.lettering);
        let mut best = letters[0].clone();
        // Only the other reader knows every tile, such as `U/M` and `?`.
        if self.lettering == Lettering::CAPITALS
            && let Some(other) =
                Face::at(self.picture, &frame.near(site, aim.place), aim.size).read()
        {
            let other = Guess { value: other.value.text, confidence: other.confidence };
            best = Guess::reconcile(vec![best, other], String::eq).expect("there are two");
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
