//! Decides whether a loose lattice is a board, and reads it.

use crate::picture::guess::{Guess, LIKELY, PLAIN, SURE};
use std::collections::BTreeMap;

use super::board::{BoardCell, FoundBoard, is_telling};
use super::extent::{Extent, middle, sites, spread};
use super::loose_lattice::LooseLattice;
use crate::picture::letters::cell_ink::CellInk;
use crate::picture::letters::cell_scores::{CellScores, LetterRegion, Lettering};
use crate::picture::raster::colour::{Colour, Style};
use crate::picture::raster::frame::{Site, distance};
use crate::picture::raster::pixels::Picture;

/// The smallest board has nine cells, and one of them may be unreadable.
const FEWEST_CLEAR: usize = 8;
/// A lattice of other things, such as icons, reads worse than this on average.
const MIN_MEAN_CONFIDENCE: f32 = 0.7;
/// On a tile even this confidence makes a better guess than none. The cell is marked as unsure.
const FAINT: f32 = 0.02;
/// A letter further from its site, as a share of its width, is cropped and read again.
const MAX_OFF_CENTRE: f32 = 0.25;
/// Above this legibility, a site is taken to have a letter.
const LEGIBLE: f32 = 0.8;

/// What has been seen at the sites of one lattice.
pub(crate) struct LooseCandidate<'a> {
    picture: &'a Picture,
    lattice: &'a LooseLattice,
    seen: BTreeMap<Site, CellScores>,
    extent: Extent,
    usual: Style,
    pub lettering: Lettering,
}

impl<'a> LooseCandidate<'a> {
    /// Gives up early on a lattice of something other than letters.
    pub fn new(picture: &'a Picture, lattice: &'a LooseLattice) -> Option<Self> {
        let mut candidate = Self {
            picture,
            lattice,
            seen: BTreeMap::new(),
            extent: Extent::default(),
            usual: Style::default(),
            lettering: Lettering::Dice,
        };
        let mut members = Vec::from_iter(lattice.members.iter().map(|&(site, _)| site));
        // Start from the middle, since the outer letters may not belong to the board.
        let [col, row] = middle(&members);
        members.sort_by_key(|site| (site[0] - col).abs() + (site[1] - row).abs());
        let mut legible = Vec::new();
        for (&site, tried) in members.iter().zip(1..) {
            if candidate.look_at(site).legibility() > LEGIBLE {
                legible.push(site);
            } else if tried >= 2 * legible.len() + 3 {
                return None;
            }
        }
        let cell_scores = Vec::from_iter(legible.iter().map(|site| &candidate.seen[site]));
        candidate.usual = Style {
            ground: Colour::median(&Vec::from_iter(cell_scores.iter().map(|it| it.ground))),
            ink: Colour::median(&Vec::from_iter(cell_scores.iter().map(|it| it.ink))),
        };
        candidate.lettering = Lettering::of(&cell_scores);
        candidate.extent = spread(&legible, &mut |line| candidate.is_on_the_board(line))?;
        if candidate.is_a_board() { Some(candidate) } else { None }
    }

    fn aim(&self, site: Site) -> LetterRegion {
        let LooseLattice { letter_size, is_dark, .. } = *self.lattice;
        let place = self.lattice.offset(site).unwrap_or_default();
        LetterRegion { site, place, size: [letter_size; 2], is_dark }
    }

    fn look_at(&mut self, site: Site) -> &CellScores {
        let aim = self.aim(site);
        self.seen
            .entry(site)
            .or_insert_with(|| CellScores::take(self.picture, &self.lattice.frame, aim))
    }

    /// Whether a cell's ground is that of the tiles, in the light or in a shadow.
    fn has_a_tile(&mut self, site: Site) -> bool {
        let usual = self.usual;
        self.look_at(site).ground.is_like_in_other_light(usual.ground, 2.5)
    }

    fn is_a_tile(&mut self, site: Site) -> bool {
        let lettering = self.lettering;
        let cell_scores = self.look_at(site);
        if cell_scores.legibility() < LEGIBLE {
            return false;
        }
        let letter = cell_scores.letters(lettering).swap_remove(0);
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
            if best.confidence > LIKELY {
                clear += 1;
                telling += usize::from(is_telling(&best.value));
            }
        }
        // Three rows of a keyboard are easily taken for a small board.
        let [cols, rows] = extent.each_ref().map(|range| range.len());
        let has_its_shape = cols == rows || cols.min(rows) > 3;
        has_its_shape
            && clear >= FEWEST_CLEAR
            && confidence > MIN_MEAN_CONFIDENCE * (cols * rows) as f32
            && 2 * telling >= clear
    }

    pub fn board(mut self) -> FoundBoard {
        let extent = self.extent.clone();
        let is_z_underlined = self.lettering == Lettering::Dice
            && sites(&extent).any(|site| self.look_at(site).shows_that_z_is_underlined());
        let cells = Vec::from_iter(sites(&extent).map(|site| self.cell(site, is_z_underlined)));
        let sure =
            cells.iter().filter(|cell| cell.text.value.is_some() && cell.text.confidence > LIKELY);
        FoundBoard {
            frame: self.lattice.frame_through(&Vec::from_iter(sure.map(|cell| cell.site))),
            cells,
            letter_height: self.lattice.letter_size,
            cols: extent[0].len(),
            style: self.usual,
            has_dice: self.lettering == Lettering::Dice,
        }
    }

    fn cell(&mut self, site: Site, is_z_underlined: bool) -> BoardCell {
        let frame = &self.lattice.frame;
        let aim = self.aim(site);
        let has_a_tile = self.has_a_tile(site);
        let mut cell_scores = self.seen.remove(&site).expect("each cell has been looked at");
        let is_off_centre = distance(aim.place, [0.0; 2]) > MAX_OFF_CENTRE * aim.size[0];
        if cell_scores.letters(self.lettering)[0].confidence < PLAIN || is_off_centre {
            cell_scores.take_again(self.picture, frame, aim);
        }
        let letters = if is_z_underlined {
            cell_scores.letters_where_z_is_underlined()
        } else {
            cell_scores.letters(self.lettering)
        };
        let mut best = letters[0].clone();
        // Only the other reader knows every tile, such as `U/M` and `?`.
        if self.lettering == Lettering::CAPITALS
            && let Some(other) =
                CellInk::at(self.picture, &frame.near(site, [0.0; 2]), aim.size).read()
        {
            best = best.or(Guess { value: other.value.text, confidence: other.confidence });
        }
        let is_member = self.lattice.offset(site).is_some();
        let text = if best.confidence > LIKELY || (has_a_tile && best.confidence > FAINT) {
            Guess { value: Some(best.value), confidence: best.confidence }
        } else if has_a_tile || is_member || cell_scores.legibility() > 1.0 - SURE {
            Guess { value: None, confidence: 0.5 }
        } else {
            Guess { value: None, confidence: 1.0 }
        };
        BoardCell { site, ground: cell_scores.ground, text, rivals: letters }
    }
}
