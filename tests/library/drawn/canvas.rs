//! Paints boxes and text.

use std::io::Cursor;

use ab_glyph::{Font, FontRef, point};
use image::codecs::jpeg::JpegEncoder;
use image::{ImageFormat, RgbImage};

pub type Rgb = [f32; 3];

pub const FONTS: [&[u8]; 10] = [
    include_bytes!("../../fixtures/fonts/b612-700.ttf"),
    include_bytes!("../../fixtures/fonts/cabin-700.ttf"),
    include_bytes!("../../fixtures/fonts/jetbrains-mono-400.ttf"),
    include_bytes!("../../fixtures/fonts/karla-400.ttf"),
    include_bytes!("../../fixtures/fonts/league-spartan-800.ttf"),
    include_bytes!("../../fixtures/fonts/lexend-500.ttf"),
    include_bytes!("../../fixtures/fonts/manrope-300.ttf"),
    include_bytes!("../../fixtures/fonts/sora-600.ttf"),
    include_bytes!("../../fixtures/fonts/vollkorn-600.ttf"),
    include_bytes!("../../fixtures/fonts/zilla-slab-500.ttf"),
];

#[derive(Clone, Copy)]
pub struct Pen {
    pub font: &'static [u8],
    /// A capital's height.
    pub cap: f32,
    pub colour: Rgb,
}

impl Pen {
    pub fn sized(self, cap: f32) -> Self {
        Self { cap, ..self }
    }

    /// The font, and the pixels in one of its units.
    fn scaled(self) -> (FontRef<'static>, f32) {
        let font = FontRef::try_from_slice(self.font).unwrap();
        let capital = font.outline(font.glyph_id('H')).unwrap().bounds;
        (font, self.cap / capital.height().abs())
    }

    pub fn width(self, text: &str) -> f32 {
        let (font, unit) = self.scaled();
        text.chars().map(|c| font.h_advance_unscaled(font.glyph_id(c)) * unit).sum()
    }
}

pub struct Canvas(pub RgbImage);

impl Canvas {
    /// The colour runs from `top` to `bottom`.
    pub fn new([width, height]: [f32; 2], top: Rgb, bottom: Rgb) -> Self {
        let row = |y: u32| mix(top, bottom, y as f32 / height).repeat(width as usize);
        let pixels = Vec::from_iter((0..height as u32).map(row)).concat();
        Self(RgbImage::from_raw(width as u32, height as u32, pixels).unwrap())
    }

    pub fn size(&self) -> [f32; 2] {
        [self.0.width() as f32, self.0.height() as f32]
    }

    fn blend(&mut self, x: f32, y: f32, colour: Rgb, cover: f32) {
        if x >= 0.0
            && y >= 0.0
            && let Some(pixel) = self.0.get_pixel_mut_checked(x as u32, y as u32)
        {
            pixel.0 = mix(pixel.0.map(f32::from), colour, cover.clamp(0.0, 1.0));
        }
    }

    /// A box around a centre. With a `roundness` of 1, a square is a disc.
    pub fn plate(
        &mut self,
        [x, y]: [f32; 2],
        [width, height]: [f32; 2],
        roundness: f32,
        colour: Rgb,
    ) {
        let radius = roundness * width.min(height) / 2.0;
        let span = |middle: f32, length: f32| {
            ((middle - length / 2.0) as i32..=(middle + length / 2.0) as i32).map(move |at| {
                (at as f32, ((at as f32 + 0.5 - middle).abs() - length / 2.0 + radius).max(0.0))
            })
        };
        for (row, down) in span(y, height) {
            for (col, across) in span(x, width) {
                let outside = (across * across + down * down).sqrt() - radius.max(0.5);
                self.blend(col, row, colour, 0.5 - outside);
            }
        }
    }

    /// A line of text around a centre.
    pub fn write(&mut self, text: &str, [x, y]: [f32; 2], pen: Pen) {
        let ((font, unit), mut left) = (pen.scaled(), x - pen.width(text) / 2.0);
        for id in text.chars().map(|c| font.glyph_id(c)) {
            let origin = point(left, y + pen.cap / 2.0);
            let glyph = id.with_scale_and_position(unit * font.height_unscaled(), origin);
            if let Some(outline) = font.outline_glyph(glyph) {
                let corner = outline.px_bounds().min;
                outline.draw(|x, y, cover| {
                    self.blend(corner.x + x as f32, corner.y + y as f32, pen.colour, cover)
                });
            }
            left += font.h_advance_unscaled(id) * unit;
        }
    }

    pub fn file(&self, format: ImageFormat) -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        self.0.write_to(&mut file, format).unwrap();
        file.into_inner()
    }

    pub fn jpeg(&self, quality: u8) -> Vec<u8> {
        let mut file = Vec::new();
        JpegEncoder::new_with_quality(&mut file, quality).encode_image(&self.0).unwrap();
        file
    }
}

fn mix(from: Rgb, to: Rgb, share: f32) -> [u8; 3] {
    [0, 1, 2].map(|part| (from[part] + (to[part] - from[part]) * share + 0.5) as u8)
}
