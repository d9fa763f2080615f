//! The words found on a grid, and their order.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::ops::Range;

use crate::model::effort::Effort;
use crate::model::grid::Position;
use crate::model::pace;

/// Every word of a grid with its score and path, and the totals.
///
/// The words start out [by score](Order::Score). Two solutions are equal if their totals, words,
/// scores and paths are, whatever [effort](Self::effort) they took.
///
/// ```
/// # #[cfg(feature = "builtin")] {
/// use ruzzle::{Algorithm, Dictionary, Grid, Query};
///
/// let dictionary = Dictionary::builtin("it")?;
/// let query = Query::default();
/// let grid = Grid::parse("cas ero mit", dictionary.language(), &query.rules)?;
/// let solution = Algorithm::Fast.solver(&dictionary)?.solve(&grid, &query)?;
/// assert_eq!(solution.words().next().map(|word| word.text()), Some("CERTOSA"));
/// assert_eq!((solution.word_count(), solution.total_score()), (173, 1470));
/// # }
/// # Ok::<(), ruzzle::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Solution {
    pub(crate) word_count: usize,
    pub(crate) total_score: u64,
    pub(crate) listing: Option<Box<Listing>>,
    pub(crate) effort: Option<Box<Effort>>,
    /// A bit for each cell that is on any path of a word, if the query asked and the search can tell.
    pub(crate) used_cells: Option<u64>,
}

/// The words, in a few flat buffers: an allocation for each would cost more than the search.
#[derive(Clone, Default)]
pub(crate) struct Listing {
    pub words: Vec<StoredWord>,
    pub text: String,
    pub positions: Vec<Position>,
    pub other_paths: Vec<StoredPath>,
}

/// A [`Word`], as ranges of its listing's buffers.
#[derive(Clone)]
pub(crate) struct StoredWord {
    pub best: StoredPath,
    /// Sorts as the word does in its language's alphabet.
    pub rank: u32,
    pub length: u32,
    pub text: Range<u32>,
    pub other_paths: Range<u32>,
}

/// A path and its score.
#[derive(Clone)]
pub(crate) struct StoredPath {
    pub score: u64,
    pub positions: Range<u32>,
}

pub(crate) fn widen(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}

/// An order for a solution's words. Ties go by alphabetical order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Order {
    /// The highest score first.
    Score,
    /// The longest word first.
    Length,
    /// The order of the language's alphabet.
    Word,
    /// By path, so that words that start with the same swipe stay together.
    Path,
    /// By family: the words whose paths start with the same three cells. The family worth most
    /// comes first, and within one the highest score.
    Family,
    /// The order that banks the most points against the clock. Each word is the one with the most
    /// points for the time that it takes to swipe after the word before.
    Pace,
}

impl Order {
    pub(crate) const ALL: &[Self] =
        &[Self::Score, Self::Length, Self::Word, Self::Path, Self::Family, Self::Pace];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Score => "score",
            Self::Length => "length",
            Self::Word => "word",
            Self::Path => "path",
            Self::Family => "family",
            Self::Pace => "pace",
        }
    }
}

impl std::str::FromStr for Order {
    type Err = crate::error::Error;

    fn from_str(name: &str) -> crate::error::Result<Self> {
        crate::names::named(Self::ALL, name, "an order")
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// With fewer, a family is too mixed to swipe in one go. With more, most words are on their own.
const FAMILY_CELLS: usize = 3;

impl Solution {
    /// How many words count.
    #[inline]
    pub fn word_count(&self) -> usize {
        self.word_count
    }

    /// The sum of their scores.
    #[inline]
    pub fn total_score(&self) -> u64 {
        self.total_score
    }

    /// The words. There are none under [`Detail::Totals`](crate::Detail::Totals).
    pub fn words(&self) -> impl ExactSizeIterator<Item = Word<'_>> + Clone {
        let listing = self.listing();
        listing.words.iter().map(move |stored| Word { listing, stored })
    }

    /// The word in this place of the present order.
    pub(crate) fn word(&self, place: usize) -> Word<'_> {
        let listing = self.listing();
        Word { listing, stored: &listing.words[place] }
    }

    pub(crate) fn listing(&self) -> &Listing {
        static EMPTY: Listing = Listing {
            words: Vec::new(),
            text: String::new(),
            positions: Vec::new(),
            other_paths: Vec::new(),
        };
        self.listing.as_deref().unwrap_or(&EMPTY)
    }

    /// Keeps only the first `count` words. The totals do not change.
    pub fn truncate(&mut self, count: usize) {
        if let Some(listing) = &mut self.listing {
            listing.words.truncate(count);
        }
    }

    /// Reorders the words.
    pub fn sort(&mut self, order: Order) {
        let Some(Listing { words, positions, .. }) = self.listing.as_deref_mut() else { return };
        match order {
            Order::Score => {
                words.sort_unstable_by_key(|word| (Reverse(word.best.score), word.rank))
            }
            Order::Length => words.sort_by_key(|word| (Reverse(word.length), word.rank)),
            Order::Word => words.sort_by_key(|word| word.rank),
            Order::Path => {
                words.sort_by_key(|word| (&positions[widen(&word.best.positions)], word.rank))
            }
            Order::Family => {
                let family = |word: &StoredWord| family_of(&positions[widen(&word.best.positions)]);
                let mut worth = BTreeMap::<&[Position], u64>::new();
                for word in words.iter() {
                    *worth.entry(family(word)).or_default() += word.best.score;
                }
                let mut weighed =
                    Vec::from_iter(words.drain(..).map(|word| (worth[family(&word)], word)));
                weighed.sort_by_key(|(worth, word)| {
                    (Reverse(*worth), family(word), Reverse(word.best.score), word.rank)
                });
                words.extend(weighed.into_iter().map(|(_, word)| word));
            }
            Order::Pace => {
                words.sort_by_key(|word| word.rank);
                pace::sort(words, |word| {
                    (word.best.score, &positions[widen(&word.best.positions)])
                });
            }
        }
    }

    /// Drops the words that fail a test, from the totals too.
    pub(crate) fn retain(&mut self, keeps: impl Fn(&str) -> bool) {
        let Some(Listing { words, text, .. }) = self.listing.as_deref_mut() else { return };
        words.retain(|word| keeps(&text[widen(&word.text)]));
        self.word_count = words.len();
        self.total_score = words.iter().map(|word| word.best.score).sum();
    }

    /// The work that the search did, if the query [asked](crate::Query::measure_effort).
    pub fn effort(&self) -> Option<&Effort> {
        self.effort.as_deref()
    }
}

pub(crate) fn family_of(path: &[Position]) -> &[Position] {
    &path[..path.len().min(FAMILY_CELLS)]
}

impl PartialEq for Solution {
    fn eq(&self, other: &Self) -> bool {
        (self.word_count, self.total_score) == (other.word_count, other.total_score)
            && self.words().eq(other.words())
    }
}

impl Eq for Solution {}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} words, {} points ", self.word_count, self.total_score)?;
        f.debug_list().entries(self.words()).finish()
    }
}

/// One word of a [`Solution`].
#[derive(Clone, Copy)]
pub struct Word<'a> {
    listing: &'a Listing,
    stored: &'a StoredWord,
}

impl<'a> Word<'a> {
    /// The word, in upper case.
    pub fn text(&self) -> &'a str {
        &self.listing.text[widen(&self.stored.text)]
    }

    /// How many letters it has. A tile may hold several.
    pub fn length(&self) -> usize {
        self.stored.length as usize
    }

    /// The word's score on its best path.
    pub fn score(&self) -> u64 {
        self.stored.best.score
    }

    /// The word's best path. Among equals, that is the one whose positions sort first.
    pub fn path(&self) -> &'a [Position] {
        &self.listing.positions[widen(&self.stored.best.positions)]
    }

    /// The score and positions of each path, best first. Only the best is there, unless the query
    /// asked for [`Detail::AllPaths`](crate::Detail::AllPaths).
    pub fn paths(&self) -> impl Iterator<Item = (u64, &'a [Position])> + Clone + use<'a> {
        let Self { listing, stored } = *self;
        let paths =
            [&stored.best].into_iter().chain(&listing.other_paths[widen(&stored.other_paths)]);
        paths.map(|path| (path.score, &listing.positions[widen(&path.positions)]))
    }

    /// The word's [paths](Self::paths) that are the best through some cell, best first.
    pub fn best_path_through_each_cell(
        &self,
    ) -> impl Iterator<Item = (u64, &'a [Position])> + use<'a> {
        let mut covered = BTreeSet::<Position>::new();
        self.paths().filter(move |(_, path)| {
            let before = covered.len();
            covered.extend(path.iter());
            covered.len() > before
        })
    }
}

impl PartialEq for Word<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text() && self.paths().eq(other.paths())
    }
}

impl Eq for Word<'_> {}

impl fmt::Debug for Word<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text())?;
        for (score, path) in self.paths() {
            write!(f, " {score} ")?;
            for position in path.iter() {
                write!(f, "{position}")?;
            }
        }
        Ok(())
    }
}
