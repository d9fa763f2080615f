//! A board that has been found, with its letters but not yet its bonuses.

use crate::picture::guess::{Guess, SURE, UNSURE};
use crate::picture::raster::colour::{Colour, Style};
use crate::picture::raster::frame::{Frame, Place, Site};
use crate::picture::raster::patch::patch;
use crate::picture::raster::pixels::Picture;
use crate::picture::raster::plane::Plane;

/// Below this brightness, a colour has no hue to speak of.
const BLACK: f32 = 25.0;

pub(crate) struct FoundBoard {
    pub frame: Frame,
    /// The height of a typical letter, as a share of a row's height.
    pub letter_height: f32,
    pub cols: usize,
    /// The style that most of the tiles have.
    pub style: Style,
    /// Whether its letters lie any way up.
    pub has_dice: bool,
    /// Row by row.
    pub cells: Vec<BoardCell>,
}

pub(crate) struct BoardCell {
    pub site: Site,
    pub ground: Colour,
    /// `None` is a hole.
    pub text: Guess<Option<String>>,
    /// The letters that it may show, from the likeliest. A sure cell may have none.
    pub rivals: Vec<Guess<String>>,
}

impl BoardCell {
    /// Takes the letters of a second look, from the likeliest. Tells whether they overruled its own,
    /// which leaves it unsure.
    pub fn reconsider(&mut self, letters: Vec<Guess<String>>) -> bool {
        let Guess { value, confidence } = letters[0].clone();
        self.rivals = letters;
        if confidence < SURE || self.text.value.as_ref() == Some(&value) {
            return false;
        }
        let is_overruled = confidence > self.text.confidence;
        if is_overruled {
            self.text.value = Some(value);
        }
        self.text.confidence = UNSURE;
        is_overruled
    }
}

impl FoundBoard {
    /// The cells that are no holes.
    pub fn tiles(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.cells.len()).filter(|&cell| self.cells[cell].text.value.is_some())
    }

    pub fn is_square(&self) -> bool {
        self.cells.len() == self.cols * self.cols
    }

    /// A patch around a place beside a cell's letter, with `pitch` pixels from one cell to the next.
    pub fn view(
        &self,
        picture: &Picture,
        cell: usize,
        place: Place,
        pitch: f32,
        size: [usize; 2],
    ) -> Plane<Colour> {
        self.strip(picture, cell, place, [pitch.recip(); 2], size)
    }

    /// Samples a strip of the picture, in which each pixel covers `steps` of a column and of a row.
    pub fn strip(
        &self,
        picture: &Picture,
        cell: usize,
        place: Place,
        steps: [f32; 2],
        size: [usize; 2],
    ) -> Plane<Colour> {
        let near = self.frame.near(self.cells[cell].site, place);
        let gain = self.gain();
        patch(picture, &near, steps, size).map(|colour| colour.times(gain))
    }

    /// Whether a place beside a cell's letter is within the picture.
    pub fn shows(&self, picture: &Picture, cell: usize, place: Place) -> bool {
        let [x, y] = self.frame.beside(self.cells[cell].site, place);
        (0.0..picture.width as f32).contains(&x) && (0.0..picture.height as f32).contains(&y)
    }

    /// The cell that is one step away, unless the board ends there.
    pub fn neighbour(&self, cell: usize, [right, down]: Place) -> Option<usize> {
        let [col, row] = self.cells[cell].site;
        self.cells.iter().position(|other| other.site == [col + right as i32, row + down as i32])
    }

    /// The colour of a cell's tile, as a [view](Self::view) has it.
    pub fn ground(&self, cell: usize) -> Colour {
        self.cells[cell].ground.times(self.gain())
    }

    /// The colour that most of the tiles have.
    pub fn tile(&self) -> Colour {
        self.style.ground.times(self.gain())
    }

    /// The colour that most of the letters have.
    pub fn ink(&self) -> Colour {
        self.style.ink.times(self.gain())
    }

    /// The contrast between the letters and their tiles.
    pub fn contrast(&self) -> f32 {
        self.style.contrast() * self.gain()
    }

    /// Whether a tile has another colour than most, as those of a swipe do.
    pub fn is_lit(&self, cell: usize) -> bool {
        !self.ground(cell).is_like_in_other_light(self.tile(), 1.5)
    }

    /// Whether a badge's colour says which bonus it is. A swipe paints a badge as it does the tile.
    pub fn tells_a_bonus(&self, colour: Colour, cell: usize) -> bool {
        let tile = self.ground(cell);
        let is_painted_over = tile.is_strong() && colour.hue_distance(tile) < 25.0;
        let is_black = colour.brightness() < BLACK;
        !colour.is_grey() && !is_black && !is_painted_over
    }

    /// What brings the colours up to full brightness, on a board that a dialog has dimmed.
    fn gain(&self) -> f32 {
        let brightest = self.style.ground.brightness().max(self.style.ink.brightness());
        (200.0 / brightest).clamp(1.0, 3.0)
    }
}

/// Bars, rings and crosses are as often ornaments as letters.
pub(crate) fn is_telling(letters: &str) -> bool {
    !["I", "O", "X"].contains(&letters)
}
