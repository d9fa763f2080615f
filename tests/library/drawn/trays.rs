//! Trays of dice, as they lie after a shake.

use std::f32::consts::FRAC_PI_2;

use image::imageops::interpolate_bilinear;

use super::camera::{Camera, turned};
use super::canvas::{Canvas, FONTS, Pen, Rgb};
use super::chance::Chance;

/// How a set of dice looks. Lengths but the first are shares of it.
pub struct DiceSet {
    /// From one die to the next.
    pitch: f32,
    tray: Rgb,
    die: Rgb,
    roundness: f32,
    pen: Pen,
    /// Whether M, W and Z have a line under them.
    pub underlines: bool,
}

impl DiceSet {
    pub fn plain() -> Self {
        let pen = Pen { font: FONTS[5], cap: 36.0, colour: [10.0, 60.0, 110.0] };
        let die = [235.0, 228.0, 205.0];
        Self { pitch: 80.0, tray: [20.0, 80.0, 150.0], die, roundness: 0.4, pen, underlines: true }
    }

    fn random(chance: &mut Chance) -> Self {
        let pitch = chance.between(50.0, 130.0);
        let white = [240.0; 3];
        let (die, colour) = chance.pick(&[
            ([235.0, 228.0, 205.0], [10.0, 70.0, 120.0]),
            (white, [25.0; 3]),
            (white, [20.0, 40.0, 140.0]),
            (white, [190.0, 25.0, 30.0]),
            ([205.0, 165.0, 110.0], [30.0, 25.0, 20.0]),
            ([150.0, 30.0, 40.0], white),
        ]);
        Self {
            pitch,
            tray: chance.colour_on(die),
            die,
            roundness: chance.between(0.15, 0.7),
            pen: Pen { font: chance.pick(&FONTS), cap: pitch * chance.between(0.36, 0.5), colour },
            underlines: !chance.one_in(4),
        }
    }

    /// A square tray, seen from above. Its tiles are as canonical text has them, row by row.
    pub fn shaken(&self, tiles: &[&str], chance: &mut Chance) -> Canvas {
        let side = tiles.len().isqrt();
        let breadth = (side as f32 + 0.6) * self.pitch;
        let mut canvas = Canvas::new([breadth; 2], self.tray, self.tray);
        for (cell, &tile) in tiles.iter().enumerate() {
            let well = [cell % side, cell / side].map(|at| (at as f32 + 0.8) * self.pitch);
            canvas.plate(well, [0.93 * self.pitch; 2], 0.1, self.tray.map(|part| 0.5 * part));
            if tile != "." {
                let centre = well.map(|along| along + self.pitch * chance.between(-0.06, 0.06));
                let askew = chance.between(-1.0, 1.0) * chance.pick(&[0.06, 0.12, 0.22]);
                let angle = FRAC_PI_2 * chance.pick(&[0.0, 1.0, 2.0, 3.0]) + askew;
                self.lay(&mut canvas, &self.face(tile, chance), centre, angle);
            }
        }
        canvas
    }

    fn face(&self, tile: &str, chance: &mut Chance) -> Canvas {
        let shade = self.die.map(|part| 0.75 * part);
        let mut face = Canvas::new([self.pitch; 2], shade, shade);
        let middle = self.pitch / 2.0;
        // A sliver of the letter on one of its sides shows.
        if chance.one_in(3) {
            let below = [middle, 0.86 * self.pitch + self.pen.cap / 2.0];
            face.write(&chance.letter().to_string(), below, self.pen);
        }
        face.plate([middle; 2], [0.74 * self.pitch; 2], 0.8, self.die);

        let shine = chance.pick(&[0.0, 0.0, 0.2, 0.55]);
        let ink = self.pen.colour;
        let colour = [0, 1, 2].map(|part| ink[part] + shine * (self.die[part] - ink[part]));
        let pen = Pen { colour, ..self.pen };
        if tile == "[QU]" {
            face.write("Qu", [middle; 2], pen.sized(pen.cap * 0.68 * self.pitch / pen.width("Qu")));
        } else if self.underlines && ["M", "W", "Z"].contains(&tile) {
            let pen = pen.sized(0.9 * pen.cap);
            face.write(tile, [middle, middle - 0.1 * pen.cap], pen);
            let line = [0.85 * pen.width(tile), 0.08 * pen.cap];
            face.plate([middle, middle + 0.56 * pen.cap], line, 0.0, colour);
        } else {
            face.write(tile, [middle; 2], pen);
        }
        face
    }

    fn lay(&self, canvas: &mut Canvas, face: &Canvas, centre: [f32; 2], angle: f32) {
        let half = 0.43 * self.pitch;
        let radius = self.roundness * half;
        let reach = (0.6 * self.pitch) as i32;
        for y in centre[1] as i32 - reach..centre[1] as i32 + reach {
            for x in centre[0] as i32 - reach..centre[0] as i32 + reach {
                let on_die = turned([x as f32 - centre[0], y as f32 - centre[1]], angle);
                let [right, down] = on_die.map(|along| (along.abs() - half + radius).max(0.0));
                let [across, below] = on_die.map(|along| along + self.pitch / 2.0);
                if right.hypot(down) < radius
                    && let Some(pixel) = interpolate_bilinear(&face.0, across, below)
                {
                    canvas.0.put_pixel(x as u32, y as u32, pixel);
                }
            }
        }
    }
}

/// A photo of a tray as a file, and its tiles row by row.
pub fn random(seed: u64) -> (Vec<u8>, Vec<String>) {
    let chance = &mut Chance::new(seed);
    let side = chance.pick(&[4, 4, 5, 6]);
    let mut tiles = Vec::new();
    for _ in 0..side * side {
        tiles.push(match chance.letter() {
            'Q' => "[QU]".to_owned(),
            letter => letter.to_string(),
        });
    }
    let tray =
        DiceSet::random(chance).shaken(&Vec::from_iter(tiles.iter().map(String::as_str)), chance);
    let photo = Camera::random(chance).shoot(&tray, chance);
    (photo.jpeg(chance.between(60.0, 92.0) as u8), tiles)
}
