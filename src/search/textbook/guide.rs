//! The one difference between a pruned search and an unpruned one: which steps it may take.

use fst::raw::Node;

use crate::dictionary::WordSet;
use crate::error::Result;
use crate::language::{Letter, Letters};
use crate::tile::{BLANK, Tile};

pub(super) trait Guide {
    /// What the guide remembers about a path.
    type State: Copy;

    fn start(&self) -> Self::State;

    /// Calls `each` for every way to go on over `tile`, with the letters that it adds.
    fn step(&self, from: &Self::State, tile: &Tile, each: impl FnMut(Self::State, &[Letter]));

    /// Calls `each` with every word that fits these letters, taking a blank for any letter.
    fn words(
        &self,
        at: &Self::State,
        letters: &[Letter],
        each: impl FnMut(&[Letter]) -> Result<()>,
    ) -> Result<()>;
}

/// Lets every path through, and only ever asks the dictionary "is this a word?".
pub(super) struct EveryPath<'d>(pub &'d WordSet<'d>);

impl Guide for EveryPath<'_> {
    type State = ();

    fn start(&self) {}

    fn step(&self, (): &(), tile: &Tile, mut each: impl FnMut((), &[Letter])) {
        each((), tile.letters());
    }

    fn words(
        &self,
        (): &(),
        letters: &[Letter],
        mut each: impl FnMut(&[Letter]) -> Result<()>,
    ) -> Result<()> {
        if !letters.contains(&BLANK) {
            let is_word = self.0.follow(&self.0.root(), letters).is_some_and(|end| end.is_final());
            return if is_word { each(letters) } else { Ok(()) };
        }
        // A path with blanks is every word that fits its pattern.
        let mut fits = vec![(self.0.root(), Letters::new())];
        while let Some((node, word)) = fits.pop() {
            match letters.get(word.len()) {
                Some(&wanted) => self.0.step(&node, wanted, |letter, next| {
                    fits.push((next, word.iter().copied().chain([letter]).collect()));
                }),
                None if node.is_final() => each(&word)?,
                None => {}
            }
        }
        Ok(())
    }
}

/// Follows the dictionary's trie, so that a path ends as soon as it is no word's prefix.
pub(super) struct Prefixes<'d>(pub &'d WordSet<'d>);

impl<'d> Guide for Prefixes<'d> {
    type State = Node<'d>;

    fn start(&self) -> Node<'d> {
        self.0.root()
    }

    fn step(&self, from: &Node<'d>, tile: &Tile, mut each: impl FnMut(Node<'d>, &[Letter])) {
        if tile.has_choices() {
            self.0.step(from, BLANK, |letter, next| {
                if tile.starts(&[letter]) {
                    each(next, &[letter]);
                }
            });
        } else if let &[letter] = tile.letters() {
            self.0.step(from, letter, |_, next| each(next, &[letter]));
        } else if let Some(next) = self.0.follow(from, tile.letters()) {
            each(next, tile.letters());
        }
    }

    fn words(
        &self,
        at: &Node<'d>,
        letters: &[Letter],
        mut each: impl FnMut(&[Letter]) -> Result<()>,
    ) -> Result<()> {
        if at.is_final() { each(letters) } else { Ok(()) }
    }
}
