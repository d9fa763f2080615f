//! Finds the rows and the shape in typed text.

use std::collections::BTreeMap;

use super::cells::Grid;
use super::notation::{Notation, Qu, push};
use super::pieces::{check_no_empty_cell, has_slashed_row, is_json, pieces, row_name, rows};
use super::shape::Size;
use crate::error::{Cause, Error, Result};
use crate::model::language::Language;
use crate::model::rules::Rules;
use crate::model::tile::{Bonus, Tile};
use crate::text;

/// Reads grids in one language, under one set of rules. `docs/grids.md` lists the forms.
///
/// ```
/// use ruzzle::{GridParser, Language, Rules, Size};
///
/// let parser = GridParser::new(&Language::builtin("it")?, &Rules::default()).size(Size::new(2, 4)?);
/// assert_eq!(parser.parse("casemito")?.to_string(), "C A S E/M I T O");
/// # Ok::<(), ruzzle::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct GridParser {
    pub(super) notation: Notation,
    pub(super) size: Option<Size>,
    #[cfg(feature = "screenshot")]
    pub(crate) turns_boards: bool,
    #[cfg(feature = "screenshot")]
    pub(crate) rules: Rules,
}

impl Grid {
    /// Reads a grid as a person types it. [`GridParser`] also reads files and other shapes.
    pub fn parse(text: &str, language: &Language, rules: &Rules) -> Result<Self> {
        GridParser::new(language, rules).parse(text)
    }
}

impl GridParser {
    /// A parser for grids in `language`. The rules decide what a bare Q means.
    pub fn new(language: &Language, rules: &Rules) -> Self {
        Self {
            notation: Notation::new(language, rules),
            size: None,
            #[cfg(feature = "screenshot")]
            turns_boards: false,
            #[cfg(feature = "screenshot")]
            rules: rules.clone(),
        }
    }

    /// Demands this size. Without one, a grid typed as one run must fill a square.
    #[must_use]
    pub fn size(mut self, size: Size) -> Self {
        self.size = Some(size);
        self
    }

    /// A grid of holes, if the size is the one demanded.
    #[cfg(feature = "screenshot")]
    pub(crate) fn empty_grid(&self, size: Size) -> Result<Grid> {
        Ok(Grid::new(self.check_size(size)?, vec![Tile::HOLE; size.cells()], &self.notation))
    }

    fn check_size(&self, size: Size) -> Result<Size> {
        match self.size {
            Some(wanted) if wanted != size => Err(Error::input(
                wanted.unmet(),
                format!("the rows make a {size} grid, but its size is given as {wanted}"),
            )),
            _ => Ok(size),
        }
    }

    /// Reads a grid as a person types it.
    pub fn parse(&self, text: &str) -> Result<Grid> {
        self.parse_reusing(text, Grid::new(Size::default(), Vec::new(), &self.notation))
    }

    /// A grid that was read in any language and under any rules, as this parser would read it.
    pub fn adopt(&self, grid: &Grid) -> Result<Grid> {
        self.clone().size(grid.size()).parse(&grid.to_string())
    }

    /// Like [`parse`](Self::parse), but with the memory of a grid that is no longer needed.
    #[inline]
    pub fn parse_reusing(&self, text: &str, grid: Grid) -> Result<Grid> {
        if text.starts_with('[') && is_json(text) {
            return Ok(self.parse_json(text)?.0);
        }
        grid.refill(&self.notation, |tiles| {
            match self.read_plain_run(text, tiles).or_else(|| self.read_plain_rows(text, tiles)) {
                Some(size) => Ok(size),
                None => {
                    check_no_empty_cell(text)?;
                    let text = text::composed(text);
                    self.fit(tiles, |qu, tiles| self.read_typed(&text, qu, tiles))
                }
            }
        })
    }

    /// The short cut for the commonest line in a large batch: nothing but ASCII letters.
    #[inline]
    fn read_plain_run(&self, text: &str, tiles: &mut Vec<Tile>) -> Option<Size> {
        let size =
            self.size.or_else(|| Size::square(text.len())).filter(|s| s.cells() == text.len())?;
        tiles.resize(text.len(), Tile::HOLE);
        for (tile, byte) in tiles.iter_mut().zip(text.bytes()) {
            *tile = self.notation.bare(self.notation.language().ascii_letter(byte.into())?);
        }
        Some(size)
    }

    /// The short cut for the other such line: canonical text with only ASCII letters and bonuses.
    fn read_plain_rows(&self, text: &str, tiles: &mut Vec<Tile>) -> Option<Size> {
        tiles.clear();
        let mut rest = text;
        let mut cols = None;
        let mut row_start = 0;
        loop {
            let letter = self.notation.language().ascii_letter(rest.bytes().next()?.into())?;
            let mut tile = self.notation.bare(letter);
            rest = &rest[1..];
            if let Some(after) = rest.strip_prefix(':') {
                tile.bonus = Some(Bonus::from_code(after.get(..2)?)?);
                rest = &after[2..];
            }
            push(tiles, tile).ok()?;
            let ends_row = cols.is_some_and(|cols| tiles.len() == row_start + cols);
            match rest.bytes().next() {
                Some(b' ') if !ends_row => {}
                Some(b'/') if ends_row || cols.is_none() => {
                    cols = Some(tiles.len() - row_start);
                    row_start = tiles.len();
                }
                None if ends_row => break,
                _ => return None,
            }
            rest = &rest[1..];
        }
        let size = Size::new(tiles.len() / cols?, cols?).ok()?;
        if self.size.is_some_and(|wanted| wanted != size) {
            return None;
        }
        Some(size)
    }

    /// Reads letter by letter; failing that, under Boggle's rules, with each `qu` as one tile.
    pub(super) fn fit(
        &self,
        tiles: &mut Vec<Tile>,
        read: impl Fn(Qu, &mut Vec<Tile>) -> Result<Size>,
    ) -> Result<Size> {
        let mut attempt = |qu| {
            tiles.clear();
            self.check_size(read(qu, tiles)?)
        };
        attempt(Qu::TwoTiles).or_else(|error| {
            if self.notation.q_is_qu() { attempt(Qu::OneTile).or(Err(error)) } else { Err(error) }
        })
    }

    fn read_typed(&self, text: &str, qu: Qu, tiles: &mut Vec<Tile>) -> Result<Size> {
        let mut rows = rows(text);
        match rows.next() {
            None => Err(Error::input(
                Cause::EmptyGrid,
                "the grid is empty; type it as rows, such as `abcd efgh ilmn opqr`",
            )),
            Some(row) if rows.next().is_none() && !has_slashed_row(text) => {
                self.read_line(row, qu, tiles)
            }
            Some(_) => self.read_rows(self::rows(text), qu, tiles),
        }
    }

    /// Reads a whole grid that has no row ends.
    fn read_line(&self, line: &str, qu: Qu, tiles: &mut Vec<Tile>) -> Result<Size> {
        let as_tiles = self.read_row(line, qu, tiles);
        let is_one_piece = pieces(line).nth(1).is_none();
        match as_tiles {
            Err(error) if is_one_piece => return Err(error),
            Err(_) => {}
            Ok(()) => {
                let shape = self.shape_of(tiles.len());
                // Rows such as `adl etl ctw` only look like tiles with bonuses.
                let may_be_rows =
                    |piece: &str| piece.len() > 2 && piece.chars().all(char::is_alphabetic);
                if shape.is_ok() || is_one_piece || !pieces(line).all(may_be_rows) {
                    return shape;
                }
            }
        }
        tiles.clear();
        self.read_rows(pieces(line), qu, tiles)
    }

    pub(super) fn shape_of(&self, tiles: usize) -> Result<Size> {
        match self.size {
            Some(size) if size.cells() == tiles => Ok(size),
            Some(size) => Err(Error::input(
                size.unmet(),
                format!("a {size} grid has {} tiles, but this one has {tiles}", size.cells()),
            )),
            None => Size::square(tiles).ok_or_else(|| {
                let side = tiles.isqrt() + usize::from(tiles > tiles.isqrt() * (tiles.isqrt() + 1));
                Error::input(
                    Cause::NotSquare { tiles },
                    format!(
                        "{tiles} tiles do not fill a square (a {side}x{side} grid has {}); \
                     for another shape, end each row with `/`, as in `case/mito`",
                        side * side
                    ),
                )
            }),
        }
    }

    pub(super) fn read_rows<'a>(
        &self,
        rows: impl Iterator<Item = &'a str>,
        qu: Qu,
        tiles: &mut Vec<Tile>,
    ) -> Result<Size> {
        let mut widths = smallvec::SmallVec::<[(&str, usize); 8]>::new();
        for (row, number) in rows.zip(1..) {
            let before = tiles.len();
            if let Err(error) = self.read_row(row, qu, tiles) {
                let error = error.in_row(number - 1).in_col(tiles.len() - before);
                return Err(error.at(row_name(number, row)));
            }
            widths.push((row, tiles.len() - before));
        }
        let cols = widths.first().map_or(0, |&(_, width)| width);
        if widths.iter().any(|&(_, width)| width != cols) {
            return Err(ragged(&widths));
        }
        Size::new(widths.len(), cols)
    }

    pub(super) fn read_row(&self, row: &str, qu: Qu, tiles: &mut Vec<Tile>) -> Result<()> {
        let mut pieces = pieces(row).peekable();
        let Some(first) = pieces.next() else { return Ok(()) };
        if pieces.peek().is_none() {
            return self.notation.read_run(first, qu, tiles);
        }
        for piece in [first].into_iter().chain(pieces) {
            push(tiles, self.notation.read_single(piece)?)?;
        }
        Ok(())
    }
}

/// Blames the first row that differs from most of the others.
fn ragged(widths: &[(&str, usize)]) -> Error {
    let mut votes = BTreeMap::<usize, usize>::new();
    for &(_, width) in widths {
        *votes.entry(width).or_default() += 1;
    }
    let usual = widths.iter().rev().map(|&(_, width)| width).max_by_key(|width| votes[width]);
    let odd = widths.iter().position(|&(_, width)| Some(width) != usual).unwrap_or_default();
    let (row, width) = widths[odd];
    Error::input(
        Cause::RaggedRow { width, expected: usual.unwrap_or_default() },
        format!(
            "{} has a width of {width} where others have {}; make the rows alike, \
         with `.` for a hole and brackets for a tile of several letters, as in `[qu]it/e.s/aln`",
            row_name(odd + 1, row),
            usual.unwrap_or_default()
        ),
    )
    .in_row(odd)
}
