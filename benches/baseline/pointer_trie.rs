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
    neighbours: [Vec<usize>; CELLS],
    boards_scored: u32,
}

impl PointerTrie {
    pub fn new(words: impl Iterator<Item = String>, rules: &Rules) -> Self {
        let mut root = Node::default();
        let can_be_spelled = |word: &String| !word.replace("QU", "").contains('Q');
        for word in words.filter(|word| word.len() >= rules.min_length()).filter(can_be_spelled) {
            let end = word.replace("QU", "Q").bytes().fold(&mut root, |node, letter| {
                node.children[usize::from(letter - b'A')].get_or_insert_default()
            });
            end.points = rules.length_points(word.len()) as u32;
        }
        let touch = |a: usize, b: usize| {
            a != b && (a / SIDE).abs_diff(b / SIDE) <= 1 && (a % SIDE).abs_diff(b % SIDE) <= 1
        };
        let neighbours =
            std::array::from_fn(|cell| (0..CELLS).filter(|&next| touch(cell, next)).collect());
        Self { root, neighbours, boards_scored: 0 }
    }

    pub fn score(&mut self, board: &Board) -> u64 {
        self.boards_scored += 1;
        let from = |cell: usize| {
            let node = self.root.children[usize::from(board[cell])].as_deref()?;
            Some(u64::from(self.walk(board, node, cell, 1 << cell)))
        };
        (0..CELLS).filter_map(from).sum()
    }

    fn walk(&self, board: &Board, node: &Node, cell: usize, used: u32) -> u32 {
        let mut points = 0;
        if node.points > 0 && node.scored_on.replace(self.boards_scored) != self.boards_scored {
            points = node.points;
        }
        for &next in &self.neighbours[cell] {
            if used & 1 << next == 0
                && let Some(child) = &node.children[usize::from(board[next % CELLS])]
            {
                points += self.walk(board, child, next, used | 1 << next);
            }
        }
        points
    }
}
