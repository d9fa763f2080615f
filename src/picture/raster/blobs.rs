//! Finds the pieces of a plane that hang together.

use std::ops::Range;

use memchr::memchr;

use super::plane::{Bounds, Plane};

/// Bounds the memory that noise takes. The rest of such a plane is left out.
const MOST_RUNS: usize = 1 << 19;

/// Pixels that touch, at least by a corner, make one blob. A blob is known by its index.
pub(crate) struct Blobs {
    pub bounds: Vec<Bounds>,
    /// Each stretch of a row, with its blob.
    runs: Vec<(Bounds, usize)>,
}

impl Blobs {
    /// The blobs of the pixels that reach `threshold`.
    pub fn find(plane: &Plane<u8>, threshold: u8) -> Self {
        let mut light = Runs::default();
        let mut marks = Vec::new();
        for row in plane.values.chunks_exact(plane.width) {
            split(row, threshold, &mut marks, |is_light, left, right| {
                if is_light {
                    light.add(left, right);
                }
            });
            light.end_row();
        }
        light.into_blobs()
    }

    /// Gives `take` the dark and the light blobs at thresholds `step` apart, and whether each list is of
    /// dark ones. Some threshold suits any theme.
    pub fn at_many_levels(plane: &Plane<u8>, step: u8, take: &mut dyn FnMut(bool, Vec<Bounds>)) {
        let rows = plane.values.chunks_exact(plane.width);
        let ranges = Vec::from_iter(rows.clone().map(range_of));
        let mut marks = Vec::new();

        for threshold in (step..=u8::MAX - step / 2).step_by(step.into()) {
            let mut dark = Runs::default();
            let mut light = Runs::default();
            for (row, &(darkest, lightest)) in rows.clone().zip(&ranges) {
                let mut add = |is_light, left, right| {
                    if is_light { light.add(left, right) } else { dark.add(left, right) }
                };
                // Many rows of a screenshot lie wholly on one side.
                if darkest >= threshold || lightest < threshold {
                    add(darkest >= threshold, 0, row.len());
                } else {
                    split(row, threshold, &mut marks, add);
                }
                dark.end_row();
                light.end_row();
            }
            take(true, dark.into_blobs().bounds);
            take(false, light.into_blobs().bounds);
        }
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

fn range_of(row: &[u8]) -> (u8, u8) {
    let mut darkest = u8::MAX;
    let mut lightest = 0;
    for &value in row {
        darkest = darkest.min(value);
        lightest = lightest.max(value);
    }
    (darkest, lightest)
}

/// Gives `take` each stretch of a row that is all on one side of a threshold: whether it is light,
/// its start, and its end. `marks` is only room to work in.
fn split(row: &[u8], threshold: u8, marks: &mut Vec<u8>, mut take: impl FnMut(bool, usize, usize)) {
    marks.clear();
    marks.extend(row.iter().map(|&value| u8::from(value >= threshold)));
    let mut left = 0;
    while let Some(&mark) = marks.get(left) {
        let right = memchr(1 - mark, &marks[left..]).map_or(row.len(), |length| left + length);
        take(mark == 1, left, right);
        left = right;
    }
}

/// Stretches of rows, which come from the top down and from the left.
#[derive(Default)]
struct Runs {
    /// Each holds an earlier run of its blob, or itself.
    runs: Vec<(Bounds, usize)>,
    top: i32,
    /// The runs of the row above that a run of this row may still touch. This row's runs follow
    /// them.
    above: Range<usize>,
}

impl Runs {
    fn add(&mut self, left: usize, right: usize) {
        let run =
            Bounds { left: left as i32, top: self.top, right: right as i32, bottom: self.top + 1 };
        let last = self.runs.len();
        if last == MOST_RUNS {
            return;
        }
        self.runs.push((run, last));
        while !self.above.is_empty() && self.runs[self.above.start].0.right < run.left {
            self.above.start += 1;
        }
        for other in self.above.clone() {
            if self.runs[other].0.left > run.right {
                break;
            }
            let a = self.root(other);
            let b = self.root(last);
            self.runs[a.max(b)].1 = a.min(b);
        }
    }

    fn end_row(&mut self) {
        self.above = self.above.end..self.runs.len();
        self.top += 1;
    }

    fn root(&mut self, mut at: usize) -> usize {
        while self.runs[at].1 != at {
            self.runs[at].1 = self.runs[self.runs[at].1].1;
            at = self.runs[at].1;
        }
        at
    }

    fn into_blobs(self) -> Blobs {
        let mut runs = self.runs;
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
        Blobs { bounds, runs }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arms_that_meet_lower_down_or_at_a_corner_are_one_blob() {
        let rows = ["#.#.#..#", "#.#.#...", "###.#..#", "...#...#"];
        let plane = Plane::from_fn(8, 4, |x, y| u8::from(rows[y].as_bytes()[x] == b'#'));
        let found = Blobs::find(&plane, 1).bounds;
        let corners = Vec::from_iter(found.iter().map(|b| (b.left, b.top, b.right, b.bottom)));
        assert_eq!(corners, [(0, 0, 5, 4), (7, 0, 8, 1), (7, 2, 8, 4)]);
    }
}
