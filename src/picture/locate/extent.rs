//! Finds where a board ends.

use std::ops::{Range, RangeInclusive};

use crate::picture::raster::frame::Site;
use crate::picture::raster::plane::median;

/// How many rows or columns a board in a picture may have.
pub(crate) const SIDES: RangeInclusive<usize> = 3..=12;

/// Some columns and rows.
pub(crate) type Extent = [Range<i32>; 2];

/// Spreads from a lattice's middle, over each row or column that `is_on_the_board`. Its members alone
/// would not do: they lack faded letters, and include whatever else happens to be in line.
pub(crate) fn spread(
    members: &[Site],
    is_on_the_board: &mut dyn FnMut(&Extent) -> bool,
) -> Option<Extent> {
    let mut extent = middle(members).map(|along| along..along + 1);
    // The middle itself may be a hole.
    let mut reach = 1;
    loop {
        let before = extent.clone();
        for (axis, is_after) in [(0, false), (1, false), (0, true), (1, true)] {
            let mut line = extent.clone().map(|range| range.start - reach..range.end + reach);
            let Range { start, end } = extent[axis];
            line[axis] = if is_after { end..end + 1 } else { start - 1..start };
            if is_on_the_board(&line) {
                extent[axis] = start.min(line[axis].start)..end.max(line[axis].end);
            }
        }
        if extent == before || extent.iter().any(|range| range.len() > *SIDES.end()) {
            break;
        }
        reach = 0;
    }
    let cols = extent[0].len();
    let rows = extent[1].len();
    // A keyboard is much wider than it is tall.
    let is_squarish = cols.abs_diff(rows) <= cols.min(rows) / 2;
    let has_usual_sides = SIDES.contains(&cols) && SIDES.contains(&rows);
    if has_usual_sides && is_squarish { Some(extent) } else { None }
}

pub(crate) fn middle(sites: &[Site]) -> Site {
    [0, 1].map(|axis| median(sites.iter().map(|site| site[axis] as f32)) as i32)
}

/// Row by row.
pub(crate) fn sites([cols, rows]: &Extent) -> impl Iterator<Item = Site> {
    rows.clone().flat_map(|row| cols.clone().map(move |col| [col, row]))
}
