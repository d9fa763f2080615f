//! Adds up the tiles on the used cells of [planes](super::planes), for a vector of paths.
//!
//! One multiplication adds up four cells. Let `a` to `d` be 1 for the cells that a path uses, and
//! `A` to `D` their points, each in a byte:
//!
//! ```text
//! [d c b a] × [A B C D] = [aA + bB + cC + dD, …, …, …]
//! ```
//!
//! Four such products, or *turns*, cover a plane. No byte carries into the next, because a plane is
//! only taken if all its points fit in one.

use bytemuck::Zeroable;

use super::formula::TileSums;
use super::lanes::{Eight, Lanes};
use super::packing::{MOST_PLANES, PLANE_CELLS};
use crate::model::grid::Grid;
use crate::model::rules::Rules;
use crate::model::tile::Bonus;

/// A plane's 16 cells are weighed in four turns, with a cell in each byte of a lane.
const TURNS: usize = 4;
/// For each byte of the weights, from the lowest, the cell that it has in the first turn.
const CELL_OF_BYTE: [usize; 4] = [12, 4, 8, 0];
/// The count of triple words shares a byte with that of double words.
const TRIPLES_SHIFT: u32 = 4;

/// What a bonus does. It is looked up, since the CPU would guess a test of it wrong.
struct Effect {
    letter_factor: u64,
    doubles: u32,
    triples: u32,
}

impl Effect {
    const fn of(bonus: Bonus) -> Self {
        let doubles = matches!(bonus, Bonus::DoubleWord) as u32;
        let triples = matches!(bonus, Bonus::TripleWord) as u32;
        Self { letter_factor: bonus.letter_factor(), doubles, triples }
    }
}

const NO_BONUS: usize = 4;
/// The effect of each bonus, in the order that [`Bonus`] declares them.
static EFFECTS: [Effect; NO_BONUS + 1] = [
    Effect::of(Bonus::DoubleLetter),
    Effect::of(Bonus::TripleLetter),
    Effect::of(Bonus::DoubleWord),
    Effect::of(Bonus::TripleWord),
    Effect { letter_factor: 1, doubles: 0, triples: 0 },
];

/// For each turn, four bytes for each grid.
type Turns = [Eight; TURNS];

#[derive(Zeroable)]
pub(super) struct Weights {
    points: [Turns; MOST_PLANES],
    word_bonuses: [Turns; MOST_PLANES],
}

impl Weights {
    /// Fills in one grid, and adds up all its tiles. Returns `None` if a plane has too many points.
    pub fn load(&mut self, slot: usize, grid: &Grid, rules: &Rules) -> Option<TileSums<u32>> {
        let values = rules.values(grid.language());
        let mut all = TileSums::default();
        for (plane, tiles) in grid.tiles().chunks(PLANE_CELLS).enumerate() {
            let mut points = [0; PLANE_CELLS];
            let mut bonuses = [0; PLANE_CELLS];
            let mut sum = 0;
            for (cell, tile) in tiles.iter().enumerate() {
                let effect = &EFFECTS[tile.bonus.map_or(NO_BONUS, |bonus| bonus as usize)];
                let tile_points = values.of(tile) * effect.letter_factor;
                points[cell] = tile_points as u8;
                bonuses[cell] = (effect.triples << TRIPLES_SHIFT | effect.doubles) as u8;
                sum += tile_points;
                all.doubles += effect.doubles;
                all.triples += effect.triples;
            }
            all.points += u32::from(u8::try_from(sum).ok()?);
            for turn in 0..TURNS {
                let pack = |bytes: &[u8; PLANE_CELLS]| {
                    u32::from_le_bytes(CELL_OF_BYTE.map(|cell| bytes[cell + turn]))
                };
                self.points[plane][turn][slot] = pack(&points);
                self.word_bonuses[plane][turn][slot] = pack(&bonuses);
            }
        }
        Some(all)
    }

    #[inline(always)]
    pub fn tally<L: Lanes>(
        &self,
        lanes: L,
        grid: L::Vector,
        cells: &[L::Vector],
    ) -> TileSums<L::Vector> {
        let mut points = lanes.splat(0);
        let mut bonuses = lanes.splat(0);
        for (plane, &cells) in cells.iter().enumerate() {
            // The low half of each byte has four used cells: 0 to 3, 8 to 11, 4 to 7 and 12 to 15.
            let used = lanes.shift_right(cells, 16);
            let used = lanes.or(used, lanes.shift_left(lanes.shift_right(used, 4), 16));
            points = lanes.add(points, weigh(lanes, &self.points[plane], grid, used));
            bonuses = lanes.add(bonuses, weigh(lanes, &self.word_bonuses[plane], grid, used));
        }
        let doubles = lanes.field(bonuses, 0, TRIPLES_SHIFT);
        TileSums { points, doubles, triples: lanes.shift_right(bonuses, TRIPLES_SHIFT) }
    }
}

#[inline(always)]
fn weigh<L: Lanes>(lanes: L, turns: &Turns, grid: L::Vector, used: L::Vector) -> L::Vector {
    let mut sums = lanes.splat(0);
    for (weights, turn) in turns.iter().zip(0..) {
        let is_used = lanes.and(lanes.shift_right(used, turn), lanes.splat(0x0101_0101));
        sums = lanes.add(sums, lanes.multiply(is_used, lanes.look_up_eight(weights, grid)));
    }
    lanes.shift_right(sums, 24)
}
