//! The words, grouped by their *pattern*: the bucket of each of their tiles in turn.
//!
//! In a class, a path fits either every word of a pattern or none. So the search for paths walks a
//! small trie of patterns, and never the dictionary. Each path then gives its terms a block at a time.

use std::collections::HashMap;

use super::MOST_CELLS;
use super::alphabet::{Alphabet, MOST_BUCKETS, Symbol};
use super::class::{Class, Levels};

/// The words in a block. The compiler turns a loop over them into vector instructions.
pub(super) const BLOCK: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Word {
    pub all_symbols: [Symbol; MOST_CELLS],
    pub tile_count: u8,
    pub points: u32,
}

impl Word {
    pub fn symbols(&self) -> &[Symbol] {
        &self.all_symbols[..self.tile_count.into()]
    }
}

#[derive(Clone, Default)]
struct Node {
    /// The node for each bucket that can follow, or 0.
    children: [u32; MOST_BUCKETS],
    word_count: usize,
    first_block: usize,
    first_column: usize,
}

pub(super) struct Patterns {
    nodes: Vec<Node>,
    /// Each block has a column for each tile of its pattern.
    columns: Vec<[Symbol; BLOCK]>,
    /// A word's *tag* gives its points, and tells it from the other words that have the same tiles.
    tags: Vec<[u32; BLOCK]>,
    pub points_of_tag: Vec<u32>,
}

/// Some words of one pattern.
pub(super) struct Block<'a> {
    pub columns: &'a [[Symbol; BLOCK]],
    pub tags: &'a [u32; BLOCK],
    pub word_count: usize,
}

impl Patterns {
    pub fn new(words: &[Word], alphabet: &Alphabet) -> Self {
        let (tags, points_of_tag) = tag(words);
        let nodes = vec![Node::default()];
        let mut patterns = Self { nodes, columns: Vec::new(), tags: Vec::new(), points_of_tag };
        let node_of_word =
            Vec::from_iter(words.iter().map(|word| patterns.node_of(word, alphabet)));
        let mut order = Vec::from_iter(0..words.len());
        order.sort_by_key(|&word| node_of_word[word]);
        for group in order.chunk_by(|&a, &b| node_of_word[a] == node_of_word[b]) {
            let node = &mut patterns.nodes[node_of_word[group[0]]];
            node.word_count = group.len();
            node.first_block = patterns.tags.len();
            node.first_column = patterns.columns.len();
            for block in group.chunks(BLOCK) {
                // The last block repeats its words to fill up.
                let block: [usize; BLOCK] = std::array::from_fn(|lane| block[lane % block.len()]);
                patterns.tags.push(block.map(|word| tags[word]));
                for tile in 0..words[block[0]].symbols().len() {
                    patterns.columns.push(block.map(|word| words[word].symbols()[tile]));
                }
            }
        }
        patterns
    }

    fn node_of(&mut self, word: &Word, alphabet: &Alphabet) -> usize {
        word.symbols().iter().fold(0, |node, &symbol| {
            let bucket = alphabet.bucket_of(symbol);
            if self.nodes[node].children[bucket] == 0 {
                self.nodes[node].children[bucket] = self.nodes.len() as u32;
                self.nodes.push(Node::default());
            }
            self.nodes[node].children[bucket] as usize
        })
    }

    pub fn tag_bits(&self) -> u32 {
        self.points_of_tag.len().next_power_of_two().ilog2()
    }

    pub fn paths<'a>(
        &'a self,
        class: &Class,
        levels: &'a Levels,
        alphabet: &Alphabet,
    ) -> Paths<'a> {
        let open = u16::MAX >> (MOST_CELLS - class.symbols.len());
        Paths {
            patterns: self,
            neighbours: &levels.neighbours,
            buckets: class
                .symbols
                .iter()
                .map(|symbols| alphabet.bucket_of(symbols.start))
                .collect(),
            stack: vec![Frame { node: 0, used: 0, open }],
            levels: Vec::new(),
        }
    }
}

/// Gives each word's tag, and each tag's points.
fn tag(words: &[Word]) -> (Vec<u32>, Vec<u32>) {
    let sorted_tiles = |word: &Word| {
        let mut sorted = [Symbol::MAX; MOST_CELLS];
        sorted[..word.symbols().len()].copy_from_slice(word.symbols());
        sorted.sort_unstable();
        u128::from_le_bytes(sorted)
    };
    let mut anagrams = Vec::from_iter(words.iter().map(sorted_tiles).zip(0..));
    anagrams.sort_unstable();

    let mut tags = vec![0; words.len()];
    let mut points_of_tag = Vec::new();
    let mut known = HashMap::new();
    for group in anagrams.chunk_by(|a, b| a.0 == b.0) {
        for (rank, &(_, word)) in group.iter().enumerate() {
            let Word { points, .. } = words[word];
            tags[word] = *known.entry((points, rank)).or_insert_with(|| {
                points_of_tag.push(points);
                points_of_tag.len() as u32 - 1
            });
        }
    }
    (tags, points_of_tag)
}

struct Frame {
    node: usize,
    used: u16,
    /// The levels that the path has yet to try next.
    open: u16,
}

/// A depth-first search for the paths of a class that fit some word's pattern.
pub(super) struct Paths<'a> {
    patterns: &'a Patterns,
    neighbours: &'a [u16],
    buckets: Vec<usize>,
    stack: Vec<Frame>,
    /// The path that it has come to.
    pub levels: Vec<usize>,
}

impl<'a> Paths<'a> {
    /// Moves to the next path, and gives the words that fit it.
    #[inline(always)]
    pub fn advance(&mut self) -> Option<impl Iterator<Item = Block<'a>> + use<'a>> {
        let Patterns { nodes, columns, tags, .. } = self.patterns;
        loop {
            let frame = self.stack.last_mut()?;
            if frame.open == 0 {
                self.stack.pop();
                self.levels.pop();
                continue;
            }
            let level = frame.open.trailing_zeros() as usize;
            frame.open &= frame.open - 1;
            let node = nodes[frame.node].children[self.buckets[level]] as usize;
            if node == 0 {
                continue;
            }
            let used = frame.used | 1 << level;
            self.stack.push(Frame { node, used, open: self.neighbours[level] & !used });
            self.levels.push(level);

            let Node { word_count, first_block, first_column, .. } = nodes[node];
            let length = self.levels.len();
            if word_count > 0 {
                return Some((0..word_count.div_ceil(BLOCK)).map(move |block| Block {
                    columns: &columns[first_column + block * length..][..length],
                    tags: &tags[first_block + block],
                    word_count: BLOCK.min(word_count - block * BLOCK),
                }));
            }
        }
    }
}
