//! Copies part of a picture at a chosen scale, and sets it straight.

use super::colour::Colour;
use super::frame::Frame;
use super::pixels::{Between, Picture, UNIT, WHOLE_SHARE};
use super::plane::Plane;

/// A sample is a blend of two pixels each way, and may stand for a little more than that.
const PIXELS_PER_SAMPLE: f32 = 2.6;
/// With more samples than this along a pixel's side, their average hardly changes.
const MOST_SAMPLES: usize = 3;
/// A board that slopes less than this counts as level. Its letters are never found exactly in line.
const LEVEL_SLOPE: f32 = 0.01;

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
    let per_side = ((finest / PIXELS_PER_SAMPLE) as usize + 1).min(MOST_SAMPLES);

    let mut directions = frame.steps();
    let is_level =
        (0..2).all(|axis| directions[axis][1 - axis].abs() < LEVEL_SLOPE * pitches[axis]);
    if is_level {
        directions[0][1] = 0.0;
        directions[1][0] = 0.0;
    }
    let [across, down] = [0, 1].map(|axis| {
        directions[axis].map(|part| (part * steps[axis] / per_side as f32 * UNIT as f32) as i64)
    });
    let first = [0, 1].map(|axis| {
        let span = |count: usize| (count * per_side) as i64 - 1;
        (centre[axis] * UNIT as f32) as i64
            - (span(width) * across[axis] + span(height) * down[axis]) / 2
    });

    let samples = Samples { picture, width, height, per_side, first, across, down };
    let values = if is_level { samples.level_averages() } else { samples.averages() };
    Plane { width, height, values }
}

/// The points of a picture that a patch is made from. Each of its pixels has a square of them.
struct Samples<'a> {
    picture: &'a Picture,
    width: usize,
    height: usize,
    per_side: usize,
    first: [i64; 2],
    /// The steps from one point to the next.
    across: [i64; 2],
    down: [i64; 2],
}

impl Samples<'_> {
    fn averages(&self) -> Vec<Colour> {
        let Self { picture, width, height, per_side, first, across, down } = *self;
        let share = 1.0 / (per_side * per_side) as f32;
        let mut values = Vec::with_capacity(width * height);
        let mut sums = vec![[0; 3]; width];
        for line in 0..height * per_side {
            let mut point = [0, 1].map(|axis| first[axis] + line as i64 * down[axis]);
            for sum in &mut sums {
                for _ in 0..per_side {
                    let [red, green, blue] = picture.sample(point);
                    *sum = [sum[0] + red, sum[1] + green, sum[2] + blue];
                    point = [point[0] + across[0], point[1] + across[1]];
                }
            }
            if (line + 1) % per_side == 0 {
                let average = |sum: &[u16; 3]| sum.map(|part| f32::from(part) * share);
                values.extend(sums.iter().map(average).map(Colour::from_rgb));
                sums.fill([0; 3]);
            }
        }
        values
    }

    /// For points that are in line with the picture's rows and columns, as in a screenshot. Whole
    /// rows can then be blended first, which the compiler does with vector instructions.
    fn level_averages(&self) -> Vec<Colour> {
        let Self { picture, width, height, per_side, first, across, down } = *self;
        let along = |first: i64, step: i64, count: usize, length: usize| {
            let points = (0..(count * per_side) as i64).map(|point| first + point * step);
            Vec::from_iter(points.map(|point| Between::new(point, length)))
        };
        let columns = along(first[0], across[0], width, picture.width);
        let lines = along(first[1], down[1], height, picture.height);
        let left = columns.iter().map(|column| column.first).min().unwrap_or(0);
        let right = columns.iter().map(|column| column.second).max().unwrap_or(0);

        let share = 1.0 / (per_side as f32 * f32::from(WHOLE_SHARE)).powi(2);
        let mut values = Vec::with_capacity(width * height);
        let mut blended = vec![[0_u32; 3]; right + 1 - left];
        for lines in lines.chunks(per_side) {
            blended.fill([0; 3]);
            for line in lines {
                let [upper, lower] =
                    [line.first, line.second].map(|y| picture.row(y)[left..=right].as_flattened());
                for (sum, (&upper, &lower)) in
                    blended.as_flattened_mut().iter_mut().zip(upper.iter().zip(lower))
                {
                    let blend = u16::from(upper) * (WHOLE_SHARE - line.share)
                        + u16::from(lower) * line.share;
                    *sum += u32::from(blend);
                }
            }
            values.extend(columns.chunks_exact(per_side).map(|columns| {
                let mut sums = [0; 3];
                for column in columns {
                    let pair =
                        blended[column.first - left].into_iter().zip(blended[column.second - left]);
                    for (sum, (first, second)) in sums.iter_mut().zip(pair) {
                        *sum += first * u32::from(WHOLE_SHARE - column.share)
                            + second * u32::from(column.share);
                    }
                }
                Colour::from_rgb(sums.map(|sum| sum as f32 * share))
            }));
        }
        values
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn level_points_give_the_same_averages_either_way() {
        let random = &mut Random::new(1, 0);
        let rgb = (0..3 * 40 * 30).map(|_| random.below(256) as u8).collect();
        let picture = &Picture::from_rgb(40, 30, rgb);
        for per_side in (1..=MOST_SAMPLES).cycle().take(30) {
            // Some of the points lie outside the picture, and some steps go backwards.
            let mut up_to =
                |pixels: i64| random.below((2 * pixels * UNIT) as usize) as i64 - pixels * UNIT;
            let first = [20 * UNIT + up_to(30), 15 * UNIT + up_to(30)];
            let across = [up_to(2), 0];
            let down = [0, up_to(2)];
            let samples = Samples { picture, width: 9, height: 7, per_side, first, across, down };
            let level = samples.level_averages();
            assert_eq!(level.len(), 9 * 7);
            for (level, general) in level.into_iter().zip(samples.averages()) {
                // The general way rounds down twice.
                assert!(level.distance(general) < 2.5, "{level:?} {general:?}");
            }
        }
    }
}
