//! Builds the minimal automaton of a sorted list of words, a word at a time.
//!
//! This is the method of Daciuk, Mihov, Watson and Watson: once the list has moved past a prefix,
//! its node can no longer change, and it is merged with any equal node seen before.

use std::hash::BuildHasher;
use std::ops::Range;

use hashbrown::{DefaultHashBuilder, HashTable};

use crate::model::language::Letter;

pub(super) type NodeId = u32;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Arc {
    pub letter: Letter,
    pub target: NodeId,
}

pub(super) struct Node {
    pub ends_word: bool,
    /// How many words end here or below.
    pub word_count: u32,
    arcs: Range<u32>,
}

/// Nodes come after all the nodes that they lead to, so the root is last.
#[derive(Default)]
pub(super) struct Automaton {
    pub nodes: Vec<Node>,
    arcs: Vec<Arc>,
}

impl Automaton {
    pub fn arcs(&self, node: &Node) -> &[Arc] {
        &self.arcs[node.arcs.start as usize..node.arcs.end as usize]
    }

    fn contents(&self, id: NodeId) -> (bool, &[Arc]) {
        let node = &self.nodes[id as usize];
        (node.ends_word, self.arcs(node))
    }
}

/// A node on the path of the latest word, which may still gain arcs.
struct OpenNode {
    letter: Letter,
    ends_word: bool,
    /// Where its arcs start in the builder's `open_arcs`.
    first_arc: usize,
}

pub(super) struct AutomatonBuilder {
    automaton: Automaton,
    known: HashTable<NodeId>,
    hasher: DefaultHashBuilder,
    open: Vec<OpenNode>,
    open_arcs: Vec<Arc>,
}

impl AutomatonBuilder {
    pub fn new() -> Self {
        Self {
            automaton: Automaton::default(),
            known: HashTable::new(),
            hasher: DefaultHashBuilder::default(),
            open: Vec::new(),
            open_arcs: Vec::new(),
        }
    }

    /// Adds a word that sorts after all those added so far.
    pub fn add(&mut self, word: &[Letter]) {
        let shared = self.open.iter().zip(word).take_while(|(node, l)| node.letter == **l).count();
        self.close_down_to(shared);
        for (at, &letter) in word.iter().enumerate().skip(shared) {
            let ends_word = at + 1 == word.len();
            let first_arc = self.open_arcs.len();
            self.open.push(OpenNode { letter, ends_word, first_arc });
        }
    }

    pub fn finish(mut self) -> Automaton {
        self.close_down_to(0);
        // No other node has the root's words, so this adds it, as the last.
        self.intern(false, 0);
        self.automaton
    }

    fn close_down_to(&mut self, depth: usize) {
        while self.open.len() > depth
            && let Some(node) = self.open.pop()
        {
            let target = self.intern(node.ends_word, node.first_arc);
            self.open_arcs.truncate(node.first_arc);
            self.open_arcs.push(Arc { letter: node.letter, target });
        }
    }

    /// Finds or adds the node whose arcs are the open ones from `first_arc` on.
    fn intern(&mut self, ends_word: bool, first_arc: usize) -> NodeId {
        let Self { automaton, known, hasher, open_arcs, .. } = self;
        let arcs = &open_arcs[first_arc..];
        let hash = hasher.hash_one((ends_word, arcs));
        if let Some(&id) = known.find(hash, |&id| automaton.contents(id) == (ends_word, arcs)) {
            return id;
        }
        let below: u32 =
            arcs.iter().map(|arc| automaton.nodes[arc.target as usize].word_count).sum();
        let id = automaton.nodes.len() as NodeId;
        let start = automaton.arcs.len() as u32;
        automaton.arcs.extend_from_slice(arcs);
        let word_count = below + u32::from(ends_word);
        let arcs = start..automaton.arcs.len() as u32;
        automaton.nodes.push(Node { ends_word, word_count, arcs });
        known.insert_unique(hash, id, |&id| hasher.hash_one(automaton.contents(id)));
        id
    }
}
