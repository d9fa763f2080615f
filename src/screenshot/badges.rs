//! Reads the bonuses: two small characters near a tile's corner, usually on a coloured disc.

use super::blobs::Blobs;
use super::board::FoundBoard;
use super::colour::{Colour, Style};
use super::corners::Corners;
use super::frame::Place;
use super::guess::{Guess, SURE};
use super::network::BADGES;
use super::picture::Picture;
use super::plane::{Bounds, Plane, median};
use crate::sorting;
use crate::tile::Bonus;

/// The pixels from one cell to the next, in the close-up where text is looked for.
const PITCH: f32 = 112.0;
const CLOSE_UP: [usize; 2] = [68, 56];
const LEVEL_STEP: u8 = 12;
const MOST_LABELS: usize = 5;
/// Where Ruzzle and Word Blitz put a badge.
const USUAL_PLACE: Place = [-0.37, -0.39];

/// Ruzzle's badges, then Word Blitz's. Only the hue counts, and only as a hint.
const USUAL_COLOURS: [(&str, [f32; 3]); 8] = [
    ("DL", [0.0, 160.0, 0.0]),
    ("TL", [0.0, 96.0, 192.0]),
    ("DW", [255.0, 192.0, 0.0]),
    ("TW", [192.0, 0.0, 0.0]),
    ("2L", [96.0, 192.0, 208.0]),
    ("3L", [192.0, 128.0, 255.0]),
    ("2W", [255.0, 64.0, 128.0]),
    ("3W", [255.0, 192.0, 96.0]),
];

struct Badge {
    bonus: Bonus,
    colour: Colour,
    place: Place,
}

/// Each cell's bonus, row by row.
pub(super) fn read(picture: &Picture, board: &FoundBoard) -> Vec<Guess<Option<Bonus>>> {
    let tile =
        Colour::median(&Vec::from_iter((0..board.cells.len()).map(|cell| board.ground(cell))));
    let reader = Reader { picture, board, corners: Corners::new(picture, board), tile };
    let badges = Vec::from_iter((0..board.cells.len()).map(|cell| reader.badge(cell)));

    // A badge that is too blurred to read still shows as a disc where the others are.
    let legible = badges.iter().flatten().filter(|badge| badge.confidence >= SURE);
    let known = Vec::from_iter(legible.map(|badge| &badge.value));
    let place = if known.is_empty() {
        USUAL_PLACE
    } else {
        [0, 1].map(|axis| median(known.iter().map(|badge| badge.place[axis])))
    };
    let bonus = |cell: usize| {
        let (value, confidence) = match (&badges[cell], reader.corners.disc(cell, place)) {
            _ if board.cells[cell].text.value.is_none() => (None, 1.0),
            (Some(badge), _) if badge.confidence > 0.5 => {
                (Some(badge.value.bonus), badge.confidence)
            }
            (_, Some(disc)) => (bonus_of_colour(disc, &known), SURE / 2.0),
            (Some(unlikely), None) => (None, 1.0 - unlikely.confidence),
            (None, None) => (None, 1.0),
        };
        Guess { value, confidence }
    };
    (0..badges.len()).map(bonus).collect()
}

/// The bonus of the badge with the nearest hue, on this board or else in the known games.
fn bonus_of_colour(colour: Colour, known: &[&Badge]) -> Option<Bonus> {
    let usual = || {
        let turn = |&(_, rgb): &(_, _)| colour.hue_distance(Colour::from_rgb(rgb)) as u32;
        Bonus::from_code(USUAL_COLOURS.into_iter().min_by_key(turn)?.0)
    };
    known.iter().find(|badge| badge.colour.is_like(colour)).map(|badge| badge.bonus).or_else(usual)
}

struct Reader<'a> {
    picture: &'a Picture,
    board: &'a FoundBoard,
    corners: Corners<'a>,
    /// The colour of most tiles.
    tile: Colour,
}

impl Reader<'_> {
    /// The likeliest bonus of a cell that has any writing beside its letter.
    fn badge(&self, cell: usize) -> Option<Guess<Badge>> {
        let mut looks: Vec<Guess<Badge>> = Vec::new();
        for middle in self.corners.oddities(cell) {
            let pixels = self.board.view(self.picture, cell, middle, PITCH, CLOSE_UP);
            let read = |labels: Vec<Bounds>| {
                let looks =
                    labels.into_iter().filter_map(|it| self.read_label(&pixels, middle, it));
                looks.take(MOST_LABELS)
            };
            let (wholes, parts) = labels(&pixels);
            looks.extend(read(wholes));
            // Part of a DW can pass for a DL, and part of a tile's value of 20 for a 2L.
            if looks.iter().all(|look| look.confidence < SURE) {
                looks.extend(read(parts).filter(|look| !look.value.colour.is_like(self.tile)));
            }
        }
        Guess::reconcile(looks, |a, b| a.bonus == b.bonus)
    }

    /// Gives `None` at once for what is not writing on an even ground.
    fn read_label(
        &self,
        close_up: &Plane<Colour>,
        middle: Place,
        label: Bounds,
    ) -> Option<Guess<Badge>> {
        let from = close_up.bounds().centre();
        let to = label.centre();
        let place = [0, 1].map(|axis| middle[axis] + (to[axis] - from[axis]) / PITCH);
        let around = close_up.outline(label.grown(2));
        let pixels = close_up.part(label);
        let style = Style::find(Colour::median(&around), &pixels.values)?;
        let unevenness = median(around.iter().map(|pixel| pixel.distance(style.ground)));
        if unevenness > 0.25 * style.contrast() || !self.corners.is_own(place) {
            return None;
        }
        let is_own_colour =
            |&ground: &Colour| !ground.is_like(self.tile) && !self.corners.is_usual(ground, place);
        let disc = Some(style.ground).filter(is_own_colour);
        let weigh = |(label, chance)| (Bonus::from_code(label), chance * weight(label, disc));
        let weighed = Vec::from_iter(BADGES.chances(&style.ink_in(&pixels)).map(weigh));
        let total: f32 = weighed.iter().map(|(_, weight)| weight).sum();
        Guess::likeliest(weighed.iter().filter_map(|&(bonus, _)| bonus).map(|bonus| {
            // `DL` and `2L` are one bonus.
            let same = weighed.iter().filter(|(other, _)| *other == Some(bonus));
            let confidence = same.map(|(_, weight)| weight).sum::<f32>() / total;
            Guess { value: Badge { bonus, colour: style.ground, place }, confidence }
        }))
    }
}

/// How much likelier the colour of a disc, or the lack of one, makes a label.
fn weight(label: &str, disc: Option<Colour>) -> f32 {
    let usual = USUAL_COLOURS.iter().find(|(code, _)| *code == label);
    match (usual.map(|&(_, rgb)| Colour::from_rgb(rgb)), disc) {
        (None, _) => 1.0,
        (_, None) => 0.002,
        (Some(usual), Some(disc)) if disc.is_vivid() && disc.hue_distance(usual) < 20.0 => 5.0,
        _ => 0.1,
    }
}

/// The boxes that may hold a badge's text, from the one that shows at the most levels. Those that
/// are part of a wider one come in a second list.
fn labels(close_up: &Plane<Colour>) -> (Vec<Bounds>, Vec<Bounds>) {
    let mut labels: Vec<(Bounds, usize)> = Vec::new();
    let grey = close_up.map(|pixel| pixel.brightness() as u8);
    let texts = Blobs::at_many_levels(&grey, LEVEL_STEP).flat_map(short_texts);
    for label in texts.filter(|&label| grey.bounds().grown(-1).contains(label)) {
        match labels.iter_mut().find(|(other, _)| other.is_near(label, 1)) {
            Some((_, levels)) => *levels += 1,
            None => labels.push((label, 1)),
        }
    }
    sorting::sort_by_key(&mut labels, |&(_, levels)| std::cmp::Reverse(levels));
    let labels = Vec::from_iter(labels.into_iter().map(|(label, _)| label));
    labels.iter().partition(|&&part| {
        !labels.iter().any(|whole| {
            whole.grown(1).contains(part)
                && whole.height() < 1.45 * part.height()
                && 0.85 * whole.width() > part.width()
        })
    })
}

/// The pairs of small blobs that stand side by side, and the single ones that may be two run together.
fn short_texts(mut blobs: Vec<Bounds>) -> Vec<Bounds> {
    blobs.retain(|blob| (0.05 * PITCH..0.22 * PITCH).contains(&blob.height()));
    let mut texts = Vec::new();
    for (index, &first) in blobs.iter().enumerate() {
        let height = first.height();
        let is_beside = |second: &&Bounds| {
            first.union(**second).height() < 1.35 * height.min(second.height())
                && (-0.3 * height..0.6 * height).contains(&first.gap(**second))
        };
        let pairs = blobs[index + 1..].iter().filter(is_beside).map(|&second| first.union(second));
        texts.extend(pairs.chain([first]));
    }
    texts.retain(|text| (1.05..3.3).contains(&(text.width() / text.height())));
    texts
}
