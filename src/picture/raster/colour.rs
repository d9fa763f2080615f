//! Colours, and how much of an ink a pixel holds.

use std::array;
use std::ops::Sub;

use super::plane::{Plane, median};

/// Brightness from 0 to 255, then blueness and redness. Those two count for less, since JPEG
/// blurs them.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Colour(pub [f32; 3]);

impl Colour {
    #[inline]
    pub fn from_rgb([red, green, blue]: [f32; 3]) -> Self {
        let brightness = 0.299 * red + 0.587 * green + 0.114 * blue;
        Self([brightness, 0.4 * (blue - brightness), 0.4 * (red - brightness)])
    }

    pub fn rgb(self) -> [f32; 3] {
        let Self([brightness, blueness, redness]) = self;
        let red = brightness + redness / 0.4;
        let blue = brightness + blueness / 0.4;
        [red, (brightness - 0.299 * red - 0.114 * blue) / 0.587, blue]
    }

    /// The colour under a light that makes `white` white. It is unchanged if `white` is plainly
    /// some other colour.
    pub fn beside_white(self, white: Self) -> Self {
        let rgb = self.rgb();
        let white = white.rgb();
        let [red, green, blue] = white;
        if red.min(green).min(blue) < 0.6 * red.max(green).max(blue) {
            return self;
        }
        Self::from_rgb(
            [0, 1, 2].map(|part| (rgb[part] * 255.0 / white[part].max(128.0)).min(255.0)),
        )
    }

    pub fn mean(colours: &[Self]) -> Self {
        let mut sums = [0.0; 3];
        for colour in colours {
            for (sum, part) in sums.iter_mut().zip(colour.0) {
                *sum += part;
            }
        }
        Self(sums).times((colours.len() as f32).recip())
    }

    pub fn median(colours: &[Self]) -> Self {
        Self(array::from_fn(|part| median(colours.iter().map(|colour| colour.0[part]))))
    }

    pub fn brightness(self) -> f32 {
        self.0[0]
    }

    pub fn times(self, gain: f32) -> Self {
        Self(self.0.map(|part| part * gain))
    }

    /// How far it is from grey.
    fn chroma(self) -> f32 {
        self.0[1].hypot(self.0[2])
    }

    pub fn is_grey(self) -> bool {
        self.chroma() < 3.0
    }

    pub fn is_vivid(self) -> bool {
        self.chroma() > 12.0
    }

    /// No cast makes white so colourful.
    pub fn is_strong(self) -> bool {
        self.chroma() > 40.0
    }

    /// The angle between two colours on the colour wheel, in degrees.
    pub fn hue_distance(self, other: Self) -> f32 {
        let hue = |Self([_, blue, red]): Self| red.atan2(blue).to_degrees();
        let turn = (hue(self) - hue(other)).abs();
        turn.min(360.0 - turn)
    }

    pub fn distance(self, other: Self) -> f32 {
        (self - other).dot(self - other).sqrt()
    }

    /// Whether it is no mere shade of another colour. Unlike vividness, a cast does not add to this.
    pub fn is_tinted_beside(self, other: Self) -> bool {
        self.distance_from_blends(Self::default(), other.times(1.5)) > 7.0
    }

    /// The distance to the nearest colour that mixing these two can make.
    pub fn distance_from_blends(self, one: Self, other: Self) -> f32 {
        let line = other - one;
        let share = ((self - one).dot(line) / line.dot(line).max(1.0)).clamp(0.0, 1.0);
        (self - one).distance(line.times(share))
    }

    /// Whether the two could be one colour, under a gradient or a texture.
    pub fn is_like(self, other: Self) -> bool {
        self.distance(other) < 25.0
    }

    /// Whether two colours are alike, when one of them may get up to `times` as much light.
    pub fn is_like_in_other_light(self, other: Self, times: f32) -> bool {
        let gain = (other.brightness() / self.brightness().max(1.0)).clamp(times.recip(), times);
        self.times(gain).is_like(other)
    }

    fn dot(self, other: Self) -> f32 {
        self.0[0] * other.0[0] + self.0[1] * other.0[1] + self.0[2] * other.0[2]
    }
}

impl Sub for Colour {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|part| self.0[part] - other.0[part]))
    }
}

/// The colour of some writing, and of what it is written on.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Style {
    pub ground: Colour,
    pub ink: Colour,
}

/// Less than this is texture or noise.
const FAINTEST_INK: f32 = 14.0;

impl Style {
    /// Takes for ink the colour that is farthest from the ground, stray pixels aside.
    pub fn find(ground: Colour, pixels: &[Colour]) -> Option<Self> {
        Self::strongest(ground, pixels, |pixel| pixel.distance(ground))
    }

    /// The ink on the other side of the ground. The strongest may have been an outline or a shadow.
    pub fn opposite(self, pixels: &[Colour]) -> Option<Self> {
        let away = self.ground - self.ink;
        let contrast = self.contrast();
        Self::strongest(self.ground, pixels, |pixel| (pixel - self.ground).dot(away) / contrast)
    }

    fn strongest(
        ground: Colour,
        pixels: &[Colour],
        strength: impl Fn(Colour) -> f32,
    ) -> Option<Self> {
        let mut ranked = Vec::from_iter(pixels.iter().map(|&pixel| (strength(pixel), pixel)));
        let rank = ranked.len().checked_sub(1)? / 50;
        let (_, &mut (strength, ink), _) =
            ranked.select_nth_unstable_by(rank, |a, b| b.0.total_cmp(&a.0));
        if strength >= FAINTEST_INK { Some(Self { ground, ink }) } else { None }
    }

    pub fn contrast(self) -> f32 {
        self.ink.distance(self.ground)
    }

    pub fn is_like(self, other: Self) -> bool {
        // Thin strokes never reach their ink's full colour.
        self.ground.distance(other.ground) < 15.0
            && self.ink.distance(other.ink) < 0.25 * other.contrast()
    }

    /// Each pixel from 0 for the ground to 255 for the ink. A third colour counts for less.
    pub fn ink_in(self, pixels: &Plane<Colour>) -> Plane<u8> {
        let towards = self.ink - self.ground;
        let scale = 1.0 / towards.dot(towards);
        pixels.map(|pixel| {
            let change = pixel - self.ground;
            let along = change.dot(towards) * scale;
            let aside = (change.dot(change) * scale - along * along).max(0.0).sqrt();
            (255.0 * (along - 2.0 * (aside - 0.15).max(0.0))) as u8
        })
    }
}
