//! A grid laid out for the textbook searches: each cell's tile, and where a path can go from it.
//!
//! A *turn* is one of the eight directions, numbered clockwise from the north.

use super::path::{Path, bit};
use crate::dictionary::table::set_bits;
use crate::model::grid::Grid;
use crate::model::language::Letter;
use crate::model::tile::Tile;
use crate::search::cells::CellId;

/// The turn to each cell of a 3x3 block from its middle, row by row.
const TURNS_IN_BLOCK: [usize; 9] = [7, 0, 1, 6, 8, 2, 5, 4, 3];

/// For each set of the cells of such a block, a bit for the turn to each.
static TURNS_OF_CELLS: [u8; 512] = {
    let mut table = [0; 512];
    let mut cells = 1_usize;
    while cells < table.len() {
        let turn = TURNS_IN_BLOCK[cells.trailing_zeros() as usize];
        table[cells] = table[cells & (cells - 1)] | (1_u16 << turn) as u8;
        cells += 1;
    }
    table
};

pub(super) struct Square {
    pub tile: Tile,
    /// The letters that the tile can start with, a bit for each.
    pub first_letters: u64,
    /// A bit for each turn that a path can take from here.
    pub turns: u8,
    /// The cell that each of those leads to.
    pub around: [CellId; 8],
    /// The first letter of each of those cells.
    pub letters_around: [Letter; 8],
}

pub(super) struct CellGraph {
    squares: Vec<Square>,
    cols: u32,
    /// Whether each tile is one known letter, as on most grids.
    pub is_plain: bool,
}

impl CellGraph {
    pub fn new(grid: &Grid) -> Self {
        let size = grid.size();
        let tiles = grid.tiles();
        let mut squares = Vec::with_capacity(tiles.len());
        for (cell, &tile) in tiles.iter().enumerate() {
            let first_letters = tile.first_letters();
            let mut square =
                Square { tile, first_letters, turns: 0, around: [0; 8], letters_around: [0; 8] };
            let from = size.position(cell);
            for next in grid.neighbours(cell) {
                let to = size.position(next);
                let turn =
                    TURNS_IN_BLOCK[3 * (to.row() + 1 - from.row()) + to.col() + 1 - from.col()];
                square.turns |= 1 << turn;
                square.around[turn] = next as CellId;
                square.letters_around[turn] = tiles[next].letters()[0];
            }
            squares.push(square);
        }
        let is_plain =
            tiles.iter().all(|tile| tile.is_hole() || (tile.len() == 1 && !tile.has_choices()));
        Self { squares, cols: size.cols() as u32, is_plain }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.squares[..])
    }

    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    #[inline]
    pub fn square(&self, cell: CellId) -> &Square {
        &self.squares[usize::from(cell)]
    }

    #[inline]
    pub fn cells(&self, path: &Path) -> impl Iterator<Item = CellId> {
        let mut cell = path.first();
        (0..path.depth()).map(move |place| {
            if place > 0 {
                cell = self.square(cell).around[path.turn(place - 1)];
            }
            cell
        })
    }

    #[inline]
    pub fn passes(&self, path: &Path, cell: CellId) -> bool {
        let may_pass = path.used & bit(cell) != 0;
        may_pass && (self.has_a_bit_for_each_cell() || self.cells(path).any(|used| used == cell))
    }

    /// A bit for each turn that leads to a cell which is not on the path.
    #[inline(always)]
    pub fn free_turns(&self, path: Path) -> u8 {
        // The cells around the last are three runs of three bits, a row apart.
        let left = u32::from(path.last()).wrapping_sub(1);
        let run = |start: u32| (path.used.rotate_right(start) & 7) as usize;
        let block = run(left.wrapping_sub(self.cols))
            | run(left) << 3
            | run(left.wrapping_add(self.cols)) << 6;
        let turns = self.square(path.last()).turns;
        let mut taken = TURNS_OF_CELLS[block] & turns;
        if !self.has_a_bit_for_each_cell() {
            taken = self.really_taken(path, taken);
        }
        turns & !taken
    }

    #[cold]
    fn really_taken(&self, path: Path, turns: u8) -> u8 {
        let mut taken = 0;
        for turn in set_bits(turns.into()) {
            taken |= u8::from(self.passes(&path, self.square(path.last()).around[turn])) << turn;
        }
        taken
    }

    /// A bit for each turn from `cell` that may lead to a tile which starts with one of these letters.
    #[inline(always)]
    pub fn turns_to(&self, cell: CellId, letters: u64) -> u8 {
        let square = self.square(cell);
        if !self.is_plain {
            return square.turns;
        }
        // Which of them do cannot be predicted, so this has no branch.
        let mut turns = 0;
        for &letter in square.letters_around.iter().rev() {
            turns = turns << 1 | (letters.wrapping_shr(letter.into()) & 1) as u8;
        }
        turns & square.turns
    }

    #[inline]
    fn has_a_bit_for_each_cell(&self) -> bool {
        self.squares.len() <= 64
    }
}
