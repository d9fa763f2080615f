//! The answer of `read`.

use serde::Serialize;

use super::parts::{GridText, Version};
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
    /// The cells, if there are any, whose own value was not read and is taken as the sum of their letters'.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    assumed: Vec<[usize; 2]>,
}

impl<'a> Read<'a> {
    /// The answer for what [`read_picture`](crate::GridParser::read_picture) found.
    pub fn new(reading: &'a Reading) -> Self {
        let grid = GridText(reading.grid());
        let size = reading.grid().size();
        let unsure = reading.unsure().iter().map(|at| [at.row(), at.col()]).collect();
        let assumed = reading.assumed().map(|cell| cell.position().pair()).collect();
        Self { schema: Version, grid, rows: size.rows(), cols: size.cols(), unsure, assumed }
    }
}
