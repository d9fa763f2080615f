//! Records what a search finds: the words, their best paths, and the effort that it took.

use std::cmp::Reverse;
use std::hash::BuildHasher;
use std::ops::{Range, RangeInclusive};

use hashbrown::{DefaultHashBuilder, HashTable};

use super::cells::CellId;
use super::clock::Clock;
use super::query::{Detail, Query};
use super::word_filter::WordFilter;
use crate::dictionary::Dictionary;
use crate::error::{Error, ErrorKind, Limit, Result};
use crate::limits;
use crate::memory::Budget;
use crate::model::effort::Effort;
use crate::model::grid::Grid;
use crate::model::language::Letter;
use crate::model::rules::Sums;
use crate::model::solution::{Listing, Order, Solution, StoredPath, StoredWord, widen};

/// The index starts with room for a small grid's usual words, up to a 4x4's. Growing it that far
/// takes a twentieth of a search with the trie.
fn usual_words(grid: &Grid) -> usize {
    let cells = grid.size().cells().min(16);
    3 * cells * cells / 4
}

/// With the solution that is made from them, this keeps a search under 256 MB.
const MOST_BYTES: usize = 64 << 20;

pub(super) struct FoundWords<'a> {
    grid: &'a Grid,
    query: &'a Query,
    lengths: RangeInclusive<usize>,
    through: Option<CellId>,
    word_filter: Option<WordFilter<'a>>,
    clock: Clock<'a>,
    effort: Effort,
    budget: Budget,
    fixed_bytes: usize,
    bytes_per_path: usize,
    best_score: Option<u64>,

    /// Where each word lies in `letters`.
    words: Vec<Range<u32>>,
    best_paths: Vec<StoredPath>,
    index: HashTable<u32>,
    hasher: DefaultHashBuilder,
    letters: Vec<Letter>,
    cells: Vec<CellId>,
    /// Under `Detail::AllPaths`, the paths that are not the best, each with its word.
    others: Vec<(u32, StoredPath)>,
}

impl<'a> FoundWords<'a> {
    pub fn new(dictionary: &Dictionary, grid: &'a Grid, query: &'a Query) -> Result<Self> {
        grid.language().check_spells_like(dictionary.language())?;
        let mut through = None;
        if let Some(at) = query.through {
            let blame = |error: Error| error.at("the cell to pass through").in_option("through");
            through = Some(grid.size().cell(at).map_err(blame)? as CellId);
        }
        Ok(Self {
            grid,
            query,
            lengths: query.lengths(),
            through,
            word_filter: WordFilter::new(dictionary, query)?,
            clock: query.start_clock()?,
            effort: Effort::default(),
            budget: Budget::default(),
            fixed_bytes: 0,
            bytes_per_path: 0,
            best_score: None,
            words: Vec::new(),
            best_paths: Vec::new(),
            index: HashTable::with_capacity(usual_words(grid)),
            hasher: DefaultHashBuilder::default(),
            letters: Vec::new(),
            cells: Vec::new(),
            others: Vec::new(),
        })
    }

    /// Starts a search on the `clock` of an earlier search of the grid, so that both share one
    /// timeout.
    pub fn on_clock(
        dictionary: &Dictionary,
        grid: &'a Grid,
        query: &'a Query,
        clock: Option<Clock<'a>>,
    ) -> Result<Self> {
        let mut finds = Self::new(dictionary, grid, query)?;
        if let Some(clock) = clock {
            finds.clock = clock;
        }
        Ok(finds)
    }

    /// The most letters that a path may spell.
    #[inline]
    pub fn max_length(&self) -> usize {
        *self.lengths.end()
    }

    pub fn query(&self) -> &'a Query {
        self.query
    }

    /// The highest score among the words that have been [added](Self::add).
    pub fn best_score(&self) -> Option<u64> {
        self.best_score
    }

    pub fn word_count(&self) -> usize {
        self.words.len()
    }

    /// Notes what the search holds besides its finds: some bytes throughout, and some for each
    /// path of its frontier.
    pub fn count_memory(&mut self, fixed_bytes: usize, bytes_per_path: usize) {
        self.fixed_bytes = fixed_bytes;
        self.bytes_per_path = bytes_per_path;
    }

    /// Counts a path of `depth` cells, visited while `frontier` paths were held.
    #[inline]
    pub fn count_path(&mut self, depth: usize, frontier: usize) -> Result<()> {
        self.effort.count(depth, frontier);
        self.check_clock()
    }

    #[inline]
    pub fn check_clock(&mut self) -> Result<()> {
        self.clock.tick()
    }

    pub fn clock(&self) -> &Clock<'a> {
        &self.clock
    }

    /// Records that `path` spells `word`, which is in the dictionary. Returns its score if it counts.
    pub fn add(&mut self, word: &[Letter], path: &[CellId]) -> Result<Option<u64>> {
        let Some(score) = self.score_if_it_counts(word.len(), path)? else { return Ok(None) };
        let is_kept = self.keep(word, path, score)?;
        if !is_kept {
            return Ok(None);
        }
        self.best_score = self.best_score.max(Some(score));
        Ok(Some(score))
    }

    /// The second half of [`add`](Self::add). It tells whether the word passed the word filter.
    pub fn keep(&mut self, word: &[Letter], path: &[CellId], score: u64) -> Result<bool> {
        let Self {
            grid,
            word_filter,
            words,
            best_paths,
            index,
            hasher,
            letters,
            cells,
            others,
            ..
        } = self;
        let spelling = |&id: &u32| &letters[widen(&words[id as usize])];
        let hash = hasher.hash_one(word);
        let Some(&id) = index.find(hash, |id| spelling(id) == word) else {
            if word_filter
                .as_ref()
                .is_some_and(|word_filter| !word_filter.keeps(&grid.language().spell(word)))
            {
                return Ok(false);
            }
            index.insert_unique(hash, words.len() as u32, |id| hasher.hash_one(spelling(id)));
            let best = StoredPath { score, positions: append(cells, path) };
            // There is room for any other path of this word, which has at most a cell per letter.
            cells.resize(best.positions.start as usize + word.len(), 0);
            words.push(append(letters, word));
            best_paths.push(best);
            self.check_memory()?;
            return Ok(true);
        };

        let best = &mut best_paths[id as usize];
        let is_better =
            (Reverse(score), path) < (Reverse(best.score), &cells[widen(&best.positions)]);
        if self.query.detail == Detail::AllPaths {
            let other = StoredPath { score, positions: append(cells, path) };
            others.push((id, if is_better { std::mem::replace(best, other) } else { other }));
            self.check_memory()?;
            return Ok(true);
        }
        if is_better {
            let start = best.positions.start;
            *best = StoredPath { score, positions: start..start + path.len() as u32 };
            cells[widen(&best.positions)].copy_from_slice(path);
        }
        Ok(true)
    }

    #[inline]
    pub fn score_if_it_counts(&self, length: usize, path: &[CellId]) -> Result<Option<u64>> {
        if !self.lengths.contains(&length) || self.through.is_some_and(|cell| !path.contains(&cell))
        {
            return Ok(None);
        }
        let tiles = path.iter().map(|&cell| &self.grid.tiles()[usize::from(cell)]);
        let rules = &self.query.rules;
        rules
            .terms(length, Sums::of_all(tiles, rules.values(self.grid.language())))
            .score()
            .map(Some)
    }

    fn check_memory(&mut self) -> Result<()> {
        let bytes = size_of_val(&self.words[..])
            + size_of_val(&self.best_paths[..])
            + size_of_val(&self.others[..])
            + size_of_val(&self.cells[..])
            + self.letters.len();
        if bytes > MOST_BYTES {
            return Err(Error::new(
                ErrorKind::TooLarge,
                Limit::SearchBytes.of(limits::SEARCH_BYTES),
                "the words and paths found would pass the limit of 256 MB; \
                 ask for best paths only, or for a smaller range of lengths",
            ));
        }
        self.budget.check(bytes)
    }

    /// Nothing is freed during a search, so what has been allocated at its end is the peak.
    fn allocated_bytes(&self) -> usize {
        fn of<T>(buffer: &Vec<T>) -> usize {
            buffer.capacity() * size_of::<T>()
        }
        let Self { words, best_paths, index, letters, cells, others, .. } = self;
        // A queue or a stack doubles as it grows.
        let frontier = self.effort.peak_frontier().next_power_of_two() * self.bytes_per_path;
        let finds = of(words) + of(best_paths) + of(letters) + of(cells) + of(others);
        self.fixed_bytes + frontier + finds + index.allocation_size()
    }

    pub fn finish(mut self) -> Result<Solution> {
        let top = self.query.top.unwrap_or(usize::MAX);
        self.effort.peak_bytes = self.allocated_bytes();
        let total =
            self.best_paths.iter().try_fold(0_u64, |total, best| total.checked_add(best.score));
        let mut solution = Solution {
            word_count: self.words.len(),
            total_score: total.ok_or_else(Error::overflow)?,
            ..Solution::default()
        };
        if self.query.measure_effort {
            solution.effort = Some(Box::new(std::mem::take(&mut self.effort)));
        }
        if self.query.detail != Detail::Totals {
            solution.listing = Some(Box::new(self.into_listing()));
        }
        solution.sort(Order::Score);
        solution.truncate(top);
        Ok(solution)
    }

    fn into_listing(self) -> Listing {
        let Self { grid, words, best_paths, letters, cells, mut others, .. } = self;
        others.sort_unstable_by_key(|(id, other)| {
            (*id, Reverse(other.score), &cells[widen(&other.positions)])
        });
        let mut alphabetical: Vec<u32> = (0..words.len() as u32).collect();
        alphabetical.sort_unstable_by_key(|&id| &letters[widen(&words[id as usize])]);

        let mut listing = Listing::default();
        let others_before = |id: u32| others.partition_point(|&(other, _)| other < id) as u32;
        for (id, rank) in alphabetical.into_iter().zip(0..) {
            let word = &words[id as usize];
            let start = listing.text.len() as u32;
            listing.text.extend(
                letters[widen(word)].iter().map(|&letter| grid.language().character(letter)),
            );
            listing.words.push(StoredWord {
                best: best_paths[id as usize].clone(),
                rank,
                length: word.len() as u32,
                text: start..listing.text.len() as u32,
                other_paths: others_before(id)..others_before(id + 1),
            });
        }
        listing.positions = cells.iter().map(|&cell| grid.size().position(cell.into())).collect();
        listing.other_paths = others.into_iter().map(|(_, other)| other).collect();
        listing
    }
}

fn append<T: Copy>(buffer: &mut Vec<T>, items: &[T]) -> Range<u32> {
    let start = buffer.len() as u32;
    buffer.extend_from_slice(items);
    start..buffer.len() as u32
}
