//! Decides whether a lattice is a board, and reads it.

use std::collections::BTreeMap;

use super::board::{BoardCell, FoundBoard, is_telling};
use super::extent::{Extent, SIDES, sites, spread};
use super::lattice::Lattice;
use crate::picture::guess::{Guess, LIKELY, SURE, UNSURE};
use crate::picture::letters::cell_ink::{CellInk, Letters};
use crate::picture::raster::colour::Style;
use crate::picture::raster::frame::Site;
use crate::picture::raster::pixels::Picture;

/// A letter this tall, beside the lattice's typical one, is in the board's own type size.
const FULL_HEIGHT: f32 = 0.88;
/// The smallest board has nine cells, and one of them may be unreadable.
const FEWEST_LEGIBLE: usize = 8;
/// The share of cells that must be legible. The rest may be holes, or hidden by a finger.
const MIN_PERCENT_LEGIBLE: usize = 50;
/// The share of tiles whose letter must have no neighbour, which rules out lines of text.
const MIN_PERCENT_ALONE: usize = 60;
/// The share of letters that must be unlike the bars and rings of any regular pattern.
const MIN_PERCENT_TELLING: usize = 25;

/// What has been read at the sites of one lattice.
pub(crate) struct BoardCandidate<'a> {
    picture: &'a Picture,
    lattice: &'a Lattice,
    seen: BTreeMap<Site, (CellInk, Option<Guess<Letters>>)>,
    usual: Style,
}

impl<'a> BoardCandidate<'a> {
    /// Gives up early on a lattice of something other than letters.
    pub fn new(picture: &'a Picture, lattice: &'a Lattice) -> Option<Self> {
        let mut candidate =
            Self { picture, lattice, seen: BTreeMap::new(), usual: Style::default() };
        let mut styles = Vec::new();
        if lattice.members.len() > SIDES.end() * (SIDES.end() + 1) || candidate.skips_columns() {
            return None;
        }
        for (&site, tried) in lattice.members.iter().zip(1..) {
            styles.extend(candidate.letter_at(site).map(|letters| letters.style));
            if tried > 3 * styles.len() + 3 {
                return None;
            }
        }
        let likes = |style: &&Style| styles.iter().filter(|other| other.is_like(**style)).count();
        candidate.usual = *styles.iter().max_by_key(likes)?;
        Some(candidate)
    }

    /// Every other key of a keyboard makes square cells, and so does every other letter of a text.
    fn skips_columns(&self) -> bool {
        let Lattice { members, is_interleaved, .. } = self.lattice;
        let is_followed = |&&site: &&Site| {
            let between = self.lattice.face(self.picture, site, [0.5, 0.0]);
            between.read_blobs().is_some_and(|it| it.confidence > SURE && it.value.text != "I")
        };
        *is_interleaved && members.iter().take(7).filter(is_followed).count() > 2
    }

    fn look_at(&mut self, site: Site) -> &(CellInk, Option<Guess<Letters>>) {
        self.seen.entry(site).or_insert_with(|| {
            let face = self.lattice.face(self.picture, site, [0.0; 2]);
            let letters =
                if self.lattice.members.contains(&site) { face.read() } else { face.read_blobs() };
            (face, letters)
        })
    }

    /// What is at a site, if it is legible and of the lattice's size.
    fn letter_at(&mut self, site: Site) -> Option<&Letters> {
        let Guess { value, confidence } = self.look_at(site).1.as_ref()?;
        // Several letters are set smaller, to fit.
        let lowest = if value.is_single() { 0.8 } else { 0.55 };
        let has_usual_height = (lowest..1.5).contains(&value.height);
        if *confidence > LIKELY && has_usual_height { Some(value) } else { None }
    }

    /// Whether a row or column is the board's, and not a clock or a toolbar in line with it. One
    /// with many holes is, if it has a tile just like the others.
    fn is_on_the_board(&mut self, line: &Extent) -> bool {
        // Reading takes time, and past the edge of a square there is nothing to find.
        if self.lattice.is_square() && !sites(line).any(|site| self.lattice.spans(site)) {
            return false;
        }
        let usual = self.usual;
        let mut legible = 0;
        let mut alike = 0;
        for site in sites(line) {
            if let Some(letters) = self.letter_at(site).filter(|letters| letters.is_alone()) {
                legible += 1;
                alike += usize::from(letters.height > FULL_HEIGHT && letters.style.is_like(usual));
            }
        }
        alike > 0 || 2 * legible > sites(line).count()
    }

    pub fn board(mut self) -> Option<FoundBoard> {
        let extent = spread(&self.lattice.members, &mut |line| self.is_on_the_board(line))?;
        let legible =
            Vec::from_iter(sites(&extent).filter_map(|site| self.letter_at(site).cloned()));
        let cells = Vec::from_iter(sites(&extent).map(|site| self.cell(site)));
        let tiles = cells.iter().filter(|cell| cell.text.value.is_some()).count();

        let telling = legible.iter().filter(|it| is_telling(&it.text)).count();
        let alone = legible.iter().filter(|letters| letters.is_alone()).count();
        let is_a_board = 100 * legible.len() >= MIN_PERCENT_LEGIBLE * cells.len()
            && legible.len() >= FEWEST_LEGIBLE
            && 100 * alone >= MIN_PERCENT_ALONE * tiles
            && 100 * telling >= MIN_PERCENT_TELLING * legible.len();
        if !is_a_board {
            return None;
        }
        let frame = self.lattice.frame;
        let [_, row_pitch] = frame.pitches();
        Some(FoundBoard {
            frame,
            letter_height: self.lattice.height / row_pitch,
            cols: extent[0].len(),
            style: self.usual,
            has_dice: false,
            cells,
        })
    }

    fn cell(&mut self, site: Site) -> BoardCell {
        let is_legible = self.letter_at(site).is_some();
        let usual = self.usual;
        let is_member = self.lattice.members.contains(&site);
        let (face, seen) = self.look_at(site);
        let letters = if is_member { seen.clone() } else { face.read() };
        let has_a_tile = face.ground.is_like(usual.ground);
        let text = match letters {
            Some(Guess { value, confidence }) if has_a_tile || is_member || confidence > LIKELY => {
                let limit = if is_legible { 1.0 } else { UNSURE };
                Guess { value: Some(value.text), confidence: confidence.min(limit) }
            }
            // Something may hide the letter, or the tile may be a blank.
            _ if has_a_tile || is_member || !face.is_empty() => {
                Guess { value: None, confidence: 0.5 }
            }
            _ => Guess { value: None, confidence: 1.0 },
        };
        BoardCell { site, ground: face.ground, text, rivals: Vec::new() }
    }
}
