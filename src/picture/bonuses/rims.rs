//! Finds the coloured rim that Ruzzle and Word Blitz give a tile with a bonus.

use crate::picture::locate::board::FoundBoard;
use crate::picture::raster::colour::Colour;
use crate::picture::raster::frame::Place;
use crate::picture::raster::pixels::Picture;
use crate::picture::raster::plane::Bounds;

const SIDES: [Place; 4] = [[-1.0, 0.0], [1.0, 0.0], [0.0, -1.0], [0.0, 1.0]];
/// A side is crossed from within the tile to the middle of the gap, in so many steps.
const FROM: f32 = 0.31;
const TO: f32 = 0.52;
const STEPS: usize = 14;
/// Each step is an average along the side's middle, which is clear of the badge and the value.
const POINTS: usize = 5;
const POINT_STEP: f32 = 0.07;

/// These are shares of the contrast between letters and tiles.
const PLAIN_RIM: f32 = 0.05;
const FAINT_RIM: f32 = 0.03;

#[derive(Clone, Copy)]
pub(crate) struct Rim {
    pub colour: Colour,
    /// Whether it goes round the tile. A faint one can bear out a badge, but proves nothing alone.
    pub is_plain: bool,
    /// Whether it is more than a shade of the tile.
    pub is_tinted: bool,
}

/// The colour on one side that is least like a blend of the tile and the gap.
#[derive(Clone, Copy)]
struct Streak {
    colour: Colour,
    strength: f32,
}

/// Each cell's rim, row by row.
pub(crate) fn find(picture: &Picture, board: &FoundBoard) -> Vec<Option<Rim>> {
    let mut streaks = vec![Vec::new(); board.cells.len()];
    for side in SIDES {
        let mut found = Vec::new();
        for cell in board.tiles() {
            let is_shown = board.shows(picture, cell, side.map(|part| part * 0.45));
            // A lit tile's glow spills over its neighbours.
            let is_in_a_glow = board.neighbour(cell, side).is_some_and(|other| board.is_lit(other));
            if is_shown && !is_in_a_glow {
                found.push((cell, streak(picture, board, cell, side)));
            }
        }
        // A shadow, a bevel or a border is on every tile.
        found.sort_by(|a, b| a.1.strength.total_cmp(&b.1.strength));
        let Some(&(_, usual)) = found.get(found.len() / 3) else { continue };
        for (cell, Streak { colour, strength }) in found {
            let unusual = colour.distance_from_blends(board.ground(cell), usual.colour);
            let strength = (strength - usual.strength).min(unusual) / board.contrast();
            streaks[cell].push(Streak { colour, strength });
        }
    }
    streaks.into_iter().map(|streaks| rim(streaks, board.tile())).collect()
}

fn streak(picture: &Picture, board: &FoundBoard, cell: usize, side: Place) -> Streak {
    let step = (TO - FROM) / STEPS as f32;
    let middle = side.map(|part| part * (FROM + TO) / 2.0);
    let is_upright = side[1] == 0.0;
    let mut across = Vec::new();
    if is_upright {
        let strip = board.strip(picture, cell, middle, [step, POINT_STEP], [STEPS, POINTS]);
        for x in 0..STEPS as i32 {
            across.push(Colour::mean(
                &strip.part(Bounds { left: x, right: x + 1, ..strip.bounds() }).values,
            ));
        }
    } else {
        let strip = board.strip(picture, cell, middle, [POINT_STEP, step], [POINTS, STEPS]);
        across.extend(strip.values.chunks(POINTS).map(Colour::mean));
    }
    if side[0] + side[1] < 0.0 {
        across.reverse();
    }
    let tile = board.ground(cell);
    let gap = across[STEPS - 2];
    let mut strongest = Streak { colour: tile, strength: 0.0 };
    for colour in across {
        let strength = colour.distance_from_blends(tile, gap);
        if strength > strongest.strength {
            strongest = Streak { colour, strength };
        }
    }
    strongest
}

fn rim(mut streaks: Vec<Streak>, tile: Colour) -> Option<Rim> {
    streaks.sort_by(|a, b| b.strength.total_cmp(&a.strength));
    let second = streaks.get(1)?;
    if second.strength < FAINT_RIM {
        return None;
    }
    let colour = second.colour;
    let agrees = |streak: &Streak| {
        streak.strength > PLAIN_RIM
            && streak.colour.is_tinted_beside(tile)
            && streak.colour.hue_distance(colour) < 30.0
    };
    // On one side, a rim may have the very colour of the background.
    let sides_needed = (streaks.len() - 1).max(2);
    streaks.retain(agrees);
    // The lower sides are in shadow.
    streaks.sort_by(|a, b| a.colour.brightness().total_cmp(&b.colour.brightness()));
    let colour = streaks.last().map_or(colour, |lightest| lightest.colour);
    Some(Rim {
        colour,
        is_plain: streaks.len() >= sides_needed,
        is_tinted: colour.is_tinted_beside(tile),
    })
}
