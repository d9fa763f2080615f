//! Lays a theme on an empty grid. The words may share cells.
//!
//! At first they lie anywhere. If some do not fit, a large neighbourhood search follows: it takes a
//! few words off, puts back all that it can on as few cells as it can, and keeps the better grid.

use super::gaddag::Gaddag;
use super::placement::{Board, Placement, Symbol};
use crate::error::Result;
use crate::model::grid::Size;
use crate::model::language::{Letter, Letters};
use crate::model::tile::Tile;
use crate::random::Random;
use crate::search::Clock;

/// The most words that are taken off at once.
const MOST_EVICTED: usize = 3;
/// Once in this many steps, a slightly worse grid is kept, which gets past a local best.
const STEPS_PER_SETBACK: usize = 4;
const LARGEST_SETBACK: usize = 2;

/// Any more would take much memory. They are found when the grid is judged, as all are.
const MOST_BANNED_WORDS: usize = 10_000;

/// A theme's words and the banned words that its tiles can spell.
pub(super) struct TiledTheme {
    /// The tile that each symbol stands for.
    tiles: Vec<Tile>,
    words: Vec<Vec<Symbol>>,
    banned: Gaddag,
}

impl TiledTheme {
    pub fn new(words: &[Vec<Tile>], banned: impl Iterator<Item = Letters>) -> Self {
        let mut tiles = Vec::new();
        let mut symbol_of = |tile: &Tile| {
            let known = tiles.iter().position(|known| known == tile);
            known.unwrap_or_else(|| {
                tiles.push(*tile);
                tiles.len() - 1
            }) as Symbol
        };
        let words = words.iter().map(|word| word.iter().map(&mut symbol_of).collect()).collect();
        let spellable = banned.filter_map(|word| symbols_of(&word, &tiles));
        let banned = Gaddag::new(spellable.take(MOST_BANNED_WORDS), tiles.len());
        Self { tiles, words, banned }
    }
}

fn symbols_of(mut letters: &[Letter], tiles: &[Tile]) -> Option<Vec<Symbol>> {
    let mut symbols = Vec::new();
    while !letters.is_empty() {
        let fitting = tiles.iter().zip(0..).filter(|(tile, _)| tile.starts(letters));
        let (tile, symbol) = fitting.max_by_key(|(tile, _)| tile.len())?;
        symbols.push(symbol);
        letters = &letters[tile.len()..];
    }
    Some(symbols)
}

pub(super) struct Packing<'a> {
    theme: &'a TiledTheme,
    board: Board,
    /// The cells of each word. They are empty while it is off the grid.
    pub paths: Vec<Vec<usize>>,
    /// The cells in use, plus the tiles of the words that are off. There is none before a step.
    cost: Option<usize>,
    /// The most words that have been on the grid at once.
    pub most_placed: usize,
}

impl<'a> Packing<'a> {
    pub fn new(theme: &'a TiledTheme, size: Size, has_diagonals: bool) -> Self {
        let paths = vec![Vec::new(); theme.words.len()];
        Self { theme, board: Board::new(size, has_diagonals), paths, cost: None, most_placed: 0 }
    }

    pub fn is_complete(&self) -> bool {
        self.most_placed == self.paths.len()
    }

    /// The tile on each cell of a complete packing that a word uses.
    pub fn fixed(&self) -> Vec<Option<Tile>> {
        let tile = |symbol: Symbol| self.theme.tiles[usize::from(symbol)];
        self.board.symbols.iter().map(|symbol| symbol.map(tile)).collect()
    }

    pub fn step(&mut self, random: &mut Random, clock: &Clock) -> Result<()> {
        let mut paths = self.paths.clone();
        for _ in 0..=random.below(MOST_EVICTED) {
            paths[random.below(self.paths.len())].clear();
        }
        self.board.symbols.fill(None);
        for (path, word) in paths.iter().zip(&self.theme.words) {
            for (&cell, &symbol) in path.iter().zip(word) {
                self.board.symbols[cell] = Some(symbol);
            }
        }

        let mut waiting = Vec::from_iter((0..paths.len()).filter(|&word| paths[word].is_empty()));
        random.shuffle(&mut waiting);
        let mut tiles_off = 0;
        for word in waiting {
            clock.check()?;
            match self.place(word, random) {
                Some(path) => paths[word] = path,
                None => tiles_off += self.theme.words[word].len(),
            }
        }

        let placed = paths.iter().filter(|path| !path.is_empty()).count();
        self.most_placed = self.most_placed.max(placed);
        let cost = self.board.symbols.len() - self.board.empty_cells() + tiles_off;
        let setback = if random.below(STEPS_PER_SETBACK) == 0 { LARGEST_SETBACK } else { 0 };
        if self.is_complete() || self.cost.is_none_or(|before| cost <= before + setback) {
            self.paths = paths;
            self.cost = Some(cost);
        }
        Ok(())
    }

    fn place(&mut self, word: usize, random: &mut Random) -> Option<Vec<usize>> {
        let word = &self.theme.words[word];
        let most_room = word.len().min(self.board.empty_cells());
        let least_room = if self.cost.is_some() { 0 } else { most_room };
        let mut placement = Placement::new(&mut self.board, &self.theme.banned, word, random);
        (least_room..=most_room).find_map(|room| placement.place(room))
    }
}
