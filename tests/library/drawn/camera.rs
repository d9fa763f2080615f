//! Photographs a flat drawing: at an angle, in uneven light, and not quite in focus.

use image::RgbImage;
use image::imageops::{fast_blur, interpolate_bilinear};

use super::canvas::{Canvas, Rgb};
use super::chance::Chance;

pub struct Camera {
    /// How far it is turned about its own axis, and how far it leans from the vertical, in radians.
    pub turn: f32,
    pub tilt: f32,
    /// The direction that it leans in.
    heading: f32,
    /// From the drawing, in the drawing's widths.
    distance: f32,
    /// How much the light changes from the middle to the right edge, and to the bottom.
    slope: [f32; 2],
    /// What each of red, green and blue is multiplied by.
    pub cast: Rgb,
    /// Where a lamp is reflected, from -1 to 1 each way, and how brightly.
    glare: [f32; 3],
    pub blur: f32,
    /// The strength of the bands that a screen's pixels make.
    pub moire: f32,
}

impl Camera {
    pub fn random(chance: &mut Chance) -> Self {
        Self {
            turn: chance.between(-0.35, 0.35),
            tilt: chance.between(0.0, 0.7),
            heading: chance.pick(&[0.0, 0.0, 0.0, 1.57]) + chance.between(-0.4, 0.4),
            distance: chance.between(1.8, 4.0),
            slope: [(); 2].map(|()| chance.between(-0.25, 0.25)),
            cast: [(); 3].map(|()| chance.between(0.75, 1.05)),
            glare: [
                chance.between(-1.0, 1.0),
                chance.between(-1.0, 1.0),
                chance.between(0.0, 90.0),
            ],
            blur: chance.between(0.5, 1.6),
            moire: 0.0,
        }
    }

    pub fn shoot(&self, drawing: &Canvas, chance: &mut Chance) -> Canvas {
        let [width, height] = drawing.size();
        let side = 1.25 * width.max(height);
        let table = chance.colour();
        let photo = RgbImage::from_fn(side as u32, side as u32, |x, y| {
            let seen = [x, y].map(|along| 2.0 * along as f32 / side - 1.0);
            let [across, down] = self.aim(seen).map(|along| along * side / 2.0);
            let pixel = interpolate_bilinear(&drawing.0, across + width / 2.0, down + height / 2.0);
            let colour = pixel.map_or(table, |pixel| pixel.0.map(f32::from));
            let grain = chance.between(-8.0, 8.0);
            self.light(colour, seen).map(|part| (part + grain) as u8).into()
        });
        Canvas(fast_blur(&photo, self.blur))
    }

    /// The point of the drawing that a point of the photo shows. Both count from their middles.
    fn aim(&self, seen: [f32; 2]) -> [f32; 2] {
        let [x, y] = turned(seen, self.heading);
        let (sine, cosine) = self.tilt.sin_cos();
        let nearness = cosine + y * sine / (1.6 * self.distance);
        turned([x * cosine / nearness, y / nearness], self.turn - self.heading)
    }

    fn light(&self, colour: Rgb, [x, y]: [f32; 2]) -> Rgb {
        let bands = self.moire * (170.0 * x + 60.0 * y + 40.0 * x * y).sin();
        let light = 1.0 + self.slope[0] * x + self.slope[1] * y + bands;
        let [lamp_x, lamp_y, brightness] = self.glare;
        let glare = brightness * (-8.0 * ((x - lamp_x).powi(2) + (y - lamp_y).powi(2))).exp();
        [0, 1, 2].map(|part| colour[part] * light * self.cast[part] + glare)
    }
}

pub fn turned([x, y]: [f32; 2], angle: f32) -> [f32; 2] {
    let (sine, cosine) = angle.sin_cos();
    [x * cosine - y * sine, x * sine + y * cosine]
}
