//! Seeded choices.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::canvas::{FONTS, Pen, Rgb};

pub struct Chance(ChaCha8Rng);

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    pub fn one_in(&mut self, count: u32) -> bool {
        self.0.next_u32().is_multiple_of(count)
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.0.next_u32() as usize % items.len()]
    }

    pub fn letter(&mut self) -> char {
        char::from(b'A' + (self.0.next_u32() % 26) as u8)
    }

    pub fn colour(&mut self) -> Rgb {
        match self.0.next_u32() % 4 {
            0 => [(); 3].map(|()| self.between(215.0, 255.0)),
            1 => [(); 3].map(|()| self.between(0.0, 50.0)),
            _ => [(); 3].map(|()| self.between(0.0, 255.0)),
        }
    }

    /// A colour that can be read on `ground`.
    pub fn colour_on(&mut self, ground: Rgb) -> Rgb {
        let brightness = |[red, green, blue]: Rgb| 0.3 * red + 0.59 * green + 0.11 * blue;
        let mut colours = std::iter::repeat_with(|| self.colour());
        colours.find(|&colour| (brightness(colour) - brightness(ground)).abs() > 60.0).unwrap()
    }

    pub fn pen(&mut self, cap: f32, ground: Rgb) -> Pen {
        Pen { font: self.pick(&FONTS), cap, colour: self.colour_on(ground) }
    }

    pub fn words(&mut self, count: usize) -> String {
        let words = [
            "Score", "2:00", "round", "TIME", "1/3", "Words", "found", "PAUSE", "148", "best", "A",
            "GO", "Menu", "I", "player", "NEW", "the", "0", "Level", "tocca", "OK", "x2", "PUNTI",
        ];
        Vec::from_iter((0..count).map(|_| self.pick(&words))).join(" ")
    }
}
