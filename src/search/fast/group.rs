//! Grids of one size, laid out as the small tables that the sweep looks things up in.

use super::lanes::Lanes;
use super::packing::{GRIDS, MORE_LETTERS, MOST_CELLS, MOST_PLANES, PLANE_CELLS, PlaneLetters};
use super::scores::Scores;
use crate::dictionary::table::NO_LETTER;
use crate::grid::{Grid, Size};
use crate::rules::Rules;

const PLANE_QUADS: usize = size_of::<PlaneLetters>() / 4;

pub(super) struct Group {
    size: Option<Size>,
    /// For each plane and each cell, the cell's neighbours in that plane.
    pub neighbours: [[u32; MOST_CELLS]; MOST_PLANES],
    /// The bytes of a [`PlaneLetters`] for each plane, in *quads* of four, the first lowest.
    pub letters: [[u32; PLANE_QUADS]; MOST_PLANES],
    pub scores: Scores,
}

impl Group {
    pub fn new() -> Self {
        Self {
            size: None,
            neighbours: [[0; MOST_CELLS]; MOST_PLANES],
            letters: [[u32::from_le_bytes([NO_LETTER; 4]); PLANE_QUADS]; MOST_PLANES],
            scores: Scores::default(),
        }
    }

    /// Loads grids up to the first that the sweep cannot take, and returns their number.
    pub fn load(&mut self, grids: &[Grid], rules: &Rules) -> usize {
        if self.size != Some(grids[0].size()) {
            self.resize(grids[0].size());
        }
        grids
            .iter()
            .enumerate()
            .take_while(|&(slot, grid)| self.load_grid(slot, grid, rules))
            .count()
    }

    #[inline(always)]
    pub fn plane_letters(&self, plane: usize) -> PlaneLetters {
        bytemuck::cast(self.letters[plane].map(u32::to_le))
    }

    /// In the low byte, the letter on each lane's cell in that lane's grid.
    ///
    /// This is `letters[plane][grid][cell % 16]`. A vector can only look up whole 32-bit lanes, so
    /// it works out that byte's number, looks up the quad that holds it, and shifts the byte down.
    #[inline(always)]
    pub fn letter<L: Lanes, const PLANES: usize>(
        &self,
        lanes: L,
        grid: L::Vector,
        cell: L::Vector,
    ) -> L::Vector {
        let in_plane =
            if PLANES == 1 { cell } else { lanes.and(cell, lanes.splat(PLANE_CELLS as u32 - 1)) };
        // The cells before this plane, times the grids.
        let plane_start = lanes.shift_left(lanes.sub(cell, in_plane), GRIDS.ilog2());
        let byte = lanes
            .add(plane_start, lanes.add(lanes.shift_left(grid, PLANE_CELLS.ilog2()), in_plane));
        let quad = lanes.look_up(self.letters[..PLANES].as_flattened(), lanes.shift_right(byte, 2));
        // By 8 × (cell % 4) bits.
        lanes.shift_right_each(quad, lanes.and(lanes.shift_left(cell, 3), lanes.splat(24)))
    }

    fn resize(&mut self, size: Size) {
        *self = Self { size: Some(size), ..Self::new() };
        for cell in 0..size.cells() {
            for next in size.neighbours(cell) {
                self.neighbours[next / PLANE_CELLS][cell] |= 1 << (next % PLANE_CELLS);
            }
        }
    }

    fn load_grid(&mut self, slot: usize, grid: &Grid, rules: &Rules) -> bool {
        let mut has_blank = false;
        for (plane, tiles) in self.letters.iter_mut().zip(grid.tiles().chunks(PLANE_CELLS)) {
            let mut letters = [NO_LETTER; PLANE_CELLS];
            for (letter, tile) in letters.iter_mut().zip(tiles) {
                has_blank |= tile.is_blank() || tile.kind != crate::tile::Kind::Plain;
                *letter = match tile.len() {
                    0 => NO_LETTER,
                    1 => tile.letters()[0],
                    _ => tile.letters()[0] | MORE_LETTERS,
                };
            }
            plane.as_chunks_mut::<4>().0[slot] =
                bytemuck::cast::<_, [u32; 4]>(letters).map(u32::from_le);
        }
        !has_blank && self.scores.load(slot, grid, rules)
    }
}
