//! The words as an `fst` set: the trie that the textbook solvers use.

use fst::raw::{Fst, Node};

use crate::error::Result;
use crate::language::{Letter, Letters};
use crate::tile::BLANK;

/// `fst` stores lower-case ASCII in fewer bits than other bytes.
const FIRST_KEY_BYTE: u8 = b'a';

pub(super) fn key_byte(letter: Letter) -> u8 {
    letter.wrapping_add(FIRST_KEY_BYTE)
}

fn letter(key_byte: u8) -> Letter {
    key_byte.wrapping_sub(FIRST_KEY_BYTE)
}

/// The bytes of a set, or `None` if the words are not in alphabet order.
pub(super) fn build(words: impl Iterator<Item = Letters>) -> Option<Vec<u8>> {
    let keys = words.map(|word| Letters::from_iter(word.into_iter().map(key_byte)));
    Some(fst::Set::from_iter(keys).ok()?.into_fst().into_inner())
}

pub(crate) struct WordSet<'a>(pub(super) Fst<&'a [u8]>);

impl WordSet<'_> {
    pub fn root(&self) -> Node<'_> {
        self.0.root()
    }

    /// Calls `each` with every letter that `wanted` can stand for after `node`, and its node.
    #[inline]
    pub fn step<'s>(
        &'s self,
        node: &Node<'s>,
        wanted: Letter,
        mut each: impl FnMut(Letter, Node<'s>),
    ) {
        if wanted == BLANK {
            for arc in node.transitions() {
                each(letter(arc.inp), self.0.node(arc.addr));
            }
        } else if let Some(arc) = node.find_input(key_byte(wanted)) {
            each(wanted, self.0.node(node.transition_addr(arc)));
        }
    }

    /// The node that `letters` lead to from `node`, if a word goes that way.
    #[inline(always)]
    pub fn follow<'s>(&'s self, node: &Node<'s>, letters: &[Letter]) -> Option<Node<'s>> {
        let (&first, rest) = letters.split_first()?;
        let mut node = self.next(node, first)?;
        for &letter in rest {
            node = self.next(&node, letter)?;
        }
        Some(node)
    }

    #[inline(always)]
    fn next<'s>(&'s self, node: &Node<'s>, letter: Letter) -> Option<Node<'s>> {
        let arc = node.find_input(key_byte(letter))?;
        Some(self.0.node(node.transition_addr(arc)))
    }

    /// Calls `each` with every word, in alphabetical order, until it fails.
    pub fn try_for_each<E>(
        &self,
        mut each: impl FnMut(&[Letter]) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut stream = self.0.stream();
        let mut word = Vec::new();
        while let Some((key, _)) = fst::Streamer::next(&mut stream) {
            word.clear();
            word.extend(key.iter().copied().map(letter));
            each(&word)?;
        }
        Ok(())
    }
}
