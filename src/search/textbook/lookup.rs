//! What the dictionary says of a path: with a trie at each step, and without one only when asked.

use super::cell_graph::CellGraph;
use super::path::{HEAD_LETTERS, Path};
use crate::dictionary::table::{Entry, ROOT, Table, set_bits};
use crate::error::Result;
use crate::limits::WORD_LETTERS;
use crate::model::language::{Letter, Letters};
use crate::model::tile::{BLANK, Tile};
use crate::search::cells::CellId;

#[derive(Clone, Copy)]
pub(super) struct WordLookup<'a> {
    pub table: Table<'a>,
    /// Whether a path ends as soon as it is no word's prefix.
    pub has_trie: bool,
}

/// A path, written out.
pub(super) struct Spelled {
    cells: [CellId; WORD_LETTERS],
    depth: usize,
    letters: [Letter; WORD_LETTERS],
    length: usize,
}

impl Spelled {
    pub fn cells(&self) -> &[CellId] {
        &self.cells[..self.depth]
    }

    /// With no trie, a tile with choices is still [`BLANK`].
    pub fn letters(&self) -> &[Letter] {
        &self.letters[..self.length]
    }
}

impl WordLookup<'_> {
    /// Calls `each` for every way that `path` can take the letters of its last tile.
    pub fn step(&self, mut path: Path, tile: &Tile, mut each: impl FnMut(Path)) {
        if !self.has_trie {
            for &letter in tile.letters() {
                path = path.with_letter(letter);
            }
            return each(path);
        }
        let entry = self.table.entry(path.node());
        for first in set_bits(entry.letters & tile.first_letters()) {
            let start = self.descend(path, entry, first as Letter);
            if let Some(longer) = self.descend_all(start, &tile.letters()[1..]) {
                each(longer);
            }
        }
    }

    /// `entry` is the path's own, and allows the letter.
    #[inline(always)]
    pub fn descend(&self, path: Path, entry: Entry, letter: Letter) -> Path {
        let node = entry.index_of(letter);
        path.with_node(node, self.table.entry(node).rank_offset)
    }

    fn descend_all(&self, mut path: Path, letters: &[Letter]) -> Option<Path> {
        for &letter in letters {
            let entry = self.table.entry(path.node());
            if !entry.allows(letter) {
                return None;
            }
            path = self.descend(path, entry, letter);
        }
        Some(path)
    }

    /// Whether a path is surely no word. With no trie, this looks its letters up from the start.
    #[inline(always)]
    pub fn rules_out(&self, path: &Path) -> bool {
        if self.has_trie {
            return !self.table.entry(path.node()).ends_word;
        }
        let mut entry = self.table.entry(ROOT);
        let mut letters = path.head();
        for _ in 0..path.length().min(HEAD_LETTERS) {
            let letter = letters as Letter;
            if !entry.allows(letter) {
                return letter != BLANK;
            }
            entry = self.table.entry(entry.index_of(letter));
            letters >>= Letter::BITS;
        }
        path.length() <= HEAD_LETTERS && !entry.ends_word
    }

    pub fn spell(&self, map: &CellGraph, path: &Path) -> Spelled {
        let mut spelled =
            Spelled { cells: [0; WORD_LETTERS], depth: 0, letters: [0; WORD_LETTERS], length: 0 };
        for cell in map.cells(path) {
            spelled.cells[spelled.depth] = cell;
            spelled.depth += 1;
            for &letter in map.square(cell).tile.letters() {
                spelled.letters[spelled.length] = letter;
                spelled.length += 1;
            }
        }
        if self.has_trie && !map.is_plain && spelled.letters().contains(&BLANK) {
            self.spell_rank(path.rank(), &mut spelled.letters[..spelled.length]);
        }
        spelled
    }

    /// Fills `letters` with the start of the word of this rank.
    fn spell_rank(&self, mut rank: u32, letters: &mut [Letter]) {
        let mut entry = self.table.entry(ROOT);
        for letter in letters {
            *letter = self.table.letter_towards(entry, rank).unwrap_or(0);
            entry = self.table.entry(entry.index_of(*letter));
            rank = rank.wrapping_sub(entry.rank_offset);
        }
    }

    /// Calls `each` with every word that fits these letters, taking a blank for any letter. It is
    /// also called with `None` along the way, and an error from it ends the work.
    pub fn words_that_fit(
        &self,
        pattern: &[Letter],
        mut each: impl FnMut(Option<&[Letter]>) -> Result<()>,
    ) -> Result<()> {
        let mut starts = vec![(self.table.entry(ROOT), Letters::new())];
        while let Some((entry, start)) = starts.pop() {
            let Some(&wanted) = pattern.get(start.len()) else {
                each(entry.ends_word.then_some(&start))?;
                continue;
            };
            each(None)?;
            for letter in entry.next_letters() {
                if wanted == BLANK || wanted == letter {
                    let mut longer = Letters::from_slice(&start);
                    longer.push(letter);
                    starts.push((self.table.entry(entry.index_of(letter)), longer));
                }
            }
        }
        Ok(())
    }
}
