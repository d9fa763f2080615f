//! Tells whether a banned word passes through one cell, far sooner than a search of the whole grid.
//!
//! A GADDAG is a trie that holds each word once for each of its tiles: from that tile back to the
//! start, then a mark to turn round, and then on to the end. CAT is `C↩AT`, `AC↩T` and `TAC↩`.

use super::placement::{Board, Cells, Symbol};

const ROOT: u32 = 0;
/// No node has the root as its child, so that can stand for none.
const NONE: u32 = ROOT;

/// The places in a node. The child for each symbol comes after them.
const ENDS_WORD: usize = 0;
const TURN: usize = 1;
const FIRST_SYMBOL: usize = 2;

pub(super) struct Gaddag {
    /// The nodes, one after another. A node is known by where it starts.
    table: Vec<u32>,
    node_length: usize,
}

impl Gaddag {
    pub fn new(words: impl Iterator<Item = Vec<Symbol>>, symbol_count: usize) -> Self {
        let node_length = FIRST_SYMBOL + symbol_count;
        let mut gaddag = Self { table: vec![NONE; node_length], node_length };
        for word in words {
            let places =
                Vec::from_iter(word.iter().map(|&symbol| FIRST_SYMBOL + usize::from(symbol)));
            for split in 1..=word.len() {
                let (start, end) = places.split_at(split);
                let route = start.iter().rev().chain(&[TURN]).chain(end);
                let last = route.fold(ROOT, |node, &place| gaddag.add_child(node, place));
                gaddag.table[last as usize + ENDS_WORD] = 1;
            }
        }
        gaddag
    }

    fn add_child(&mut self, node: u32, place: usize) -> u32 {
        if self.get(node, place) == NONE {
            self.table[node as usize + place] = self.table.len() as u32;
            self.table.resize(self.table.len() + self.node_length, NONE);
        }
        self.get(node, place)
    }

    fn get(&self, node: u32, place: usize) -> u32 {
        self.table[node as usize + place]
    }

    pub fn has_word_through(&self, board: &Board, cell: usize) -> bool {
        self.step_onto(board, cell, ROOT, &mut Cells::new())
    }

    #[inline(always)]
    fn step_onto(&self, board: &Board, cell: usize, node: u32, path: &mut Cells) -> bool {
        let child = board.symbols[cell]
            .map_or(NONE, |symbol| self.get(node, FIRST_SYMBOL + usize::from(symbol)));
        if child == NONE || path.contains(&cell) {
            return false;
        }
        path.push(cell);
        let is_found = self.go_on(board, cell, child, path);
        path.pop();
        is_found
    }

    fn go_on(&self, board: &Board, cell: usize, node: u32, path: &mut Cells) -> bool {
        let turn = self.get(node, TURN);
        self.get(node, ENDS_WORD) != NONE
            || (turn != NONE && self.go_on(board, path[0], turn, path))
            || board.neighbours[cell].iter().any(|&next| self.step_onto(board, next, node, path))
    }
}
