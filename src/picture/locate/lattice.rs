//! Finds spots of one height that stand in even rows and columns.

use std::ops::RangeInclusive;

use super::spots::{Spot, Spots};
use crate::picture::letters::cell_ink::CellInk;
use crate::picture::raster::frame::{Frame, Place, Point, Site, distance};
use crate::picture::raster::pixels::Picture;
use crate::picture::raster::plane::median;

/// The tilt or the bend, as a share of the pitch, that rounding can give a screenshot. More means a photo.
const MAX_DISTORTION: f32 = 0.015;
/// How steeply a row or a column may run off its axis, which is about nine degrees.
const MAX_SLOPE: f32 = 0.15;
/// Spots whose heights differ by less than this share are in one type size.
const HEIGHT_TOLERANCE: f32 = 0.12;
/// Letters on tiles lie far closer to their sites than [`SLACK`] allows, and chance matches do not.
const MAX_MEDIAN_ERROR: f32 = 0.3 * SLACK;
/// The distance from one letter to the next, as a multiple of a letter's height.
const PITCHES: RangeInclusive<f32> = 1.25..=6.0;
/// How far a letter may be from its place, as a share of the pitch.
const SLACK: f32 = 0.16;
const FEWEST_MEMBERS: usize = 7;
/// Growth stops here, well past the largest board.
const MOST_MEMBERS: usize = 150;

pub(crate) struct Lattice {
    pub frame: Frame,
    /// The height of a typical letter, in pixels.
    pub height: f32,
    /// The sites that have a spot.
    pub members: Vec<Site>,
    /// Whether most members have a similar spot halfway to the next.
    pub is_interleaved: bool,
    /// Whether its rows are level and even, as in a screenshot.
    pub is_flat: bool,
}

impl Lattice {
    /// Every lattice, from the largest. Tiles, values and icons make them too.
    pub fn find_all(spots: &Spots) -> Vec<Self> {
        let mut is_taken = vec![false; spots.0.len()];
        let mut lattices = Vec::new();
        // An unsteady spot may be a letter with a halo, which would set the height too large.
        let (steady, others): (Vec<_>, Vec<_>) =
            spots.0.iter().enumerate().partition(|(_, spot)| spot.is_steady);
        for (index, seed) in steady.into_iter().chain(others) {
            if is_taken[index] {
                continue;
            }
            let Some(lattice) = Self::grow(seed, spots) else { continue };
            for &site in &lattice.members {
                for (index, _) in matches(spots, &lattice.frame, site, lattice.height) {
                    is_taken[index] = true;
                }
            }
            lattices.push(lattice);
        }
        let size = |it: &Self| it.members.len() as f32 * it.frame.pitch() * it.height;
        lattices.sort_by(|a, b| size(b).total_cmp(&size(a)));
        lattices
    }

    /// Starts from a spot and the next one to its right and below, and spreads a ring at a time.
    fn grow(seed: &Spot, spots: &Spots) -> Option<Self> {
        let right = next_along(0, seed, spots)?;
        let below = next_along(1, seed, spots)?;
        let mut members = vec![([0, 0], seed), ([1, 0], right), ([0, 1], below)];
        let mut searched = 0;
        loop {
            let points = Vec::from_iter(members.iter().map(|&(site, spot)| (site, spot.centre)));
            let frame = Frame::fit_flat(&points);
            // A keyboard's and a text's cells are much taller than wide.
            if !frame.is_even(1.33, 0.1) {
                return None;
            }
            let height = median(members.iter().map(|(_, spot)| spot.height));
            if searched == members.len() || members.len() > MOST_MEMBERS {
                let errors = points.iter().map(|&(site, at)| distance(at, frame.centre(site)));
                let is_straight = median(errors) < MAX_MEDIAN_ERROR * frame.pitch();
                let members = Vec::from_iter(members.iter().map(|&(site, _)| site));
                let is_sound = is_straight
                    && members.len() >= FEWEST_MEMBERS
                    && PITCHES.contains(&(frame.pitch() / height));
                let is_interleaved = has_spots_between(spots, &frame, height, &members);
                if !is_sound {
                    return None;
                }
                let is_flat = is_flat(&frame, &points);
                return Some(Self { frame, height, members, is_interleaved, is_flat });
            }
            for &([col, row], _) in &points[searched..] {
                for site in (0..9).map(|step| [col + step % 3 - 1, row + step / 3 - 1]) {
                    if members.iter().any(|&(known, _)| known == site) {
                        continue;
                    }
                    let misfit = |spot: &Spot| {
                        distance(spot.centre, frame.centre(site)) + (spot.height - height).abs()
                    };
                    // Text beside the board would bend the lattice.
                    let best = matches(spots, &frame, site, height)
                        .filter(|(_, spot)| !spots.is_in_a_word(spot))
                        .min_by(|(_, a), (_, b)| misfit(a).total_cmp(&misfit(b)));
                    if let Some((_, spot)) = best {
                        members.push((site, spot));
                    }
                }
            }
            searched = points.len();
        }
    }

    /// What is written so many columns and rows from a site.
    pub fn face(&self, picture: &Picture, site: Site, place: Place) -> CellInk {
        let letter_height = self.frame.pitches().map(|pitch| self.height / pitch);
        CellInk::at(picture, &self.frame.near(site, place), letter_height)
    }

    /// Whether a site is within the box around the members.
    pub fn spans(&self, site: Site) -> bool {
        (0..2).all(|axis| self.span(axis).contains(&site[axis]))
    }

    pub fn is_square(&self) -> bool {
        self.span(0).count() == self.span(1).count()
    }

    fn span(&self, axis: usize) -> RangeInclusive<i32> {
        let along = self.members.iter().map(|site| site[axis]);
        along.clone().fold(0, i32::min)..=along.fold(0, i32::max)
    }
}

/// The nearest spot of the same height to the right (axis 0) or below (axis 1), unless it is as
/// near as the next letter of a word.
fn next_along<'a>(axis: usize, from: &Spot, spots: &'a Spots) -> Option<&'a Spot> {
    let reach = PITCHES.end() * from.height;
    let mut middle = from.centre;
    let mut extent = [0.15 * reach; 2];
    middle[axis] += reach / 2.0;
    extent[axis] = reach / 2.0;
    let ahead = |spot: &Spot| spot.centre[axis] - from.centre[axis];
    let is_in_line = |spot: &&Spot| {
        let aside = (spot.centre[1 - axis] - from.centre[1 - axis]).abs();
        spot.is_as_tall_as(from.height)
            && !spot.is_thin()
            && (spot.is_steady || !from.is_steady)
            && ahead(spot) > 0.5 * [from.width, from.height][axis]
            && aside < MAX_SLOPE * ahead(spot)
    };
    let in_line = spots.near(middle, extent[0], extent[1]).map(|(_, spot)| spot).filter(is_in_line);
    in_line
        .min_by(|a, b| ahead(a).total_cmp(&ahead(b)))
        .filter(|spot| PITCHES.contains(&(ahead(spot) / from.height)) && !spots.is_in_a_word(spot))
}

fn has_spots_between(spots: &Spots, frame: &Frame, height: f32, members: &[Site]) -> bool {
    let is_followed = |&&site: &&Site| {
        let mut between =
            spots.near(frame.beside(site, [0.5, 0.0]), 0.2 * frame.pitch(), 0.1 * height);
        between.any(|(_, spot)| {
            !spot.is_thin() && (spot.height / height - 1.0).abs() < HEIGHT_TOLERANCE
        })
    };
    2 * members.iter().filter(is_followed).count() > members.len()
}

fn matches<'a>(
    spots: &'a Spots,
    frame: &Frame,
    site: Site,
    height: f32,
) -> impl Iterator<Item = (usize, &'a Spot)> + use<'a> {
    let slack = SLACK * frame.pitch();
    spots.near(frame.centre(site), slack, slack).filter(move |(_, spot)| spot.is_as_tall_as(height))
}

/// A camera is never held quite level, or quite square to the board.
fn is_flat(frame: &Frame, points: &[(Site, Point)]) -> bool {
    let [[x1, y1], [x2, y2]] = frame.steps();
    let is_level = y1.abs() < MAX_DISTORTION * x1 && x2.abs() < MAX_DISTORTION * y2;
    let with_perspective = Frame::fit(points);
    let bend =
        |&(site, _): &(Site, Point)| distance(frame.centre(site), with_perspective.centre(site));
    is_level && median(points.iter().map(bend)) < MAX_DISTORTION * frame.pitch()
}
