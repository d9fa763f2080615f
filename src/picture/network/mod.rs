//! Runs the small convolutional networks. `tools/classifier/README.md` describes their files.

mod crop;

use std::sync::LazyLock;

use crate::picture::raster::plane::Plane;
use crop::crop;

pub(crate) static LETTERS: LazyLock<Network> =
    LazyLock::new(|| built_in(include_bytes!("letters.net")));
pub(crate) static BADGES: LazyLock<Network> =
    LazyLock::new(|| built_in(include_bytes!("badges.net")));
pub(crate) static CELLS: LazyLock<Network> =
    LazyLock::new(|| built_in(include_bytes!("cells.net")));
pub(crate) static NUMBERS: LazyLock<Network> =
    LazyLock::new(|| built_in(include_bytes!("numbers.net")));

/// The label of whatever is not what a network looks for.
pub(crate) const NOTHING: &str = "none";

/// How many outputs are summed at once. The compiler keeps them in vector registers.
const LANES: usize = 16;

fn built_in(file: &'static [u8]) -> Network {
    Network::parse(file).expect("the built-in networks are whole")
}

pub(crate) struct Network {
    pub labels: Vec<&'static str>,
    layers: Vec<Layer>,
}

impl Network {
    fn parse(file: &'static [u8]) -> Option<Self> {
        let (labels, mut rest) = file.split_at(memchr::memchr(b'\n', file)? + 1);
        let mut layers: Vec<Layer> = Vec::new();
        while !rest.is_empty() {
            let inputs = layers.last().map_or(1, |layer| layer.biases.len());
            layers.push(Layer::take(&mut rest, inputs)?);
        }
        Some(Self { labels: str::from_utf8(labels).ok()?.split_whitespace().collect(), layers })
    }

    /// Each label, with the chance that the ink shows it.
    pub fn chances(&self, ink: &Plane<u8>) -> impl Iterator<Item = (&'static str, f32)> + use<'_> {
        self.labels.iter().copied().zip(as_chances(self.scores(crop(ink))))
    }

    /// A score for each label, from a square's rows one after another.
    pub fn scores(&self, square: Vec<f32>) -> Vec<f32> {
        let mut side = square.len().isqrt();
        let mut values = square;
        for layer in &self.layers {
            (side, values) = layer.apply(side, &values);
        }
        values
    }
}

/// Turns scores into chances that add up to 1.
pub(crate) fn as_chances(mut scores: Vec<f32>) -> Vec<f32> {
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    for score in &mut scores {
        *score = (*score - highest).exp();
    }
    let total: f32 = scores.iter().sum();
    for score in &mut scores {
        *score /= total;
    }
    scores
}

/// A convolution with a stride of 2. One whose kernel covers the whole input is a dense layer.
struct Layer {
    kernel: usize,
    inputs: usize,
    biases: Vec<f32>,
    /// For each group of outputs, their weights by the kernel's row, its column and the input.
    weights: Vec<Vec<[f32; LANES]>>,
}

impl Layer {
    fn take(file: &mut &[u8], inputs: usize) -> Option<Self> {
        let &[kernel, outputs] = file.split_off(..2)? else { return None };
        let kernel = usize::from(kernel);
        let outputs = usize::from(outputs);
        let mut floats = || {
            let (floats, _) = file.split_off(..4 * outputs)?.as_chunks();
            Some(Vec::from_iter(floats.iter().copied().map(f32::from_le_bytes)))
        };
        let scales = floats()?;
        let biases = floats()?;
        let mut weights =
            vec![vec![[0.0; LANES]; kernel * kernel * inputs]; outputs.div_ceil(LANES)];
        let rows = file.split_off(..kernel * kernel * inputs * outputs)?.chunks_exact(outputs);
        for (tap, row) in rows.enumerate() {
            for (output, (weight, scale)) in row.iter().zip(&scales).enumerate() {
                weights[output / LANES][tap][output % LANES] =
                    f32::from(weight.cast_signed()) * scale;
            }
        }
        Some(Self { kernel, inputs, biases, weights })
    }

    /// Takes a square with each pixel's values together, and gives the next one with its side.
    fn apply(&self, side: usize, values: &[f32]) -> (usize, Vec<f32>) {
        let (next_side, padding) =
            if side == self.kernel { (1, 0) } else { (side / 2, (self.kernel - 2) / 2) };
        let mut next = Vec::with_capacity(next_side * next_side * self.biases.len());
        let mut active = vec![(0, 0.0); self.kernel * self.kernel * self.inputs];
        for pixel in 0..next_side * next_side {
            // Most inputs are not above 0, and those count for nothing.
            let mut count = 0;
            for place in 0..self.kernel * self.kernel {
                let y = (2 * (pixel / next_side) + place / self.kernel).wrapping_sub(padding);
                let x = (2 * (pixel % next_side) + place % self.kernel).wrapping_sub(padding);
                if x < side && y < side {
                    let inputs = &values[(y * side + x) * self.inputs..][..self.inputs];
                    for (tap, &value) in (place * self.inputs..).zip(inputs) {
                        active[count] = (tap, value);
                        count += usize::from(value > 0.0);
                    }
                }
            }
            for (weights, biases) in self.weights.iter().zip(self.biases.chunks(LANES)) {
                let sums = weighted_sums(weights, &active[..count]);
                next.extend(biases.iter().zip(sums).map(|(bias, sum)| bias + sum));
            }
        }
        (next_side, next)
    }
}

/// Inlined, its sums would be kept in memory.
#[inline(never)]
fn weighted_sums(weights: &[[f32; LANES]], inputs: &[(usize, f32)]) -> [f32; LANES] {
    let mut sums = [0.0; LANES];
    for &(tap, value) in inputs {
        for (sum, weight) in sums.iter_mut().zip(&weights[tap]) {
            *sum += weight * value;
        }
    }
    sums
}
