//! Finds spots that stand in rough rows and columns: dice that lie askew, small letters of uneven
//! heights, a board seen at any angle.

use std::ops::RangeInclusive;

use super::extent::SIDES;
use super::spots::{Spot, Spots};
use crate::picture::raster::frame::{Frame, Place, Point, Site, distance};
use crate::picture::raster::plane::median;

/// Rows and columns meet at 55 degrees or more, so that a diagonal is not taken for either.
const MIN_AXIS_SINE: f32 = 0.82;
/// Perspective makes one step longer than the other, but twice as long would skip a cell.
const MAX_STEP_RATIO: f32 = 1.9;
/// The distance from one letter to the next, as a multiple of a letter's size.
const PITCHES: RangeInclusive<f32> = 1.55..=6.0;
/// The sizes that a letter may have, as a multiple of the typical one.
const SIZES: RangeInclusive<f32> = 0.62..=1.7;
/// How far a letter may be from its place, as a share of the pitch.
const SLACK: f32 = 0.27;
const FEWEST_MEMBERS: usize = 7;
/// The largest board, and a row of something else that is in line with it.
const MOST_MEMBERS: usize = *SIDES.end() * (*SIDES.end() + 1);

pub(crate) struct LooseLattice {
    pub frame: Frame,
    /// The longer side of a typical letter, as a share of the pitch.
    pub letter_size: f32,
    /// Whether the letters are darker than their ground.
    pub is_dark: bool,
    pub members: Vec<(Site, Spot)>,
}

impl LooseLattice {
    /// Every lattice, from the likeliest board. Its rows are those that are nearest to level.
    pub fn find_all(spots: &Spots) -> Vec<Self> {
        let mut lattices = Vec::new();
        for is_dark in [true, false] {
            let spots = spots.distinct(is_dark);
            let mut uses = vec![0; spots.0.len()];
            for (index, seed) in spots.0.iter().enumerate() {
                // One start may go astray, so each spot gets a second chance.
                if uses[index] >= 2 || !seed.is_steady {
                    continue;
                }
                let Some(lattice) = Self::grow(seed, &spots) else { continue };
                for (_, member) in &lattice.members {
                    for (index, _) in spots.near(member.centre, 0.0, 0.0) {
                        uses[index] += 1;
                    }
                }
                if lattice.members.len() <= MOST_MEMBERS {
                    let lattice = lattice.levelled();
                    if !lattice.skips_letters(&spots) {
                        lattices.push(lattice);
                    }
                }
            }
        }
        lattices.sort_by(|a, b| b.quality().total_cmp(&a.quality()));
        lattices
    }

    fn new(members: Vec<(Site, Spot)>) -> Self {
        let points = Vec::from_iter(members.iter().map(|&(site, spot)| (site, spot.centre)));
        let frame = Frame::fit(&points);
        let letter_size = median(members.iter().map(|(site, spot)| size_of(spot, &frame, *site)));
        Self { frame, letter_size, is_dark: members[0].1.is_dark, members }
    }

    /// Starts from a spot and its neighbours in two directions. The best match joins first, since
    /// each one improves the guess for the next.
    fn grow(seed: &Spot, spots: &Spots) -> Option<Self> {
        let [right, below] = neighbours(seed, spots)?;
        let mut lattice = Self::new(vec![([0, 0], *seed), ([1, 0], right), ([0, 1], below)]);
        while lattice.members.len() <= MOST_MEMBERS {
            let mut matches = Vec::new();
            for site in lattice.frontier() {
                if let Some((misfit, spot)) = lattice.best_match(site, spots) {
                    matches.push((misfit, (site, spot)));
                }
            }
            if matches.is_empty() {
                break;
            }
            matches.sort_by(|a, b| a.0.total_cmp(&b.0));
            matches.truncate(lattice.members.len() / 3);
            lattice.members.extend(matches.iter().map(|&(_, member)| member));
            lattice = Self::new(lattice.members).squared();
        }
        if lattice.is_sound() { Some(lattice) } else { None }
    }

    fn is_sound(&self) -> bool {
        self.members.len() >= FEWEST_MEMBERS
            && self.frame.is_even(MAX_STEP_RATIO, 0.55)
            && PITCHES.contains(&self.letter_size.recip())
            && self.untidiness() < 0.5 * SLACK
    }

    /// The empty sites that touch two members or more.
    fn frontier(&self) -> Vec<Site> {
        let mut touched = Vec::new();
        for &([col, row], _) in &self.members {
            for step in 0..9 {
                touched.push([col + step % 3 - 1, row + step / 3 - 1]);
            }
        }
        touched.sort_by_key(|&site| site);
        let mut frontier = Vec::new();
        for same in touched.chunk_by(Site::eq) {
            if same.len() >= 2 && self.offset(same[0]).is_none() {
                frontier.push(same[0]);
            }
        }
        frontier
    }

    fn best_match(&self, site: Site, spots: &Spots) -> Option<(f32, Spot)> {
        let near = self.frame.near(site, [0.0; 2]);
        let [across, down] = near.pitches();
        let reach = 1.5 * SLACK * across.max(down);
        // A faint spot may fill a gap, but must not lead the lattice out over a speckled table.
        let is_in_line =
            |axis: usize| self.members.iter().any(|(known, _)| known[axis] == site[axis]);
        let is_a_gap = is_in_line(0) && is_in_line(1);
        let mut best: Option<(f32, Spot)> = None;
        for (_, spot) in spots.near(near.centre([0, 0]), reach, reach) {
            let stray = distance(near.place_of(spot.centre, [0, 0]), [0.0; 2]);
            let size = size_of(spot, &near, [0, 0]) / self.letter_size;
            if !(stray < SLACK && SIZES.contains(&size) && (spot.is_steady || is_a_gap)) {
                continue;
            }
            let faintness = if spot.is_steady { 0.0 } else { 0.1 };
            let misfit = stray + 0.3 * size.ln().abs() + faintness;
            if best.is_none_or(|(other, _)| misfit < other) {
                best = Some((misfit, *spot));
            }
        }
        best
    }

    /// A start beside a missing letter takes a diagonal for a row or a column. This shears that away.
    fn squared(mut self) -> Self {
        let steps = self.frame.steps();
        let pitches = self.frame.pitches();
        let shorter = usize::from(pitches[1] < pitches[0]);
        let overlap = steps[0][0] * steps[1][0] + steps[0][1] * steps[1][1];
        // A board seen at an angle leans too, so it takes more than half a step.
        let shear = (overlap / pitches[shorter].powi(2) / 1.2).round().clamp(-2.0, 2.0) as i32;
        if shear == 0 {
            return self;
        }
        for (site, _) in &mut self.members {
            site[shorter] += shear * site[1 - shorter];
        }
        Self::new(self.members)
    }

    /// Every other key of a keyboard makes a lattice, and so do some of the letters of a text.
    fn skips_letters(&self, spots: &Spots) -> bool {
        let size = median(self.members.iter().map(|(_, spot)| spot.size()));
        let mut skipped = 0;
        for &(site, _) in &self.members {
            let near = self.frame.near(site, [0.0; 2]);
            let [across, down] = near.pitches();
            let reach = 0.7 * across.max(down);
            for (_, spot) in spots.near(near.centre([0, 0]), reach, reach) {
                let [right, down] = near.place_of(spot.centre, [0, 0]).map(f32::abs);
                // Above and below, a camera at an angle sees the letters on the sides of dice.
                let is_between = (SLACK..0.55).contains(&right) && down < SLACK;
                // Beside it, they are only slivers.
                let is_whole = spot.width.min(spot.height) > 0.5 * size && spot.size() < 1.5 * size;
                if spot.is_steady && is_between && is_whole {
                    skipped += 1;
                    break;
                }
            }
        }
        3 * skipped > self.members.len()
    }

    /// How far a member's letter is from its place.
    pub fn offset(&self, site: Site) -> Option<Place> {
        let (_, spot) = self.members.iter().find(|(known, _)| *known == site)?;
        Some(self.frame.place_of(spot.centre, site))
    }

    /// How far a typical member lies from its site, as a share of the pitch.
    fn untidiness(&self) -> f32 {
        let offsets =
            self.members.iter().map(|&(site, spot)| self.frame.place_of(spot.centre, site));
        median(offsets.map(|offset| distance(offset, [0.0; 2])))
    }

    /// A board is full, tidy and large. A texture is seldom all three.
    fn quality(&self) -> f32 {
        let has = |site: &Site| self.members.iter().any(|(known, _)| known == site);
        let mut squares = 0;
        for &([col, row], _) in &self.members {
            let corners = [[col + 1, row], [col, row + 1], [col + 1, row + 1]];
            squares += u8::from(corners.iter().all(has));
        }
        let letter_pixels = self.letter_size * self.frame.pitch();
        (1.0 + f32::from(squares)) * letter_pixels * (SLACK - self.untidiness())
    }

    /// The frame that fits only some members. Whatever else was in line with them has bent the lattice's own.
    pub fn frame_through(&self, sites: &[Site]) -> Frame {
        let mut members = self.members.clone();
        members.retain(|(site, _)| sites.contains(site));
        if members.len() < FEWEST_MEMBERS {
            return self.frame;
        }
        let closer = Self::new(members);
        if closer.is_sound() { closer.frame } else { self.frame }
    }

    /// With the rows that the columns were. What lay a quarter turn clockwise is then upright.
    pub fn turned(&self) -> Self {
        Self::new(self.members.iter().map(|&([col, row], spot)| ([row, -col], spot)).collect())
    }

    fn levelled(mut self) -> Self {
        for _ in 0..3 {
            let [[x1, y1], [x2, y2]] = self.frame.steps();
            // This is a row's direction, with the columns' evidence added.
            if x1 + y2 >= (y1 - x2).abs() {
                break;
            }
            self = self.turned();
        }
        self
    }
}

/// The nearest spot of a like size, and the nearest that is about a quarter turn clockwise of it.
fn neighbours(seed: &Spot, spots: &Spots) -> Option<[Spot; 2]> {
    let reach = PITCHES.end() * seed.size();
    let towards =
        |spot: &Spot| -> Point { [0, 1].map(|axis| spot.centre[axis] - seed.centre[axis]) };
    let away = |spot: &Spot| distance(spot.centre, seed.centre);
    let mut alike = Vec::new();
    for (_, spot) in spots.near(seed.centre, reach, reach) {
        if spot.is_steady
            && (0.7..1.43).contains(&(spot.size() / seed.size()))
            && away(spot) > 0.5 * seed.size()
        {
            alike.push(*spot);
        }
    }
    let first = *alike.iter().min_by(|a, b| away(a).total_cmp(&away(b)))?;
    // It is a letter of a word.
    if away(&first) < 0.8 * PITCHES.start() * seed.size() {
        return None;
    }
    let [x1, y1] = towards(&first);
    let sine = |spot: &Spot| {
        let [x2, y2] = towards(spot);
        (x1 * y2 - y1 * x2) / (away(&first) * away(spot))
    };
    alike.retain(|spot| {
        sine(spot).abs() > MIN_AXIS_SINE && away(spot) < MAX_STEP_RATIO * away(&first)
    });
    let second = *alike.iter().min_by(|a, b| away(a).total_cmp(&away(b)))?;
    if sine(&second) > 0.0 { Some([first, second]) } else { Some([second, first]) }
}

/// A spot's longer side, as a share of the pitch at a site.
fn size_of(spot: &Spot, frame: &Frame, site: Site) -> f32 {
    let [across, down] = frame.near(site, [0.0; 2]).steps();
    // A turned cell's box is wider than the cell. A letter is rounder, so its box grows by less.
    let extent = |axis: usize| {
        let as_square = across[axis].abs() + down[axis].abs();
        let as_circle = across[axis].hypot(down[axis]);
        (as_square + 2.0 * as_circle) / 3.0
    };
    (spot.width / extent(0)).max(spot.height / extent(1))
}
