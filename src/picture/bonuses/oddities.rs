//! Finds the tiles that differ from the others where a bonus would show, though none was read there.

use super::corners::Corners;
use super::signs::BonusSigns;
use crate::model::rules::look::Corner;
use crate::picture::locate::board::FoundBoard;
use crate::picture::raster::frame::Place;
use crate::picture::raster::plane::median;

/// Where games put a badge, so that it sticks out of its tile.
const BADGE_PLACES: [(Corner, Place); 2] =
    [(Corner::TopLeft, [-0.42, -0.42]), (Corner::TopRight, [0.42, -0.42])];
const RIM_PLACES: [Place; 4] = [[-0.4, 0.0], [0.4, 0.0], [0.0, -0.4], [0.0, 0.4]];
/// A difference counts from this share of the letters' contrast.
const LEAST_DIFFERENCE: f32 = 0.16;
/// It must also be this many times the usual one, which is large in a photo.
const TIMES_USUAL: f32 = 3.0;

pub(super) fn unexplained(
    board: &FoundBoard,
    corners: &Corners,
    signs: &[BonusSigns],
    numbers: Option<Corner>,
) -> Vec<usize> {
    let plain = Vec::from_iter(board.tiles().filter(|&cell| !signs[cell].has_a_badge()));
    let has_badges = plain.len() < board.tiles().count();
    let odd_at = |place: Place| {
        let usual = median(plain.iter().map(|&cell| corners.difference(cell, place)));
        move |cell| corners.difference(cell, place) > LEAST_DIFFERENCE.max(TIMES_USUAL * usual)
    };
    let sides = RIM_PLACES.map(odd_at);
    let places = BADGE_PLACES.into_iter().filter(|&(corner, _)| Some(corner) != numbers);
    let places = Vec::from_iter(places.map(|(_, place)| (place, odd_at(place))));

    let is_unexplained = |&cell: &usize| {
        // A swipe may paint over a badge. In grey, it only shades the tile.
        if signs[cell].is_lit || !board.ground(cell).is_like(board.tile()) {
            return has_badges;
        }
        let has_odd_rim = sides.iter().filter(|is_odd| is_odd(cell)).count() >= sides.len() - 1;
        let has_odd_corner = places.iter().any(|([x, _], is_odd)| {
            // A neighbour's badge, or its glow in a swipe, may reach this far.
            let beside = [[x.signum(), 0.0], [x.signum(), -1.0], [0.0, -1.0]];
            let mut beside = beside.into_iter().filter_map(|step| board.neighbour(cell, step));
            let is_reached = *x > 0.0
                && board.neighbour(cell, [1.0, 0.0]).is_some_and(|it| signs[it].has_a_badge());
            is_odd(cell) && !is_reached && !beside.any(|other| signs[other].is_lit)
        });
        has_odd_rim || (has_badges && (has_odd_corner || signs[cell].has_a_plain_rim()))
    };
    plain.iter().copied().filter(is_unexplained).collect()
}
