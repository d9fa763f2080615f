//! Copies part of a picture at a chosen scale, and sets it straight.

use super::colour::Colour;
use super::frame::Frame;
use super::pixels::{Picture, UNIT};
use super::plane::Plane;

/// A sample is a blend of two pixels each way, and may stand for a little more than that.
const PIXELS_PER_SAMPLE: f32 = 2.6;
/// With more samples than this along a pixel's side, their average hardly changes.
const MOST_SAMPLES: usize = 3;

/// `width` by `height` pixels around the frame's origin. Each covers `steps` of a column and of a row.
pub(crate) fn patch(
    picture: &Picture,
    frame: &Frame,
    steps: [f32; 2],
    [width, height]: [usize; 2],
) -> Plane<Colour> {
    let centre = frame.centre([0, 0]);
    let pitches = frame.pitches();
    let finest = (steps[0] * pitches[0]).min(steps[1] * pitches[1]);
    let samples = ((finest / PIXELS_PER_SAMPLE) as usize + 1).min(MOST_SAMPLES);
    let [across, down] = [0, 1].map(|axis| {
        frame.steps()[axis].map(|part| (part * steps[axis] / samples as f32 * UNIT as f32) as i64)
    });
    let first = [0, 1].map(|axis| {
        let span = |count: usize| (count * samples) as i64 - 1;
        (centre[axis] * UNIT as f32) as i64
            - (span(width) * across[axis] + span(height) * down[axis]) / 2
    });
    let share = 1.0 / (samples * samples) as f32;
    let mut values = Vec::with_capacity(width * height);
    let mut sums = vec![[0; 3]; width];
    for line in 0..height * samples {
        let mut point = [0, 1].map(|axis| first[axis] + line as i64 * down[axis]);
        for sum in &mut sums {
            for _ in 0..samples {
                let [red, green, blue] = picture.sample(point);
                *sum = [sum[0] + red, sum[1] + green, sum[2] + blue];
                point = [point[0] + across[0], point[1] + across[1]];
            }
        }
        if (line + 1) % samples == 0 {
            values.extend(
                sums.iter().map(|sum| Colour::from_rgb(sum.map(|part| f32::from(part) * share))),
            );
            sums.fill([0; 3]);
        }
    }
    Plane { width, height, values }
}
