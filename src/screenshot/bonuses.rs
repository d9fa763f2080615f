//! Weighs the signs of each cell's bonus: a badge's text, its disc, and the tile's rim. A cell is
//! unsure where they disagree, or where a badge could be out of sight.

use super::badges::{Badge, Badges};
use super::board::FoundBoard;
use super::colour::Colour;
use super::corners::Corners;
use super::discs::{self, Disc, USUAL_PLACE};
use super::frame::Place;
use super::guess::{Guess, PLAIN, SURE};
use super::palette::{self, Evidence};
use super::picture::Picture;
use super::plane::median;
use super::rims::{self, Rim};
use crate::tile::Bonus;

const UNSURE: f32 = SURE / 2.0;
/// A disc with such an edge is a badge by itself. One with half of it is, on a board that has others.
const CLEAR_EDGE: f32 = 0.2;
const FAINTEST_TINT: f32 = 8.0;
/// Half the width and half the height of a badge's text.
const TEXT_REACH: Place = [0.08, 0.04];

/// What one cell shows.
#[derive(Default)]
struct Signs {
    text: Option<Guess<Badge>>,
    disc: Option<Disc>,
    rim: Option<Rim>,
    /// Whether its tile has another colour than most, as those of a swipe do.
    is_lit: bool,
    /// Whether the picture ends where its badge's text would be.
    is_cut: bool,
}

impl Signs {
    fn legible(&self) -> Option<&Guess<Badge>> {
        self.text.as_ref().filter(|text| text.confidence > 0.5)
    }

    fn has_a_badge(&self) -> bool {
        self.legible().is_some() || self.disc.is_some()
    }

    fn has_a_plain_rim(&self) -> bool {
        !self.is_lit && self.rim.is_some_and(|rim| rim.is_plain)
    }

    fn colour(&self) -> Option<Colour> {
        if self.is_cut && self.has_a_plain_rim() {
            return self.rim.map(|rim| rim.colour);
        }
        if let Some(text) = self.legible() {
            return Some(text.value.colour);
        }
        match self.disc {
            Some(disc) => Some(disc.colour),
            None => self.rim.map(|rim| rim.colour),
        }
    }
}

/// Each cell's bonus, row by row.
pub(super) fn read(picture: &Picture, board: &FoundBoard) -> Vec<Guess<Option<Bonus>>> {
    let mut bonuses = vec![Guess { value: None, confidence: 1.0 }; board.cells.len()];
    if board.has_dice {
        return bonuses;
    }
    let signs = gather(picture, board);
    let with_badges =
        Vec::from_iter(signs.iter().filter(|signs| signs.has_a_badge() && !signs.is_lit));
    let with_rims = with_badges.iter().filter(|signs| signs.has_a_plain_rim()).count();
    // A rim may mean something else, unless the badges have one or are all out of sight.
    let has_a_bonus = |&cell: &usize| {
        let signs = &signs[cell];
        let rim_tells =
            2 * with_rims > with_badges.len() || (with_badges.is_empty() && signs.is_cut);
        signs.has_a_badge() || (signs.has_a_plain_rim() && rim_tells)
    };
    let marked = Vec::from_iter((0..signs.len()).filter(has_a_bonus));
    let evidence = Vec::from_iter(marked.iter().map(|&cell| evidence(&signs[cell], board, cell)));
    let names = palette::name(&evidence);
    let is_four_by_four = board.cols == 4 && board.is_square();
    let is_a_round = is_four_by_four && is_a_round(&names);

    // Where every badge has a rim, a tile without one has no bonus, in sight or out of it.
    let rims_tell = with_rims == with_badges.len();
    let is_blurred = signs
        .iter()
        .any(|signs| signs.disc.is_some() && signs.legible().is_none() && !signs.is_cut);
    for (bonus, signs) in bonuses.iter_mut().zip(&signs) {
        if let Some(unlikely) = &signs.text {
            bonus.confidence = 1.0 - unlikely.confidence;
        }
        let may_be_hidden = signs.is_cut && (signs.is_lit || !rims_tell);
        let may_be_washed_out = is_blurred
            && signs.rim.is_some_and(|rim| rim.colour.tint_beside(board.tile()) > FAINTEST_TINT);
        if (may_be_hidden || may_be_washed_out) && !marked.is_empty() && !is_a_round {
            bonus.confidence = bonus.confidence.min(UNSURE);
        }
    }
    for (&cell, name) in marked.iter().zip(names) {
        let confidence = confidence(&signs[cell], &name, is_a_round);
        bonuses[cell] = Guess { value: Some(name.value), confidence };
    }
    bonuses
}

fn gather(picture: &Picture, board: &FoundBoard) -> Vec<Signs> {
    let corners = Corners::new(picture, board);
    let badges = Badges::new(picture, board, &corners);
    let rims = rims::find(picture, board);
    let discs = discs_of_badges(picture, board, &rims, corners.background());
    let mut all = Vec::new();
    for (cell, (rim, disc)) in rims.into_iter().zip(discs).enumerate() {
        if board.cells[cell].text.value.is_none() {
            all.push(Signs::default());
            continue;
        }

        let text = badges.read(cell, disc);
        all.push(Signs { text, disc, rim, is_lit: board.is_lit(cell), is_cut: false });
    }

    let place = place_of_badges(&all);
    let has_badges = all.iter().any(Signs::has_a_badge);
    for (cell, signs) in all.iter_mut().enumerate() {
        if board.cells[cell].text.value.is_none() {
            continue;
        }
        // A badge of any other shape still shows as a patch of colour where the others are.
        if has_badges && signs.disc.is_none() {
            signs.disc = corners.patch_of_colour(cell, place).map(|colour| Disc {
                place,
                colour,
                edge: 0.0,
            });
        }
        signs.is_cut = [-1.0, 1.0].into_iter().any(|way: f32| {
            !board.shows(picture, cell, [0, 1].map(|axis| place[axis] + way * TEXT_REACH[axis]))
        });
    }
    all
}

fn discs_of_badges(
    picture: &Picture,
    board: &FoundBoard,
    rims: &[Option<Rim>],
    background: Colour,
) -> Vec<Option<Disc>> {
    let mut discs = Vec::new();
    for (cell, rim) in rims.iter().enumerate() {
        let is_a_badge = |disc: &Disc| {
            if board.is_lit(cell) {
                return disc.edge > CLEAR_EDGE;
            }
            // A tile's own corner is round too, and so is the gap between four. White text needs another ground.
            let ground = board.ground(cell);
            let is_tinted = disc.colour.tint_beside(ground) > FAINTEST_TINT;
            let is_another_shade =
                disc.colour.distance(ground) > 35.0 && disc.colour.brightness() < 240.0;
            if disc.edge > CLEAR_EDGE / 2.0 {
                return is_tinted || is_another_shade;
            }
            // Glare leaves a yellow disc little edge.
            is_tinted && rim.is_some()
        };
        discs.push(discs::find(picture, board, cell).filter(is_a_badge));
    }
    // Between round dice, the tray itself makes discs.
    let is_clear = |disc: &Disc| {
        let is_light = 2.0 * disc.colour.brightness() > board.tile().brightness();
        let is_its_own = is_light || disc.colour.hue_distance(background) > 25.0;
        disc.edge > if is_its_own { CLEAR_EDGE } else { 2.5 * CLEAR_EDGE }
    };
    // What nearly every tile has is part of the theme.
    let is_the_theme = 4 * discs.iter().flatten().count() > 3 * discs.len();
    if !discs.iter().flatten().any(is_clear) || is_the_theme {
        discs.fill(None);
    }
    discs
}

fn place_of_badges(signs: &[Signs]) -> Place {
    let texts = signs.iter().filter_map(|signs| signs.text.as_ref());
    let known = Vec::from_iter(texts.filter(|text| text.confidence >= SURE));
    if known.is_empty() {
        return USUAL_PLACE;
    }
    [0, 1].map(|axis| median(known.iter().map(|text| text.value.place[axis])))
}

fn evidence(signs: &Signs, board: &FoundBoard, cell: usize) -> Evidence {
    let mut text = [1.0; 8];
    if let Some(Guess { value: badge, .. }) = &signs.text
        && !signs.is_cut
    {
        // The more it looks like no label at all, the less it says about which.
        let doubt = 0.0003 + 0.2 * (1.0 - badge.chances.iter().sum::<f32>()).max(0.0);
        text = badge.chances.map(|chance| chance + doubt);
    }
    let colour = signs.colour().filter(|&colour| board.tells_a_bonus(colour, cell));
    Evidence { text, colour: colour.map(|colour| colour.beside_white(board.tile())) }
}

/// Whether these are the bonuses of one of Ruzzle's rounds, no more and no fewer.
fn is_a_round(names: &[Guess<Bonus>]) -> bool {
    Bonus::ROUNDS.iter().any(|round| {
        Bonus::ALL.iter().all(|bonus| {
            let seen = names.iter().filter(|name| name.value == *bonus).count();
            seen == round.iter().filter(|other| *other == bonus).count()
        })
    })
}

fn confidence(signs: &Signs, name: &Guess<Bonus>, is_a_round: bool) -> f32 {
    let read = signs.legible();
    if signs.is_cut || read.is_some_and(|text| text.value.bonus != name.value) {
        return name.confidence.min(UNSURE);
    }
    // Colour alone can mislead, so it needs the rim and the round to bear it out.
    if signs.disc.is_some() && signs.rim.is_some() && is_a_round && name.confidence > PLAIN {
        return name.confidence;
    }
    name.confidence.min(read.map_or(UNSURE, |text| text.confidence))
}
