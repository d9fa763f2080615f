//! All that a picture shows, before a language and rules make a grid of it.

use super::bonuses::{self, Bonuses};
use super::decode::buffers;
use super::locate::board::FoundBoard;
use super::locate::find_board;
use super::numbers::{self, Numbers};
use super::raster::pixels::Picture;
use crate::error::{Cause, Error, Result};
use crate::model::rules::look::BadgeStyle;

/// What looking for the board takes in a picture of noise, which is the most.
const BYTES_PER_PIXEL: usize = 48;
const MOST_BYTES: usize = 48 << 20;

/// A picture's board, with its letters, bonuses and numbers.
pub struct Scan {
    pub(super) board: FoundBoard,
    pub(super) bonuses: Bonuses,
    pub(super) numbers: Option<Numbers>,
    /// Whether it has Ruzzle's badges and no numbers at all, as a drawing of a grid may.
    pub(super) is_a_diagram: bool,
    /// The file's pixels along the side of one of the picture's.
    pub(super) scale: f32,
}

impl Scan {
    /// Finds and reads the board. One that is sideways or upside down counts if it `may_turn`.
    pub fn new(picture: &Picture, may_turn: bool) -> Result<Self> {
        let pixels = picture.width * picture.height;
        buffers::check_room_for(BYTES_PER_PIXEL.saturating_mul(pixels).min(MOST_BYTES))?;
        let board = find_board(picture, may_turn).ok_or_else(|| {
            Error::input(
                Cause::NoGridInPicture,
                "found no grid in the picture; it must show a whole board of 3 to 12 rows and \
                 columns, in focus and from nearly straight above",
            )
        })?;
        let numbers = numbers::read(picture, &board);
        let bonuses = bonuses::read(picture, &board, numbers.as_ref().map(|it| it.corner));
        let is_a_diagram = bonuses.style == Some(BadgeStyle::Letters)
            && numbers.is_none()
            && numbers::are_absent(picture, &board);
        let scale = if picture.is_halved { 2.0 } else { 1.0 };
        Ok(Self { board, bonuses, numbers, is_a_diagram, scale })
    }

    /// The number on a cell, if it is sure.
    pub(super) fn number(&self, cell: usize) -> Option<u16> {
        self.numbers.as_ref()?.values[cell]
    }
}

impl std::fmt::Debug for Scan {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Scan({} cells)", self.board.cells.len())
    }
}
