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

    /// Public solvers have one function for the walk. `TUNED` goes further, with one for each cell.
    pub fn score<const TUNED: bool>(&mut self, board: &Board) -> u64 {
        self.boards_scored += 1;
        let mut walk = Walk::<TUNED> { board: *board, number: self.boards_scored, points: 0 };
        walk.go_on::<CELLS>(&self.root, 0);
        walk.points
    }
}

/// Repeats some code, with a constant for each cell in turn.
macro_rules! for_each_cell {
    ($name:ident, $code:expr) => {
        for_each_cell!($name, $code, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    };
    ($name:ident, $code:expr, $($cell:literal)*) => {$({
        const $name: usize = $cell;
        $code
    })*};
}

struct Walk<const TUNED: bool> {
    board: Board,
    number: u32,
    points: u64,
}

impl<const TUNED: bool> Walk<TUNED> {
    #[allow(clippy::needless_return, reason = "only the last copy could do without")]
    #[inline(never)]
    fn visit(&mut self, cell: usize, node: &Node, used: u32) {
        self.count(node);
        for_each_cell!(
            CELL,
            if cell == CELL {
                return self.go_on::<CELL>(node, used);
            }
        );
    }

    #[inline(never)]
    fn visit_known<const CELL: usize>(&mut self, node: &Node, used: u32) {
        self.count(node);
        self.go_on::<CELL>(node, used);
    }

    #[inline(always)]
    fn count(&mut self, node: &Node) {
        if node.points > 0 && node.scored_on.get() != self.number {
            node.scored_on.set(self.number);
            self.points += u64::from(node.points);
        }
    }

    /// Each cell's copy knows its neighbours, and needs no loop. `CELLS` is the start, which touches all.
    #[inline(always)]
    fn go_on<const CELL: usize>(&mut self, node: &Node, used: u32) {
        for_each_cell!(NEXT, {
            if const { touch(CELL, NEXT) }
                && used & 1 << NEXT == 0
                && let Some(Some(child)) = node.children.get(usize::from(self.board[NEXT]))
            {
                if TUNED {
                    self.visit_known::<NEXT>(child, used | 1 << NEXT);
                } else {
                    self.visit(NEXT, child, used | 1 << NEXT);
                }
            }
        });
    }
}

const fn touch(cell: usize, next: usize) -> bool {
    let rows_apart = (cell / SIDE).abs_diff(next / SIDE);
    let cols_apart = (cell % SIDE).abs_diff(next % SIDE);
    cell == CELLS || cell != next && rows_apart <= 1 && cols_apart <= 1
}
