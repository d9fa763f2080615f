//! A grid and its cells: looking at them, editing them, and scoring a path over them.

use std::borrow::Cow;
use std::fmt;

use super::notation::Notation;
use super::shape::{Position, Size};
use crate::error::{Cause, Error, Result};
use crate::model::language::{Language, Letter};
use crate::model::rules::{Rules, Sums, Terms};
use crate::model::tile::{Bonus, Kind, Tile};
use crate::text;

/// A rectangle of tiles, some with bonuses.
///
/// It displays as canonical text, which reads back to the same grid under the same rules.
///
/// ```
/// use ruzzle::{Grid, Language, Rules};
///
/// let grid = Grid::parse("c2las ero mit", &Language::builtin("it")?, &Rules::default())?;
/// assert_eq!(grid.to_string(), "C:DL A S/E R O/M I T");
/// # Ok::<(), ruzzle::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Grid {
    size: Size,
    tiles: Vec<Tile>,
    notation: Notation,
}

impl Grid {
    /// A grid of nothing but holes, to fill with [`set_tile`](Self::set_tile). It can be solved at
    /// any stage. The rules decide what a bare Q means.
    ///
    /// ```
    /// use ruzzle::{Bonus, Grid, Language, Position, Rules, Size};
    ///
    /// let mut grid = Grid::empty(Size::new(2, 2)?, &Language::builtin("it")?, &Rules::default());
    /// grid.set_tile(Position::new(0, 0), "r")?;
    /// grid.set_tile(Position::new(1, 1), "è")?;
    /// grid.set_bonus(Position::new(1, 1), Some(Bonus::TripleWord))?;
    /// assert_eq!(grid.to_string(), "R ./. E:TW");
    /// # Ok::<(), ruzzle::Error>(())
    /// ```
    pub fn empty(size: Size, language: &Language, rules: &Rules) -> Self {
        Self::new(size, vec![Tile::HOLE; size.cells()], &Notation::new(language, rules))
    }

    pub(crate) fn new(size: Size, tiles: Vec<Tile>, notation: &Notation) -> Self {
        Self { size, tiles, notation: notation.clone() }
    }

    /// Makes another grid in this one's memory. `read` replaces the tiles, and gives their size.
    #[inline]
    pub(super) fn refill(
        mut self,
        notation: &Notation,
        read: impl FnOnce(&mut Vec<Tile>) -> Result<Size>,
    ) -> Result<Self> {
        self.notation.copy_from(notation);
        self.size = read(&mut self.tiles)?;
        Ok(self)
    }

    /// The rows and columns.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell<'_>> {
        (0..self.tiles.len()).map(|index| Cell { grid: self, index })
    }

    /// The cell at `position`, or `None` outside the grid.
    pub fn cell(&self, position: Position) -> Option<Cell<'_>> {
        Some(Cell { grid: self, index: self.size.cell(position).ok()? })
    }

    /// Replaces the tile on a cell with one as it is typed: `a`, `qu`, `[u/m]`, `?`, or `.` for a
    /// hole. A bonus on the cell stays, unless `tile` is a hole or has its own, as `z3l` does.
    pub fn set_tile(&mut self, position: Position, tile: &str) -> Result<()> {
        let old = &mut self.tiles[self.size.cell(position)?];
        let mut new = self.notation.read_single(&text::composed(tile.trim()))?;
        if new.bonus.is_none() && !new.is_hole() {
            new.bonus = old.bonus;
        }
        *old = new;
        Ok(())
    }

    /// Replaces the bonus on a cell, or with `None` takes it off. A hole cannot take one.
    pub fn set_bonus(&mut self, position: Position, bonus: Option<Bonus>) -> Result<()> {
        let tile = &mut self.tiles[self.size.cell(position)?];
        if tile.is_hole() && bonus.is_some() {
            return Err(Error::input(
                Cause::BonusOnHole,
                format!("{position} is a hole, and cannot take a bonus"),
            ));
        }
        tile.bonus = bonus;
        Ok(())
    }

    /// Puts a bonus on a cell. Fails outside the grid, on a hole, and over another bonus.
    pub fn add_bonus(&mut self, position: Position, bonus: Bonus) -> Result<()> {
        match self.tiles[self.size.cell(position)?].bonus {
            Some(other) if other != bonus => Err(Error::input(
                Cause::SecondBonus { cell: position.pair() },
                format!("{position} has {other} already; a cell takes one bonus"),
            )),
            _ => self.set_bonus(position, Some(bonus)),
        }
    }

    /// What the letters along `path` score, term by term, whether or not they are a word.
    ///
    /// Fails unless each step goes to a [neighbour](Cell::neighbours) that is not yet on the path.
    ///
    /// ```
    /// use ruzzle::{Grid, Language, Position, Rules};
    ///
    /// let rules = Rules::default();
    /// let grid = Grid::parse("r2le3w/ma", &Language::builtin("it")?, &rules)?;
    /// let terms = grid.score_path(&[Position::new(0, 0), Position::new(0, 1)], &rules)?;
    /// assert_eq!((terms.tiles, terms.word_bonus, terms.score()?), (5, 3, 15));
    /// # Ok::<(), ruzzle::Error>(())
    /// ```
    pub fn score_path(&self, path: &[Position], rules: &Rules) -> Result<Terms> {
        let mut cells: Vec<usize> = Vec::new();
        for &position in path {
            let cell = self.size.cell(position)?;
            let touches = |&last: &usize| self.size.neighbours(last, true).any(|next| next == cell);
            let is_in_reach = |&last: &usize| {
                self.size.neighbours(last, rules.has_diagonals()).any(|next| next == cell)
            };
            let fault = if self.tiles[cell].is_hole() {
                "is a hole"
            } else if cells.contains(&cell) {
                "is on the path twice"
            } else if !cells.last().is_none_or(touches) {
                "does not touch the cell before it"
            } else if !cells.last().is_none_or(is_in_reach) {
                "is a diagonal step away, and the rules allow none"
            } else if !cells.last().is_none_or(|&last| self.may_follow(last, cell)) {
                "cannot come next: a tile such as [DE-] comes first, and one such as [-ER] last"
            } else {
                cells.push(cell);
                continue;
            };
            return Err(Error::input(
                Cause::BrokenPath { cell: position.pair() },
                format!("{position} {fault}"),
            ));
        }
        if cells.is_empty() {
            return Err(Error::input(Cause::InvalidValue, "a path needs at least one cell"));
        }
        let tiles = cells.iter().map(|&cell| &self.tiles[cell]);
        Ok(rules.terms(
            tiles.clone().map(Tile::len).sum(),
            Sums::of_all(tiles, rules.values(self.language())),
        ))
    }

    /// Appends the canonical text to `out` as UTF-8: [`Display`](fmt::Display), for loops that
    /// count nanoseconds.
    pub fn append_to(&self, out: &mut Vec<u8>) {
        for row in self.tiles.chunks_exact(self.size.cols()) {
            for tile in row {
                self.notation.write(tile, out);
                out.push(b' ');
            }
            out.pop();
            out.push(b'/');
        }
        if self.size.rows() > 1 {
            out.pop();
        }
    }

    /// Whether `other` is this board, but for its bonuses and for up to a quarter of its tiles. That
    /// tells a grid that was mended, or read again, from another round's.
    pub fn is_same_board(&self, other: &Self) -> bool {
        if self.size != other.size {
            return false;
        }
        let mut tiles = 0;
        let mut changed = 0;
        for (one, other) in self.cells().zip(other.cells()) {
            tiles += usize::from(!one.is_hole());
            changed += usize::from(one.text() != other.text());
        }
        4 * changed <= tiles
    }

    /// Lays the tiles out in their order in rows of another length. Holes fill any new cells.
    pub(crate) fn reshape(&mut self, size: Size) {
        self.size = size;
        self.tiles.resize(size.cells(), Tile::HOLE);
    }

    pub(crate) fn text(&self) -> String {
        let mut text = Vec::with_capacity(4 * self.tiles.len());
        self.append_to(&mut text);
        String::from_utf8(text).expect("tiles are written as UTF-8")
    }

    /// The cells that a path can go to from `cell`, clockwise from the north.
    pub(crate) fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        let around = self.size.neighbours(cell, self.has_diagonals());
        around.filter(move |&next| self.may_follow(cell, next))
    }

    /// Whether the rules that it was read by let a path step diagonally.
    #[inline]
    pub(crate) fn has_diagonals(&self) -> bool {
        self.notation.has_diagonals
    }

    /// The grid with the steps that `rules` allow. It may have been read by other rules.
    #[inline]
    pub(crate) fn with_steps_of(&self, rules: &Rules) -> Cow<'_, Self> {
        let mut grid = Cow::Borrowed(self);
        if self.has_diagonals() != rules.has_diagonals() {
            grid.to_mut().notation.has_diagonals = rules.has_diagonals();
        }
        grid
    }

    fn may_follow(&self, cell: usize, next: usize) -> bool {
        let next = &self.tiles[next];
        self.tiles[cell].kind != Kind::Suffix && next.kind != Kind::Prefix && !next.is_hole()
    }

    /// Whether the tiles on `cells` can spell exactly `word`.
    pub(crate) fn spells(&self, cells: impl IntoIterator<Item = usize>, word: &[Letter]) -> bool {
        let mut rest = word;
        for cell in cells {
            let tile = &self.tiles[cell];
            if !tile.starts(rest) {
                return false;
            }
            rest = &rest[tile.len()..];
        }
        rest.is_empty()
    }

    #[inline]
    pub(crate) fn language(&self) -> &Language {
        self.notation.language()
    }

    #[inline]
    pub(crate) fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub(crate) fn tiles_mut(&mut self) -> &mut [Tile] {
        &mut self.tiles
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}

/// One cell of a [`Grid`].
#[derive(Clone, Copy, Debug)]
pub struct Cell<'a> {
    grid: &'a Grid,
    index: usize,
}

impl<'a> Cell<'a> {
    /// Where the cell is.
    pub fn position(&self) -> Position {
        self.grid.size.position(self.index)
    }

    /// The tile as it is written, without brackets: `A`, `QU`, `U/M`, `DE-` or `-ER`, or `?` for a
    /// blank and `.` for a hole.
    pub fn text(&self) -> String {
        self.tile().text(self.grid.language())
    }

    /// The tile's value before any bonus, under the rules that the grid was read by. Unless the tile
    /// or those rules give it another, that is the sum of its letters', or the highest on `[U/M]`.
    pub fn value(&self) -> u64 {
        self.grid.notation.values().of(self.tile())
    }

    /// The tile's value with its letter bonus.
    pub fn points(&self) -> u64 {
        self.grid.notation.values().points(self.tile())
    }

    /// Whether its value is written on it, as in `[VE]=12`.
    pub fn has_own_value(&self) -> bool {
        self.tile().own_value().is_some()
    }

    /// Whether the cell has no tile.
    pub fn is_hole(&self) -> bool {
        self.tile().is_hole()
    }

    /// Whether the tile stands for any one letter.
    pub fn is_blank(&self) -> bool {
        self.tile().is_blank()
    }

    /// The cells that a path can go to from here, clockwise from the north. No path goes to a hole
    /// or to a tile such as `[DE-]`, and none goes on from a tile such as `[-ER]`.
    pub fn neighbours(&self) -> impl Iterator<Item = Cell<'a>> + use<'a> {
        let grid = self.grid;
        grid.neighbours(self.index).map(move |index| Cell { grid, index })
    }

    /// The cell's bonus, if it has one.
    pub fn bonus(&self) -> Option<Bonus> {
        self.tile().bonus
    }

    pub(crate) fn tile(&self) -> &'a Tile {
        &self.grid.tiles[self.index]
    }
}
