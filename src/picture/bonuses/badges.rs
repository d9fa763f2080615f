//! Reads a badge's text: two small characters near a tile's corner, usually on a coloured disc.

use super::corners::Corners;
use super::discs::Disc;
use super::palette::USUAL_COLOURS;
use crate::model::tile::Bonus;
use crate::picture::guess::{Guess, SURE};
use crate::picture::locate::board::FoundBoard;
use crate::picture::network::BADGES;
use crate::picture::raster::blobs::Blobs;
use crate::picture::raster::colour::{Colour, Style};
use crate::picture::raster::frame::{Place, distance};
use crate::picture::raster::pixels::Picture;
use crate::picture::raster::plane::{Bounds, Plane, median};

/// A place this far from a disc, in cells, is worth reading separately.
const APART_FROM_DISC: f32 = 0.3;
/// A label this near a disc's centre, in cells, is written on that disc.
const ON_DISC: f32 = 0.07;
/// A label has a plain ground. This is how much it may vary, as a share of the label's contrast.
const MAX_UNEVENNESS: f32 = 0.25;
/// The pixels from one cell to the next, in the close-up where text is looked for.
const PITCH: f32 = 112.0;
const CLOSE_UP: [usize; 2] = [68, 56];
const LEVEL_STEP: u8 = 12;
const MOST_LABELS: usize = 5;

pub(crate) struct Badge {
    pub bonus: Bonus,
    /// The chance of each label of [`USUAL_COLOURS`], by the text alone.
    pub chances: [f32; 8],
    pub colour: Colour,
    pub place: Place,
}

pub(crate) struct Badges<'a> {
    picture: &'a Picture,
    board: &'a FoundBoard,
    corners: &'a Corners<'a>,
}

impl<'a> Badges<'a> {
    pub fn new(picture: &'a Picture, board: &'a FoundBoard, corners: &'a Corners<'a>) -> Self {
        Self { picture, board, corners }
    }

    /// The likeliest badge of a cell that has any writing beside its letter.
    pub fn read(&self, cell: usize, disc: Option<Disc>) -> Option<Guess<Badge>> {
        let mut looks: Vec<Guess<Badge>> = Vec::new();
        let mut places = self.corners.oddities(cell);
        if let Some(disc) = disc {
            places.retain(|&place| distance(place, disc.place) > APART_FROM_DISC);
            places.insert(0, disc.place);
        }
        for middle in places {
            let pixels = self.board.view(self.picture, cell, middle, PITCH, CLOSE_UP);
            let read = |labels: Vec<Bounds>| {
                let looks = labels
                    .into_iter()
                    .filter_map(|it| self.read_label(&pixels, middle, it, cell, disc));
                looks.take(MOST_LABELS)
            };
            let (wholes, parts) = labels(&pixels);
            looks.extend(read(wholes));
            // Part of a DW can pass for a DL, and part of a tile's value of 20 for a 2L.
            if looks.iter().all(|look| look.confidence < SURE) {
                looks.extend(
                    read(parts).filter(|look| !look.value.colour.is_like(self.board.tile())),
                );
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
        cell: usize,
        disc: Option<Disc>,
    ) -> Option<Guess<Badge>> {
        let from = close_up.bounds().centre();
        let to = label.centre();
        let place = [0, 1].map(|axis| middle[axis] + (to[axis] - from[axis]) / PITCH);
        let around = close_up.outline(label.grown(2));
        let pixels = close_up.part(label);
        let style = Style::find(Colour::median(&around), &pixels.values)?;
        let unevenness = median(around.iter().map(|pixel| pixel.distance(style.ground)));
        if unevenness > MAX_UNEVENNESS * style.contrast() || !self.corners.is_own(place) {
            return None;
        }
        let ground = style.ground;
        let is_on_the_disc = disc.is_some_and(|disc| distance(place, disc.place) < ON_DISC);
        let has_its_own_ground =
            !ground.is_like(self.board.tile()) && !self.corners.is_usual(ground, place);
        let tells_a_bonus = self.board.tells_a_bonus(ground, cell);
        let mut chances = [0.0; 8];
        let mut weighed = Vec::new();
        for (label, chance) in BADGES.chances(&style.ink_in(&pixels)) {
            let Some(at) = USUAL_COLOURS.iter().position(|(code, _)| *code == label) else {
                weighed.push((None, chance));
                continue;
            };
            chances[at] = chance;
            let usual = Colour::from_rgb(USUAL_COLOURS[at].1);
            // How much likelier the colour under a label makes it.
            let weight = if !is_on_the_disc && !has_its_own_ground {
                0.002
            } else if tells_a_bonus && ground.is_vivid() && ground.hue_distance(usual) < 20.0 {
                5.0
            } else if is_on_the_disc {
                1.0
            } else {
                0.1
            };
            weighed.push((Bonus::from_code(label), chance * weight));
        }
        let total: f32 = weighed.iter().map(|(_, weight)| weight).sum();
        Guess::likeliest(weighed.iter().filter_map(|&(bonus, _)| bonus).map(|bonus| {
            // `DL` and `2L` are one bonus.
            let same = weighed.iter().filter(|(other, _)| *other == Some(bonus));
            let confidence = same.map(|(_, weight)| weight).sum::<f32>() / total;
            Guess { value: Badge { bonus, chances, colour: ground, place }, confidence }
        }))
    }
}

/// The boxes that may hold a badge's text, from the one that shows at the most levels. Those that
/// are part of a wider one come in a second list.
fn labels(close_up: &Plane<Colour>) -> (Vec<Bounds>, Vec<Bounds>) {
    let mut labels: Vec<(Bounds, usize)> = Vec::new();
    // The gain of a dark board takes white text past the brightest level.
    let brightest = close_up.values.iter().map(|pixel| pixel.brightness()).fold(255.0, f32::max);
    let grey = close_up.map(|pixel| (pixel.brightness() * 255.0 / brightest) as u8);
    let mut texts = Vec::new();
    Blobs::at_many_levels(&grey, LEVEL_STEP, &mut |_, blobs| texts.extend(short_texts(blobs)));
    for label in texts.into_iter().filter(|&label| grey.bounds().grown(-1).contains(label)) {
        match labels.iter_mut().find(|(other, _)| other.is_near(label, 1)) {
            Some((_, levels)) => *levels += 1,
            None => labels.push((label, 1)),
        }
    }
    labels.sort_by_key(|&(_, levels)| std::cmp::Reverse(levels));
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
