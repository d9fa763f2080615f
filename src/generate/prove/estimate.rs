//! The time of a whole proof, from that of some random pieces.

use crate::random::Random;

const RESAMPLES: usize = 1000;

/// CPU time in seconds. A few pieces cost far more than the rest, so a small sample tends to be low.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    /// The lower end of a 90% confidence interval.
    pub low: f64,
    /// The sample's mean, times the number of pieces.
    pub middle: f64,
    /// The upper end of that interval.
    pub high: f64,
}

impl Estimate {
    /// The interval is a bootstrap, since the times are far from normal.
    pub(super) fn new(sample: &[f64], pieces: usize) -> Option<Self> {
        if sample.is_empty() {
            return None;
        }
        let sum: f64 = sample.iter().sum();
        // Only the pieces that are not in the sample are in doubt.
        let whole = |sum_of_a_sample: f64| {
            sum + sum_of_a_sample / sample.len() as f64 * (pieces - sample.len()) as f64
        };
        let mut random = Random::new(0, 0);
        let resample = |_| whole(sample.iter().map(|_| random.choose(sample)).sum());
        let mut wholes = Vec::from_iter((0..RESAMPLES).map(resample));
        wholes.sort_by(f64::total_cmp);
        let tail = RESAMPLES / 20;
        Some(Self { low: wholes[tail], middle: whole(sum), high: wholes[RESAMPLES - 1 - tail] })
    }
}
