//! Tells whether a banned word passes through one cell, far sooner than a search of the whole grid.
//!
//! A GADDAG is a trie that holds each word once for each of its tiles: from that tile back to the
//! start, then a mark to turn round, and then on to the end. CAT is `C↩AT`, `AC↩T` and `TAC↩`.

use super::placement::{Board, Symbol};

const ROOT: usize = 0;

#[derive(Default)]
struct Node {
    /// The node for each symbol that can follow. Nearly all nodes have one or none.
    children: Vec<(Symbol, usize)>,
    turn: Option<usize>,
    ends_word: bool,
}

pub(super) struct Gaddag {
    nodes: Vec<Node>,
}

impl Gaddag {
    pub fn new(words: impl Iterator<Item = Vec<Symbol>>) -> Self {
        let mut gaddag = Self { nodes: vec![Node::default()] };
        for word in words {
            for split in 1..=word.len() {
                let (start, end) = word.split_at(split);
                let at_start = gaddag.add(ROOT, start.iter().rev());
                let turn = gaddag.nodes[at_start].turn.unwrap_or_else(|| gaddag.new_node());
                gaddag.nodes[at_start].turn = Some(turn);
                let at_end = gaddag.add(turn, end.iter());
                gaddag.nodes[at_end].ends_word = true;
            }
        }
        gaddag
    }

    fn add<'a>(&mut self, from: usize, symbols: impl Iterator<Item = &'a Symbol>) -> usize {
        symbols.fold(from, |node, &symbol| {
            self.child(node, symbol).unwrap_or_else(|| {
                let child = self.new_node();
                self.nodes[node].children.push((symbol, child));
                child
            })
        })
    }

    fn new_node(&mut self) -> usize {
        self.nodes.push(Node::default());
        self.nodes.len() - 1
    }

    fn child(&self, node: usize, symbol: Symbol) -> Option<usize> {
        let mut children = self.nodes[node].children.iter();
        children.find(|&&(own, _)| own == symbol).map(|&(_, child)| child)
    }

    pub fn has_word_through(&self, board: &Board, cell: usize) -> bool {
        self.step_onto(board, cell, ROOT, &mut Vec::new())
    }

    fn step_onto(&self, board: &Board, cell: usize, node: usize, path: &mut Vec<usize>) -> bool {
        let child = board.symbols[cell].and_then(|symbol| self.child(node, symbol));
        let Some(child) = child.filter(|_| !path.contains(&cell)) else { return false };
        path.push(cell);
        let is_found = self.go_on(board, cell, child, path);
        path.pop();
        is_found
    }

    fn go_on(&self, board: &Board, cell: usize, node: usize, path: &mut Vec<usize>) -> bool {
        let Node { turn, ends_word, .. } = self.nodes[node];
        ends_word
            || turn.is_some_and(|turn| self.go_on(board, path[0], turn, path))
            || board.neighbours[cell].iter().any(|&next| self.step_onto(board, next, node, path))
    }
}
