//! Finds what stands out beside a cell's letter, by comparing each cell with the usual one.

use crate::picture::locate::board::FoundBoard;
use crate::picture::raster::colour::Colour;
use crate::picture::raster::frame::Place;
use crate::picture::raster::pixels::Picture;
use crate::picture::raster::plane::{Bounds, Plane};

/// The pixels from one cell to the next, in a thumbnail.
const PITCH: f32 = 16.0;
/// Badges stick out of their tiles, so a thumbnail shows more than its cell.
const SIDE: usize = 22;
/// About the square inside a badge.
const WINDOW: i32 = 4;
const FEWEST_ODD_PIXELS: usize = 4;

/// A thumbnail of each cell, and of the usual cell.
pub(crate) struct Corners<'a> {
    board: &'a FoundBoard,
    thumbnails: Vec<Plane<Colour>>,
    usual: Plane<Colour>,
}

impl<'a> Corners<'a> {
    pub fn new(picture: &Picture, board: &'a FoundBoard) -> Self {
        let thumbnail = |cell| board.view(picture, cell, [0.0; 2], PITCH, [SIDE; 2]);
        let thumbnails = Vec::from_iter((0..board.cells.len()).map(thumbnail));
        let usual = Plane::from_fn(SIDE, SIDE, |x, y| {
            Colour::median(&Vec::from_iter(
                board.tiles().map(|cell| thumbnails[cell].values[y * SIDE + x]),
            ))
        });
        Self { board, thumbnails, usual }
    }

    /// Whether a badge here would be this cell's. One between tiles belongs to the tile below it
    /// and to its right.
    pub fn is_own(&self, [x, y]: Place) -> bool {
        (-0.56..0.44).contains(&x) && (-0.56..0.44).contains(&y) && self.is_clear_of_the_letter(y)
    }

    fn is_clear_of_the_letter(&self, down: f32) -> bool {
        down.abs() > (self.board.letter_height / 2.0).min(0.25)
    }

    /// The few places where a cell is least like the usual one, if there are any.
    pub fn oddities(&self, cell: usize) -> Vec<Place> {
        let pixels = &self.thumbnails[cell];
        let ground = self.board.ground(cell);
        let is_odd = Plane::from_fn(SIDE, SIDE, |x, y| {
            let pixel = pixels.values[y * SIDE + x];
            let usual = self.usual.values[y * SIDE + x];
            let [_, down] = place_of([x as f32 + 0.5, y as f32 + 0.5]);
            self.is_clear_of_the_letter(down) && !pixel.is_like(usual) && !pixel.is_like(ground)
        });
        let mut windows = Vec::new();
        for corner in 0..(SIDE * SIDE) as i32 {
            let left = corner % SIDE as i32;
            let top = corner / SIDE as i32;
            let window = Bounds { left, top, right: left + WINDOW, bottom: top + WINDOW };
            let place = place_of(window.centre());
            if self.is_own(place) {
                let count = is_odd.part(window).values.iter().filter(|&&is_odd| is_odd).count();
                if count >= FEWEST_ODD_PIXELS {
                    windows.push((count, place));
                }
            }
        }
        let mut places = Vec::new();
        while let Some(&(_, best)) = windows.iter().max_by_key(|&&(count, _)| count)
            && places.len() < 3
        {
            windows.retain(|(_, place)| (0..2).any(|axis| (place[axis] - best[axis]).abs() > 0.25));
            places.push(best);
        }
        places
    }

    /// How far a cell's colours around a place are from the usual cell's, as a share of the letters' contrast.
    pub fn difference(&self, cell: usize, place: Place) -> f32 {
        let own = around(&self.thumbnails[cell], place);
        let distances = own.iter().zip(around(&self.usual, place)).map(|(a, b)| a.distance(b));
        distances.sum::<f32>() / own.len() as f32 / self.board.contrast()
    }

    /// The usual colour where four cells meet.
    pub fn background(&self) -> Colour {
        Colour::median(&around(&self.usual, [0.5, 0.5]))
    }

    /// Whether the usual cell has this colour all about a place. Then it is part of the theme.
    pub fn is_usual(&self, colour: Colour, place: Place) -> bool {
        let pixels = around(&self.usual, place);
        2 * pixels.iter().filter(|pixel| pixel.is_like(colour)).count() > pixels.len()
    }

    /// The colour at a place, if it is vivid and is not also around that place, in the cell's other
    /// corners or in other cells.
    pub fn patch_of_colour(&self, cell: usize, [x, y]: Place) -> Option<Colour> {
        let colour_at = |place| Colour::median(&around(&self.thumbnails[cell], place));
        let colour = colour_at([x, y]);
        let beside = [[x - 0.25, y], [x + 0.25, y], [x, y - 0.25], [x, y + 0.25]];
        let corners = [[-x, y], [x, -y], [-x, -y]].into_iter().chain(beside).map(colour_at);
        let mut others =
            around(&self.usual, [x, y]).into_iter().chain(corners).chain([self.board.ground(cell)]);
        if !colour.is_vivid() || others.any(|other| other.is_like(colour)) {
            return None;
        }
        Some(colour)
    }
}

fn place_of(pixel: [f32; 2]) -> Place {
    pixel.map(|along| (along - SIDE as f32 / 2.0) / PITCH)
}

fn around(thumbnail: &Plane<Colour>, place: Place) -> Vec<Colour> {
    let pixel = place.map(|along| along * PITCH + SIDE as f32 / 2.0);
    thumbnail.part(Bounds::around(pixel, 1.0, 1.0)).values
}
