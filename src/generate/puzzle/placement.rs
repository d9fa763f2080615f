//! Finds a path for one word among others, on which it makes no banned word.

use smallvec::SmallVec;

use super::gaddag::Gaddag;
use crate::model::grid::Size;
use crate::random::Random;

/// A search that backtracks this much has made a bad start, and a new one is quicker.
const STEPS_PER_TRY: u32 = 5_000;

/// A tile's place among the different tiles of a theme.
pub(super) type Symbol = u8;
pub(super) type Cells = SmallVec<[usize; 8]>;

/// A grid whose cells may be empty.
pub(super) struct Board {
    pub symbols: Vec<Option<Symbol>>,
    pub neighbours: Vec<Cells>,
}

impl Board {
    pub fn new(size: Size, has_diagonals: bool) -> Self {
        let around = |cell| size.neighbours(cell, has_diagonals).collect();
        Self {
            symbols: vec![None; size.cells()],
            neighbours: (0..size.cells()).map(around).collect(),
        }
    }

    pub fn empty_cells(&self) -> usize {
        self.symbols.iter().filter(|symbol| symbol.is_none()).count()
    }
}

pub(super) struct Placement<'a> {
    board: &'a mut Board,
    banned: &'a Gaddag,
    word: &'a [Symbol],
    /// For each tile of the word, how many of those after it are nowhere on the board.
    lacking_after: Vec<usize>,
    path: Vec<usize>,
    steps: u32,
    random: &'a mut Random,
}

impl<'a> Placement<'a> {
    pub fn new(
        board: &'a mut Board,
        banned: &'a Gaddag,
        word: &'a [Symbol],
        random: &'a mut Random,
    ) -> Self {
        let is_lacking = Vec::from_iter(word.iter().map(|&it| !board.symbols.contains(&Some(it))));
        let count_after = |at: usize| is_lacking[at + 1..].iter().filter(|&&lacks| lacks).count();
        let lacking_after = (0..word.len()).map(count_after).collect();
        Self { board, banned, word, lacking_after, path: Vec::new(), steps: 0, random }
    }

    /// Writes the word on the board and gives its cells, or else changes nothing. It fills no more
    /// than `room` empty cells.
    pub fn place(&mut self, room: usize) -> Option<Vec<usize>> {
        self.steps = 0;
        self.go_on((0..self.board.symbols.len()).collect(), room, None).then(|| self.path.clone())
    }

    /// Most paths end for lack of room. So the `latest` cell that was filled is checked for a
    /// banned word only when the path is complete, or about to fill another.
    fn go_on(&mut self, mut cells: Cells, room: usize, latest: Option<usize>) -> bool {
        let is_clean =
            |board: &Board| latest.is_none_or(|cell| !self.banned.has_word_through(board, cell));
        let Some(&symbol) = self.word.get(self.path.len()) else { return is_clean(self.board) };
        let Some(spare) = room.checked_sub(self.lacking_after[self.path.len()]) else {
            return false;
        };
        cells.retain(|&mut cell| match self.board.symbols[cell] {
            Some(there) => there == symbol && !self.path.contains(&cell),
            None => spare > 0,
        });
        let may_fill = cells.iter().any(|&cell| self.board.symbols[cell].is_none());
        if may_fill && !is_clean(self.board) {
            return false;
        }
        let unchecked = latest.filter(|_| !may_fill);
        self.random.shuffle(&mut cells);
        for cell in cells {
            self.steps += 1;
            if self.steps > STEPS_PER_TRY {
                return false;
            }
            let before = self.board.symbols[cell].replace(symbol);
            let around = Cells::from_slice(&self.board.neighbours[cell]);
            self.path.push(cell);
            let is_complete = match before {
                Some(_) => self.go_on(around, room, unchecked),
                None => self.go_on(around, room - 1, Some(cell)),
            };
            if is_complete {
                return true;
            }
            self.path.pop();
            self.board.symbols[cell] = before;
        }
        false
    }
}
