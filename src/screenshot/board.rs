//! A board that has been found, with its letters but not yet its bonuses.

use super::colour::Colour;
use super::frame::{Frame, Place, Site};
use super::guess::Guess;
use super::patch::patch;
use super::picture::Picture;
use super::plane::Plane;

pub(super) struct FoundBoard {
    pub frame: Frame,
    /// Of a typical letter, in pixels.
    pub letter_height: f32,
    pub cols: usize,
    /// What brings the colours up to full brightness, on a board that a dialog has dimmed.
    pub gain: f32,
    /// Row by row.
    pub cells: Vec<BoardCell>,
}

pub(super) struct BoardCell {
    pub site: Site,
    pub ground: Colour,
    /// `None` is a hole.
    pub text: Guess<Option<String>>,
}

impl FoundBoard {
    /// A patch around a place beside a cell's letter, with `pitch` pixels from one cell to the next.
    pub fn view(
        &self,
        picture: &Picture,
        cell: usize,
        place: Place,
        pitch: f32,
        size: [usize; 2],
    ) -> Plane<Colour> {
        let centre = self.frame.beside(self.cells[cell].site, place);
        let steps = self.frame.pitches().map(|pixels| pixels / pitch);
        patch(picture, &self.frame, centre, steps, size).map(|colour| colour.times(self.gain))
    }

    /// The colour of a cell's tile, as a [view](Self::view) has it.
    pub fn ground(&self, cell: usize) -> Colour {
        self.cells[cell].ground.times(self.gain)
    }
}
