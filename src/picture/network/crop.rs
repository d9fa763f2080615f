//! Fits some ink into the square that the networks look at. `tools/classifier/samples.py` does the same.

use crate::picture::raster::plane::Plane;

/// The side in pixels of the networks' input, as they were trained.
pub(crate) const SIDE: usize = 24;
/// The ink's longer side. It keeps its shape, and is centred.
const INK_SIDE: f32 = 22.0;
/// Each pixel is the average of this many points along each side.
const POINTS: usize = 3;

/// The square's rows one after another, from 0 for no ink to 1.
pub(crate) fn crop(ink: &Plane<u8>) -> Vec<f32> {
    let step = ink.width.max(ink.height) as f32 / INK_SIDE / POINTS as f32;
    let sources = |length: usize| {
        let start = (length as f32 - step * (SIDE * POINTS) as f32) / 2.0;
        let source = move |point: usize| start + (point as f32 + 0.5) * step;
        (0..SIDE * POINTS)
            .map(move |point| (point / POINTS, source(point)))
            .filter(move |(_, source)| (0.0..length as f32).contains(source))
            .map(|(pixel, source)| (pixel, source as usize))
    };
    let mut square = vec![0.0; SIDE * SIDE];
    let columns = Vec::from_iter(sources(ink.width));
    for (y, source_y) in sources(ink.height) {
        for &(x, source_x) in &columns {
            square[y * SIDE + x] += f32::from(ink.values[source_y * ink.width + source_x]);
        }
    }
    square.iter().map(|sum| sum / (255 * POINTS * POINTS) as f32).collect()
}
