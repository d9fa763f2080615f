//! Reads a cell whole, each way up, without first finding its ink. That suits dice, small letters, and
//! ink that shines or fades.

use crate::picture::guess::{Guess, PLAIN, SURE};
use crate::picture::network::{CELLS, NOTHING, as_chances};
use crate::picture::raster::colour::Colour;
use crate::picture::raster::frame::{Frame, Place, Site};
use crate::picture::raster::patch::patch;
use crate::picture::raster::pixels::Picture;
use crate::picture::raster::plane::{Bounds, Plane};

/// The square's side, and how many letters' sizes it shows. `tools/classifier/cells.py` has the same.
const SIDE: usize = 32;
const FIELD: f32 = 1.9;
const MIDDLE: Bounds = Bounds { left: 6, top: 6, right: 26, bottom: 26 };
/// Less contrast than this is not stretched to full ink.
const FAINT: f32 = 20.0;
/// How much a letter counts that does not lie as the others do, or is of the other case.
const OUT_OF_LINE: f32 = 0.01;
/// The most confidence for a die that may be another letter, turned.
const EITHER_WAY: f32 = 0.6;

/// How a board's letters are written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Lettering {
    /// All lie so many quarter turns clockwise.
    Even { is_small: bool, turns: usize },
    /// Capitals, each any way up.
    Dice,
}

impl Lettering {
    pub const CAPITALS: Self = Self::Even { is_small: false, turns: 0 };

    /// The one that best explains these cells.
    pub fn of(cell_scores: &[&CellScores]) -> Self {
        let mut best = (Self::Dice.fit(cell_scores), Self::Dice);
        for is_small in [false, true] {
            for turns in 0..4 {
                let lettering = Self::Even { is_small, turns };
                // An upright board is commoner, which settles one that is all like O and S.
                let fit = lettering.fit(cell_scores) + if turns == 0 { 1.0 } else { 0.0 };
                if fit > best.0 {
                    best = (fit, lettering);
                }
            }
        }
        best.1
    }

    /// The logarithm of a likelihood.
    fn fit(self, cell_scores: &[&CellScores]) -> f32 {
        // Dice explain four times as many pictures, and so each one less well.
        let share = if self == Self::Dice { 0.25 } else { 1.0 };
        let mut fit = 0.0;
        for cell_scores in cell_scores {
            let chance: f32 = cell_scores.weighed(self).map(|(_, chance)| chance).sum();
            fit += (share * chance).ln();
        }
        fit
    }

    fn weight(self, label: &str, turn: usize) -> f32 {
        if label == NOTHING {
            return if self == Self::Dice { 1.0 } else { 0.25 };
        }
        let is_small = label.starts_with(char::is_lowercase);
        let is_in_line = match self {
            Self::Even { .. } => self == Self::Even { is_small, turns: turn },
            Self::Dice => !is_small,
        };
        let commonness = match label {
            // Without its line, it is far more often an N.
            "Z" if self == Self::Dice => 0.1,
            "An" | "Er" | "He" | "In" | "Th" => 0.3,
            _ if !label.is_ascii() => 0.1,
            _ => 1.0,
        };
        if is_in_line { commonness } else { commonness * OUT_OF_LINE }
    }
}

/// What the network makes of one cell.
pub(crate) struct CellScores {
    /// For each quarter turn, the chance of each label.
    chances: Vec<f32>,
    pub ground: Colour,
    pub ink: Colour,
}

/// Where and how to look at a letter.
#[derive(Clone, Copy)]
pub(crate) struct LetterRegion {
    pub site: Site,
    pub place: Place,
    /// The usual letter's longer side, in columns and in rows.
    pub size: [f32; 2],
    pub is_dark: bool,
}

impl CellScores {
    pub fn take(picture: &Picture, frame: &Frame, aim: LetterRegion) -> Self {
        let steps = aim.size.map(|size| size * FIELD / SIDE as f32);
        let pixels = patch(picture, &frame.near(aim.site, aim.place), steps, [SIDE; 2]);
        let sign = if aim.is_dark { 1.0 } else { -1.0 };
        let lightness = |colour: Colour| sign * colour.brightness();
        let mut middle = pixels.part(MIDDLE).values;
        middle.sort_by(|a, b| lightness(*a).total_cmp(&lightness(*b)));
        let ink = middle[middle.len() / 40];
        let ground = middle[middle.len() * 3 / 4];
        let contrast = (lightness(ground) - lightness(ink)).max(FAINT);
        let mut square =
            pixels.map(|pixel| ((lightness(ground) - lightness(pixel)) / contrast).clamp(0.0, 1.0));

        let mut scores = Vec::new();
        for _ in 0..4 {
            scores.extend(CELLS.scores(square.values.clone()));
            square = Plane::from_fn(SIDE, SIDE, |x, y| square.values[x * SIDE + SIDE - 1 - y]);
        }
        Self { chances: as_chances(scores), ground, ink }
    }

    /// Adds four more looks. A spot may be only a piece of a letter, or half of a Qu, so two of them are
    /// at the cell's own middle. Each counts as much as it shows a letter.
    pub fn take_again(&mut self, picture: &Picture, frame: &Frame, aim: LetterRegion) {
        let halfway = aim.place.map(|along| along / 2.0);
        let others = [([0.0; 2], 1.0), ([0.0; 2], 1.3), (halfway, 1.15), (aim.place, 0.9)];
        let mut total = self.legibility().powi(2);
        let mut sums = Vec::from_iter(self.chances.iter().map(|chance| chance * total));
        for (place, scale) in others {
            let size = aim.size.map(|size| size * scale);
            let other = Self::take(picture, frame, LetterRegion { place, size, ..aim });
            let weight = other.legibility().powi(2).max(f32::EPSILON);
            total += weight;
            for (sum, chance) in sums.iter_mut().zip(other.chances) {
                *sum += weight * chance;
            }
        }
        self.chances = sums.iter().map(|sum| sum / total).collect();
    }

    /// Each label at each turn, with its chance.
    fn labelled(&self) -> impl Iterator<Item = (&'static str, usize, f32)> {
        let labels = &CELLS.labels;
        let chances = self.chances.iter().enumerate();
        chances.map(|(at, &chance)| (labels[at % labels.len()], at / labels.len(), chance))
    }

    fn weighed(&self, lettering: Lettering) -> impl Iterator<Item = (&'static str, f32)> {
        self.labelled()
            .map(move |(label, turn, chance)| (label, chance * lettering.weight(label, turn)))
    }

    /// The chance that it shows a letter at all.
    pub fn legibility(&self) -> f32 {
        self.labelled().filter(|&(label, ..)| label != NOTHING).map(|(.., chance)| chance).sum()
    }

    /// The chance that it shows a letter, and no upright capital.
    pub fn oddness(&self) -> f32 {
        let is_odd = |label: &str, turn| turn > 0 || label.starts_with(char::is_lowercase);
        let odd =
            self.labelled().filter(|&(label, turn, _)| label != NOTHING && is_odd(label, turn));
        odd.map(|(.., chance)| chance).sum()
    }

    /// Each letter that it may show, in capitals, from the likeliest.
    pub fn letters(&self, lettering: Lettering) -> Vec<Guess<String>> {
        let mut letters = self.letters_as_drawn(lettering);
        if lettering == Lettering::Dice && self.underlined() < SURE {
            share_with_twin(&mut letters);
        }
        letters
    }

    /// The letters of a die, in a set that underlines its Z. There an N needs no line.
    pub fn letters_where_z_is_underlined(&self) -> Vec<Guess<String>> {
        let letters = self.letters_as_drawn(Lettering::Dice);
        let is_a_bare_n = letters[0].value == "N" && self.underlined() < 1.0 - PLAIN;
        if is_a_bare_n { letters } else { self.letters(Lettering::Dice) }
    }

    /// Whether it is a die with an underlined M, W or Z. A set that has one underlines all three.
    pub fn shows_that_z_is_underlined(&self) -> bool {
        self.underlined() >= SURE && self.letters_as_drawn(Lettering::Dice)[0].value != "N"
    }

    /// The chance that a die's letter has a line under it.
    fn underlined(&self) -> f32 {
        let chances = || self.weighed(Lettering::Dice);
        let with_a_line = chances().filter(|(label, _)| label.ends_with('_'));
        let total: f32 = chances().map(|(_, chance)| chance).sum();
        with_a_line.map(|(_, chance)| chance).sum::<f32>() / total
    }

    fn letters_as_drawn(&self, lettering: Lettering) -> Vec<Guess<String>> {
        let total: f32 = self.weighed(lettering).map(|(_, chance)| chance).sum();
        let mut letters: Vec<Guess<String>> = Vec::new();
        for (label, chance) in self.weighed(lettering).filter(|&(label, _)| label != NOTHING) {
            let confidence = chance / total;
            let value = label.trim_end_matches('_').to_uppercase();
            match letters.iter_mut().find(|known| known.value == value) {
                Some(known) => known.confidence += confidence,
                None => letters.push(Guess { value, confidence }),
            }
        }
        letters.sort_by(|a, b| b.confidence.total_cmp(&a.confidence));
        letters
    }
}

/// Only a line under it tells M from W, or N from Z, whatever the font seems to say.
fn share_with_twin(letters: &mut [Guess<String>]) {
    let twin = match letters[0].value.as_str() {
        "M" => "W",
        "W" => "M",
        "N" => "Z",
        "Z" => "N",
        _ => return,
    };
    letters[0].confidence = letters[0].confidence.min(EITHER_WAY);
    if let Some(at) = letters.iter().position(|letter| letter.value == twin) {
        letters[at].confidence = letters[0].confidence.min(1.0 - EITHER_WAY);
        letters[1..=at].rotate_right(1);
    }
}
