//! Screens that have no board.

use image::RgbImage;
use image::imageops::{FilterType, resize};

use super::canvas::{Canvas, FONTS, Pen, Rgb};
use super::chance::Chance;

pub fn random(seed: u64) -> Canvas {
    let chance = &mut Chance::new(seed);
    let (width, ground) = (chance.pick(&[360.0, 720.0, 1080.0]), chance.colour());
    let mut canvas = Canvas::new([width, width * chance.between(1.0, 2.2)], ground, ground);
    let draw = [text, keyboard, noise, text, keyboard, pattern][seed as usize % 6];
    draw(&mut canvas, ground, chance);
    canvas
}

fn text(canvas: &mut Canvas, ground: Rgb, chance: &mut Chance) {
    let ([width, height], share) = (canvas.size(), chance.between(0.015, 0.07));
    let (pen, leading) = (chance.pen(width * share, ground), chance.between(1.4, 2.6));
    // Capitals of one width stand in rows and columns, as a board's do.
    let is_typed = chance.one_in(3);
    for line in 1..(height / pen.cap / leading) as u32 {
        let centre = [width / 2.0, line as f32 * pen.cap * leading];
        if is_typed {
            let text = String::from_iter((0..14).map(|_| chance.letter()));
            canvas.write(&text, centre, Pen { font: FONTS[2], ..pen });
        } else {
            canvas.write(&chance.words(12), centre, pen);
        }
    }
}

fn keyboard(canvas: &mut Canvas, ground: Rgb, chance: &mut Chance) {
    let rows: &[&str] = chance.pick(&[
        &["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"][..],
        &["1234567890", "QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"],
        &["1234567890", "AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"],
        &["QWERTYUIOP", "ASDFGHJKLÑ", "ZXCVBNM,.?"],
        &["qwertzuiop", "asdfghjkl", "yxcvbnm"],
    ]);
    let ([width, height], key) = (canvas.size(), chance.colour());
    let (across, share) = (width / 10.0, chance.between(0.3, 0.5));
    let (down, pen) = (across * chance.between(1.0, 1.6), chance.pen(across * share, key));
    canvas.write(&chance.words(3), [width / 2.0, down], chance.pen(pen.cap, ground));
    for (row, from_bottom) in rows.iter().rev().zip(1_u8..) {
        let left = (width - across * row.chars().count() as f32) / 2.0;
        for (letter, col) in row.chars().zip(0_u8..) {
            let centre =
                [left + (f32::from(col) + 0.5) * across, height - f32::from(from_bottom) * down];
            canvas.plate(centre, [0.88 * across, 0.85 * down], 0.2, key);
            canvas.write(&letter.to_string(), centre, pen);
        }
    }
}

fn noise(canvas: &mut Canvas, _: Rgb, chance: &mut Chance) {
    let ((width, height), grain) = (canvas.0.dimensions(), chance.pick(&[1, 3, 8, 20]));
    let pixel = |_, _| [(); 3].map(|()| chance.between(0.0, 256.0) as u8).into();
    let coarse = RgbImage::from_fn(width / grain, height / grain, pixel);
    canvas.0 =
        resize(&coarse, width, height, chance.pick(&[FilterType::Nearest, FilterType::Triangle]));
}

/// Rows and columns of something other than letters: a calendar, a number puzzle, icons.
fn pattern(canvas: &mut Canvas, ground: Rgb, chance: &mut Chance) {
    let (side, kind) = (chance.pick(&[4_u8, 5, 6]), chance.pick(&[0, 1, 2, 3]));
    let pitch = canvas.size()[0] / f32::from(side);
    let pen = chance.pen(0.4 * pitch, ground);
    for cell in 0..side * side {
        let centre = [cell % side, cell / side].map(|at| (f32::from(at) + 0.5) * pitch);
        match kind {
            0 => canvas.write(&(cell + 1).to_string(), centre, pen),
            1 => canvas.write(&(chance.between(1.0, 10.0) as u8).to_string(), centre, pen),
            2 => canvas.plate(centre, [0.1 * pitch, pen.cap], 0.0, pen.colour),
            _ => {
                canvas.plate(centre, [pen.cap; 2], 1.0, pen.colour);
                canvas.plate(centre, [0.7 * pen.cap; 2], 1.0, ground);
            }
        }
    }
}
