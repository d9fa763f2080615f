//! The answer of `read`.

use serde::Serialize;

use super::parts::{GridText, Version};
use crate::model::grid::{Position, Size};
use crate::model::language::Language;
use crate::model::rules::Rules;
use crate::picture::Reading;

/// The grid in a picture.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Read<'a> {
    schema: Version,
    grid: GridText<'a>,
    rows: usize,
    cols: usize,
    /// The cells that are worth a second look, each as its row and column, counted from 0.
    unsure: Vec<[usize; 2]>,
    /// The name of the rules of the game that the picture shows.
    game: Option<&'a str>,
    /// The built-in languages that fit the game and the tiles' numbers. It is empty if nothing tells.
    languages: Vec<&'a str>,
    /// Rows of the numbers that are printed on the tiles, with null where there is none or it is unsure.
    values: Vec<Vec<Option<u16>>>,
    /// Rows of each cell's middle, as x and y in pixels of the picture as a viewer shows it.
    centres: Vec<Vec<[i32; 2]>>,
}

impl<'a> Read<'a> {
    /// The answer for what [`read_picture`](crate::GridParser::read_picture) found.
    pub fn new(reading: &'a Reading) -> Self {
        let grid = GridText(reading.grid());
        let size = reading.grid().size();
        let unsure = reading.unsure().iter().map(|at| [at.row(), at.col()]).collect();
        let centre = |at| reading.centre(at).unwrap_or_default().map(|along| along.round() as i32);
        Self {
            schema: Version,
            grid,
            rows: size.rows(),
            cols: size.cols(),
            unsure,
            game: reading.game().map(Rules::name),
            languages: reading.languages().iter().map(Language::code).collect(),
            values: in_rows(size, |at| reading.number(at)),
            centres: in_rows(size, centre),
        }
    }
}

fn in_rows<T>(size: Size, of_cell: impl Fn(Position) -> T) -> Vec<Vec<T>> {
    let row =
        |row| (0..size.cols()).map(|col| of_cell(size.position(row * size.cols() + col))).collect();
    (0..size.rows()).map(row).collect()
}
