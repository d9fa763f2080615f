//! Weighs the signs of each cell's bonus: a badge's text, its disc, and the tile's rim. A cell is
//! unsure where they disagree, or where a badge could be out of sight.

mod badges;
mod corners;
mod discs;
mod oddities;
mod palette;
mod rims;
mod signs;

use crate::model::rules::look::{BadgeStyle, Corner};
use crate::model::tile::Bonus;
use crate::picture::guess::{Guess, PLAIN, UNSURE};
use crate::picture::locate::board::FoundBoard;
use crate::picture::raster::colour::Colour;
use crate::picture::raster::pixels::Picture;
use corners::Corners;
use palette::BadgeEvidence;
use signs::BonusSigns;

pub(crate) struct Bonuses {
    /// Row by row.
    pub cells: Vec<Guess<Option<Bonus>>>,
    /// How the badges are written, if there are some and that is plain.
    pub style: Option<BadgeStyle>,
    /// The colour between the tiles.
    pub gap_colour: Colour,
}

/// `numbers` is the corner where the tiles have their values, which differ from tile to tile.
pub(crate) fn read(picture: &Picture, board: &FoundBoard, numbers: Option<Corner>) -> Bonuses {
    let mut bonuses = vec![Guess { value: None, confidence: 1.0 }; board.cells.len()];
    if board.has_dice {
        return Bonuses { cells: bonuses, style: None, gap_colour: Colour::default() };
    }
    let corners = Corners::new(picture, board);
    let signs = BonusSigns::gather(picture, board, &corners);
    let theme = Theme::of(&signs);
    let cells = Vec::from_iter(board.tiles().filter(|&cell| theme.shows_a_bonus(&signs[cell])));
    let evidence = Vec::from_iter(cells.iter().map(|&cell| evidence(&signs[cell], board, cell)));
    let (names, style) = palette::name(&evidence);
    let round = round_with(&names, board);

    // The bonuses of an earlier round may be only some of the last one's.
    let may_have_more = !names.is_empty() && round != Some(Bonus::ROUNDS.len());
    for (bonus, signs) in bonuses.iter_mut().zip(&signs) {
        if let Some(unlikely) = &signs.text {
            bonus.confidence = 1.0 - unlikely.confidence;
        }
        if may_have_more && theme.may_hide_a_bonus(signs) {
            bonus.confidence = bonus.confidence.min(UNSURE);
        }
    }
    if round != Some(Bonus::ROUNDS.len()) {
        for cell in oddities::unexplained(board, &corners, &signs, numbers) {
            bonuses[cell].confidence = bonuses[cell].confidence.min(UNSURE);
        }
    }
    for (cell, name) in cells.into_iter().zip(names) {
        let confidence = confidence(&signs[cell], &name, round.is_some());
        bonuses[cell] = Guess { value: Some(name.value), confidence };
    }
    Bonuses { cells: bonuses, style, gap_colour: corners.background() }
}

/// How this picture shows a bonus, by the badges that are in sight.
struct Theme {
    badges: usize,
    badges_with_rims: usize,
    blurred_badges: usize,
}

impl Theme {
    fn of(all: &[BonusSigns]) -> Self {
        let mut theme = Self { badges: 0, badges_with_rims: 0, blurred_badges: 0 };
        for signs in all.iter().filter(|signs| signs.has_a_badge() && !signs.is_lit) {
            theme.badges += 1;
            theme.badges_with_rims += usize::from(signs.has_a_plain_rim());
            theme.blurred_badges += usize::from(signs.has_a_blurred_badge());
        }
        theme
    }

    fn shows_a_bonus(&self, signs: &BonusSigns) -> bool {
        if signs.has_a_badge() {
            return true;
        }
        // A rim may mean something else, unless the badges have one or are all out of sight.
        let rims_mean_bonuses = match self.badges {
            0 => signs.is_cut,
            badges => 2 * self.badges_with_rims > badges,
        };
        rims_mean_bonuses && signs.has_a_plain_rim()
    }

    fn may_hide_a_bonus(&self, signs: &BonusSigns) -> bool {
        if signs.rim.is_some_and(|rim| rim.is_tinted) {
            return signs.is_cut || 2 * self.blurred_badges > self.badges;
        }
        // Where every badge has a rim, a tile without one has no bonus, in sight or out of it.
        let would_have_a_rim = self.badges_with_rims == self.badges && !signs.is_lit;
        signs.is_cut && !would_have_a_rim
    }
}

fn evidence(signs: &BonusSigns, board: &FoundBoard, cell: usize) -> BadgeEvidence {
    let mut text = [1.0; 8];
    if let Some(Guess { value: badge, .. }) = &signs.text
        && !signs.is_cut
    {
        // The more it looks like no label at all, the less it says about which.
        let doubt = 0.0003 + 0.2 * (1.0 - badge.chances.iter().sum::<f32>()).max(0.0);
        text = badge.chances.map(|chance| chance + doubt);
    }
    let colour = signs.colour().filter(|&colour| board.tells_a_bonus(colour, cell));
    BadgeEvidence { text, colour: colour.map(|colour| colour.beside_white(board.tile())) }
}

/// The round of Ruzzle, from 1, that has just these bonuses.
fn round_with(names: &[Guess<Bonus>], board: &FoundBoard) -> Option<usize> {
    if board.cols != 4 || !board.is_square() {
        return None;
    }
    let seen = Bonus::ALL.map(|bonus| names.iter().filter(|name| name.value == bonus).count());
    for (round, number) in Bonus::ROUNDS.into_iter().zip(1..) {
        let dealt = Bonus::ALL.map(|bonus| round.iter().filter(|&&other| other == bonus).count());
        if seen == dealt {
            return Some(number);
        }
    }
    None
}

fn confidence(signs: &BonusSigns, name: &Guess<Bonus>, is_a_round: bool) -> f32 {
    let read = signs.legible();
    if signs.is_cut || read.is_some_and(|text| text.value.bonus != name.value) {
        return name.confidence.min(UNSURE);
    }
    // Colour alone can mislead, so it needs the rim and the round to bear it out.
    if signs.disc.is_some() && signs.rim.is_some() && is_a_round && name.confidence > PLAIN {
        return name.confidence;
    }
    // A swipe leaves only the badge's text to go by.
    if signs.is_lit && !is_a_round && name.confidence < PLAIN {
        return name.confidence.min(UNSURE);
    }
    name.confidence.min(read.map_or(UNSURE, |text| text.confidence))
}
