//! From a picture to a grid, with a confidence for each cell.

use super::badges;
use super::guess::SURE;
use super::picture::Picture;
use super::survey::find_board;
use crate::error::{Cause, Error, Result};
use crate::grid::{Cell, Doubt, Grid, GridParser, Position, Size};

/// The grid in a picture, and how far each cell can be trusted.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    grid: Grid,
    confidences: Vec<f32>,
    shape_doubt: Option<Doubt>,
}

impl GridParser {
    /// Finds the board in a screenshot, and reads its letters, holes and bonuses.
    ///
    /// ```
    /// use ruzzle::{GridParser, Language, Picture, Rules};
    ///
    /// let picture = Picture::decode(std::fs::File::open("docs/board.png")?)?;
    /// let parser = GridParser::new(&Language::builtin("it")?, &Rules::default());
    /// let reading = parser.read_picture(&picture)?;
    /// assert_eq!(reading.grid().to_string(), "Z:TL T E:DW E:DL/I N R I/I:TW A:DW M U/A C:TL A Z");
    /// assert!(reading.unsure().is_empty());
    /// # Ok::<(), ruzzle::Error>(())
    /// ```
    pub fn read_picture(&self, picture: &Picture) -> Result<Reading> {
        let board = find_board(picture).ok_or_else(|| {
            Error::input(
                Cause::NoGridInPicture,
                "found no grid in the picture; it must show a whole board, upright, \
                 with capitals in 3 to 8 rows and columns",
            )
        })?;
        let size = Size::new(board.cells.len() / board.cols, board.cols)?;
        let mut grid = self.empty_grid(size)?;
        let mut confidences = Vec::new();
        let mut refused = 0;
        for (cell, bonus) in board.cells.iter().zip(badges::read(picture, &board)) {
            let position = size.position(confidences.len());
            let mut confidence = cell.text.confidence.min(bonus.confidence);
            if let Some(text) = &cell.text.value {
                let is_bare = text.chars().count() == 1;
                let tile = if is_bare { text.clone() } else { format!("[{text}]") };
                if grid.set_tile(position, &tile).is_err() {
                    grid.set_tile(position, "?")?;
                    confidence = 0.0;
                    refused += 1;
                }
                grid.set_bonus(position, bonus.value)?;
            }
            confidences.push(confidence);
        }
        if 2 * refused > size.cells() {
            return Err(Error::input(
                Cause::OtherAlphabet { language: grid.language().code().into() },
                format!(
                    "only Latin letters can be read in a picture, and the language `{}` lacks most \
                 of those in this one; choose another language, or type the grid",
                    grid.language().code()
                ),
            ));
        }
        Ok(Reading { shape_doubt: self.doubt_shape(&grid), grid, confidences })
    }
}

impl Reading {
    /// The likeliest grid. A letter that the language lacks is a blank, and is unsure.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// How likely a cell's tile and bonus are to be right, from 0 to 1. Outside the grid it is `None`.
    pub fn confidence(&self, position: Position) -> Option<f32> {
        Some(self.confidences[self.grid.size().cell(position).ok()?])
    }

    /// The cells that are worth a second look, row by row.
    pub fn unsure(&self) -> Vec<Position> {
        let cells = (0..self.confidences.len()).filter(|&cell| self.confidences[cell] < SURE);
        cells.map(|cell| self.grid.size().position(cell)).collect()
    }

    /// The cells whose tile shows a value of its own in this game, which was not read.
    pub(crate) fn assumed(&self) -> impl Iterator<Item = Cell<'_>> {
        self.grid.cells().filter(Cell::has_assumed_value)
    }

    /// What to tell the user: the unsure cells, a shape that is not square, and assumed values.
    pub fn doubts(&self) -> Vec<Doubt> {
        let tile = |at| {
            let cell = self.grid.cell(at)?;
            let bonus = cell.bonus().map(|bonus| format!(":{bonus}"));
            Some((at, cell.text() + &bonus.unwrap_or_default()))
        };
        let unsure = Vec::from_iter(self.unsure().into_iter().filter_map(tile));
        let mut doubts = Vec::from_iter(self.shape_doubt.clone());
        if !unsure.is_empty() {
            doubts.push(Doubt::Unsure(unsure));
        }
        let assumed = Vec::from_iter(self.assumed().map(|cell| (cell.text(), cell.value())));
        if !assumed.is_empty() {
            doubts.push(Doubt::AssumedValues(assumed));
        }
        doubts
    }
}
