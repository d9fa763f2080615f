//! Reads a grid from JSON: an array of rows, or this program's own output.

use serde_json::Value;

use super::cells::Grid;
use super::notation::{bracketed, push};
use super::pieces::empty_cell;
use super::shape::Size;
use super::typed::GridParser;
use crate::error::{Cause, Error, Result};
use crate::model::tile::Tile;
use crate::text::{self, excerpt};

impl GridParser {
    /// Also tells whether the JSON states the grid's size, as this program's own does.
    pub(super) fn parse_json(&self, text: &str) -> Result<(Grid, bool)> {
        let document: Value = serde_json::from_str(text).map_err(|error| {
            Error::input(Cause::Malformed, format!("the file is not one JSON value: {error}"))
                .caused_by(error)
        })?;
        let grid = match (&document["grid"], document["grids"].as_array().map(Vec::as_slice)) {
            (Value::Null, Some([only])) => only,
            (Value::Null, Some(_)) => {
                return Err(Error::input(
                    Cause::SeveralGrids,
                    "the file must hold exactly one grid",
                ));
            }
            (Value::Null, None) => &document,
            (grid, _) => grid,
        };
        Ok((self.read_json_grid(grid)?, document["rows"].is_u64() && document["cols"].is_u64()))
    }

    /// Reads a grid that is typed in a string, or is an array of rows.
    pub(crate) fn read_json_grid(&self, grid: &Value) -> Result<Grid> {
        match grid {
            Value::String(typed) => self.parse(typed),
            Value::Array(rows) if rows.is_empty() => self.parse(""),
            Value::Array(rows) => {
                // One flat list of tiles is laid out as if they had been typed.
                let tiles: Result<Vec<Tile>> =
                    rows.iter().map(|cell| self.json_tile(cell, 0)).collect();
                if let Ok(tiles) = tiles
                    && let Ok(size) = self.shape_of(tiles.len())
                {
                    return Ok(Grid::new(size, tiles, &self.notation));
                }
                let mut texts = Vec::new();
                for (index, row) in rows.iter().enumerate() {
                    let in_this_row =
                        |error: Error| error.at(format!("row {}", index + 1)).in_row(index);
                    texts.push(self.row_text(row).map_err(in_this_row)?);
                }
                let mut tiles = Vec::new();
                let size = self.fit(&mut tiles, |qu, tiles| {
                    self.read_rows(texts.iter().map(String::as_str), qu, tiles)
                })?;
                Ok(Grid::new(size, tiles, &self.notation))
            }
            _ => Err(Error::input(
                Cause::Malformed,
                r#"expected an array of rows, such as ["ab", "cd"], or an object with a "grid""#,
            )),
        }
    }

    /// A row as typed text.
    fn row_text(&self, row: &Value) -> Result<String> {
        let cells = match row {
            Value::String(typed) => return Ok(text::composed(typed).into_owned()),
            Value::Array(cells) => cells,
            other => return Err(not_text(other)),
        };
        let mut tiles = Vec::new();
        for (col, cell) in cells.iter().enumerate() {
            push(&mut tiles, self.json_tile(cell, col).map_err(|error| error.in_col(col))?)?;
        }
        let text = Grid::new(Size::new(1, tiles.len())?, tiles, &self.notation).to_string();
        Ok(text.trim_end_matches('/').to_owned())
    }

    fn json_tile(&self, cell: &Value, col: usize) -> Result<Tile> {
        match cell {
            Value::String(tile) if !tile.trim().is_empty() => {
                self.notation.read_single(&bracketed(&text::composed(tile.trim())))
            }
            Value::String(_) | Value::Null => Err(empty_cell(col)),
            other => Err(not_text(other)),
        }
    }
}

fn not_text(value: &Value) -> Error {
    Error::input(
        Cause::NotATile { text: excerpt(&value.to_string()) },
        format!("expected letters in quotes, found `{}`", excerpt(&value.to_string())),
    )
}
