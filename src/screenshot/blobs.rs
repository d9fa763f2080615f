//! Finds the pieces of a plane that hang together.

use std::ops::RangeInclusive;

use memchr::memchr;

use super::plane::{Bounds, Plane};

/// Pixels that touch, at least by a corner, make one blob. A blob is known by its index.
pub(super) struct Blobs {
    pub bounds: Vec<Bounds>,
    /// Each stretch of a row, with its blob.
    runs: Vec<(Bounds, usize)>,
}

impl Blobs {
    /// The blobs of the pixels whose values are among `levels`.
    pub fn find(plane: &Plane<u8>, levels: RangeInclusive<u8>) -> Self {
        let low = *levels.start();
        let span = levels.end() - levels.start();
        // Until the end, a run holds an earlier run of its blob, or itself.
        let mut runs: Vec<(Bounds, usize)> = Vec::new();
        // One more than the row, so that every run ends.
        let mut is_set = vec![0; plane.width + 1];
        let mut above = 0..0;
        for (row, top) in plane.values.chunks_exact(plane.width).zip(0..) {
            for (is_set, value) in is_set.iter_mut().zip(row) {
                *is_set = u8::from(value.wrapping_sub(low) <= span);
            }
            let first = runs.len();
            let mut right = 0;
            while let Some(left) = memchr(1, &is_set[right..]).map(|skipped| right + skipped) {
                right = left + memchr(0, &is_set[left..]).unwrap_or_default();
                let run = Bounds { left: left as i32, top, right: right as i32, bottom: top + 1 };
                runs.push((run, runs.len()));
                while !above.is_empty() && runs[above.start].0.right < run.left {
                    above.start += 1;
                }
                for other in above.clone() {
                    if runs[other].0.left > run.right {
                        break;
                    }
                    let last = runs.len() - 1;
                    let a = root(&mut runs, other);
                    let b = root(&mut runs, last);
                    runs[a.max(b)].1 = a.min(b);
                }
            }
            above = first..runs.len();
        }
        let mut bounds: Vec<Bounds> = Vec::new();
        for at in 0..runs.len() {
            let (run, earlier) = runs[at];
            let blob = if earlier == at { bounds.len() } else { runs[earlier].1 };
            runs[at].1 = blob;
            match bounds.get_mut(blob) {
                Some(bounds) => *bounds = bounds.union(run),
                None => bounds.push(run),
            }
        }
        Self { bounds, runs }
    }

    /// The dark and the light blobs at thresholds `step` apart, and whether each list is of dark ones.
    /// Some threshold suits any theme.
    pub fn at_many_levels(
        plane: &Plane<u8>,
        step: u8,
    ) -> impl Iterator<Item = (bool, Vec<Bounds>)> {
        let thresholds = (step..=u8::MAX - step / 2).step_by(step.into());
        thresholds
            .flat_map(|threshold| [0..=threshold - 1, threshold..=u8::MAX])
            .map(|levels| (levels.contains(&0), Self::find(plane, levels).bounds))
    }

    /// The part of `plane` within `bounds`, with 0 outside the `chosen` blobs.
    pub fn cut_out(&self, plane: &Plane<u8>, chosen: &[usize], bounds: Bounds) -> Plane<u8> {
        let mut part = plane.part(bounds).map(|_| 0);
        for (run, _) in self.runs.iter().filter(|(_, blob)| chosen.contains(blob)) {
            for x in run.left..run.right {
                let at = (run.top - bounds.top) as usize * part.width + (x - bounds.left) as usize;
                part.values[at] = plane.at(x, run.top);
            }
        }
        part
    }
}

fn root(runs: &mut [(Bounds, usize)], mut at: usize) -> usize {
    while runs[at].1 != at {
        runs[at].1 = runs[runs[at].1].1;
        at = runs[at].1;
    }
    at
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arms_that_meet_lower_down_or_at_a_corner_are_one_blob() {
        let rows = ["#.#.#..#", "#.#.#...", "###.#..#", "...#...#"];
        let plane = Plane::from_fn(8, 4, |x, y| rows[y].as_bytes()[x]);
        let found = Blobs::find(&plane, b'#'..=b'#').bounds;
        let corners = Vec::from_iter(found.iter().map(|b| (b.left, b.top, b.right, b.bottom)));
        assert_eq!(corners, [(0, 0, 5, 4), (7, 0, 8, 1), (7, 2, 8, 4)]);
    }
}
