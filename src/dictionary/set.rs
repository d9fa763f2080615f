//! The words as an `fst` set: the list that `per-word` goes through.

use fst::raw::{Fst, Node};

use super::format;
use crate::error::Result;
use crate::limits;
use crate::model::language::Letter;

/// `fst` stores lower-case ASCII in fewer bits than other bytes.
const FIRST_KEY_BYTE: u8 = b'a';

pub(super) fn key_byte(letter: Letter) -> u8 {
    letter.wrapping_add(FIRST_KEY_BYTE)
}

fn letter(key_byte: u8) -> Letter {
    key_byte.wrapping_sub(FIRST_KEY_BYTE)
}

pub(crate) struct WordSet<'a>(pub(super) Fst<&'a [u8]>);

impl<'a> WordSet<'a> {
    /// For a set that is apart from a dictionary, and so has only its own checksum.
    pub(super) fn verified(bytes: &'a [u8]) -> Result<Self> {
        let set = Fst::new(bytes).ok().filter(|set| set.verify().is_ok());
        set.map(Self).ok_or_else(|| format::damaged("its word set is malformed"))
    }

    pub(super) fn word_count(&self) -> usize {
        self.0.len()
    }

    pub(super) fn contains(&self, word: &[Letter]) -> bool {
        self.0.contains_key(Vec::from_iter(word.iter().copied().map(key_byte)))
    }

    /// Calls `each` with every word, in alphabetical order, until it fails.
    pub fn try_for_each(&self, mut each: impl FnMut(&[Letter]) -> Result<()>) -> Result<()> {
        self.list_from(&self.0.root(), &mut Vec::new(), &mut each)
    }

    /// `fst`'s own stream would do, but it takes twice as long.
    fn list_from(
        &self,
        node: &Node,
        word: &mut Vec<Letter>,
        each: &mut impl FnMut(&[Letter]) -> Result<()>,
    ) -> Result<()> {
        // Only a forged set has a word that is too long. `each` hears of it, to keep its clock going.
        let is_too_long = word.len() > limits::WORD_LETTERS;
        if node.is_final() || node.is_empty() || is_too_long {
            each(word)?;
        }
        if is_too_long {
            return Ok(());
        }
        for arc in node.transitions() {
            word.push(letter(arc.inp));
            self.list_from(&self.0.node(arc.addr), word, each)?;
            word.pop();
        }
        Ok(())
    }
}
