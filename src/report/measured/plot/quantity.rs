//! What a plot measures.

use crate::compare::Measurement;
use crate::compare::summary::{Figures, Quartiles};
use crate::report::number::{bytes, duration, grouped};

pub struct Quantity {
    pub name: &'static str,
    pub label: fn(f64) -> String,
    pub(super) over_grids: fn(&Figures) -> Quartiles,
    pub(super) on_one: fn(&Measurement) -> f64,
    /// A log axis has no 0, and a clock may be too coarse to see a run.
    pub(super) least: f64,
}

pub(super) const PATHS: Quantity = Quantity {
    name: "Paths visited",
    label: count,
    over_grids: |figures| figures.paths_visited,
    on_one: |measured| measured.effort.paths_visited() as f64,
    least: 1.0,
};

pub(super) static QUANTITIES: [Quantity; 4] = [
    PATHS,
    Quantity {
        name: "Peak frontier",
        label: count,
        over_grids: |figures| figures.peak_frontier,
        on_one: |measured| measured.effort.peak_frontier() as f64,
        least: 1.0,
    },
    Quantity {
        name: "Time",
        label: duration,
        over_grids: |figures| figures.seconds,
        on_one: |measured| measured.seconds.median,
        least: 1e-7,
    },
    Quantity {
        name: "Peak memory",
        label: bytes,
        over_grids: |figures| figures.peak_bytes,
        on_one: |measured| measured.effort.peak_bytes() as f64,
        least: 1.0,
    },
];

fn count(value: f64) -> String {
    grouped(value.round() as u64)
}
