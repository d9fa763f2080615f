//! The solver to beat: a depth-first walk of a trie that has a pointer for each letter. The fastest
//! public Boggle solvers work so. It scores a 4x4 grid, on which Q stands for QU.

use std::cell::Cell;

use ruzzle::Rules;

const SIDE: usize = 4;
pub const CELLS: usize = SIDE * SIDE;

/// Letters from A to Z, as 0 to 25.
pub type Board = [u8; CELLS];

#[derive(Default)]
struct Node {
    children: [Option<Box<Node>>; 26],
    /// It is 0 if no word that counts ends here.
    points: u32,
    /// The last board that scored this word, so that nothing needs clearing between boards.
    scored_on: Cell<u32>,
}

pub struct PointerTrie {
    root: Node,
    boards_scored: u32,
}

impl PointerTrie {
    pub fn new(words: impl Iterator<Item = String>, rules: &Rules) -> Self {
        let mut root = Node::default();
        let can_be_spelled = |word: &String| !word.replace("QU", "").contains('Q');
        for word in words.filter(|word| word.len() >= rules.min_length()).filter(can_be_spelled) {
            let mut node = &mut root;
            for letter in word.replace("QU", "Q").bytes() {
                node = node.children[usize::from(letter - b'A')].get_or_insert_default();
            }
            node.points = rules.length_points(word.len()) as u32;
        }
        Self { root, boards_scored: 0 }
    }

    pub fn score(&mut self, board: &Board) -> u64 {
        self.boards_scored += 1;
        let mut walk = Walk { board: *board, number: self.boards_scored, points: 0 };
        walk.visit::<CELLS>(&self.root, 0);
        walk.points
    }
}

struct Walk {
    board: Board,
    number: u32,
    points: u64,
}

impl Walk {
    /// There is a copy for each cell, which knows its neighbours and so needs no loop. The copy
    /// for `CELLS` is the start, which touches them all.
    #[inline(never)]
    fn visit<const CELL: usize>(&mut self, node: &Node, used: u32) {
        if node.points > 0 && node.scored_on.get() != self.number {
            node.scored_on.set(self.number);
            self.points += u64::from(node.points);
        }
        macro_rules! try_cells {
            ($($next:literal)*) => {$(
                if const { touch(CELL, $next) }
                    && used & 1 << $next == 0
                    && let Some(Some(child)) = node.children.get(usize::from(self.board[$next]))
                {
                    self.visit::<$next>(child, used | 1 << $next);
                }
            )*};
        }
        try_cells!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
    }
}

const fn touch(cell: usize, next: usize) -> bool {
    let rows_apart = (cell / SIDE).abs_diff(next / SIDE);
    let cols_apart = (cell % SIDE).abs_diff(next % SIDE);
    cell == CELLS || cell != next && rows_apart <= 1 && cols_apart <= 1
}
