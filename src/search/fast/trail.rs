//! A [window](super::window)'s record of a path: where it started, and each step since.
//!
//! ```text
//!    ┌───┬──────────────────┬──────┬─────┬──────┐      a step   ┌──────────┬───────────┐
//! 0… │ 1 │ start (15 bits)  │ step │  …  │ step │               │ down + 1 │ right + 1 │
//!    └───┴──────────────────┴──────┴─────┴──────┘               └──────────┴───────────┘
//! ```
//!
//! The start is the cell on the left of the path's first, in a grid whose rows each begin with an
//! extra hole. From the leading 1 down, trails sort as their cells do.

use super::ledger::PackedPath;

const START_BITS: u32 = 15;
pub(super) const STEP_BITS: u32 = 4;
/// The 32-bit integers that hold a trail.
pub(super) const PARTS: usize = 3;
pub(super) const MOST_STEPS: usize = (32 * PARTS - 1 - START_BITS as usize) / STEP_BITS as usize;

pub(super) fn starting_at(start: usize) -> u32 {
    1 << START_BITS | start as u32
}

pub(super) fn step((down, right): (i32, i32)) -> u32 {
    ((down + 1) << 2 | (right + 1)) as u32
}

#[inline(always)]
fn direction(step: usize) -> (i32, i32) {
    ((step >> 2 & 3) as i32 - 1, (step & 3) as i32 - 1)
}

/// The trail with its start in the highest bits.
#[inline(always)]
pub(super) fn from_the_top(trail: u128) -> u128 {
    trail.wrapping_shl(trail.leading_zeros() + 1)
}

/// Gives the cells of such a trail one by one, as a grid with `cols` columns numbers them.
#[inline(always)]
pub(super) fn cells(mut trail: impl PackedPath, cols: usize) -> impl FnMut() -> usize {
    let start = trail.take(START_BITS);
    let mut cell = (start - start / (cols + 1)) as i32 - 1;
    move || {
        let (down, right) = direction(trail.take(STEP_BITS));
        cell += down * cols as i32 + right;
        cell as usize
    }
}

#[inline(always)]
fn step_count(trail: u128) -> u32 {
    (u128::BITS - trail.leading_zeros()).saturating_sub(1 + START_BITS) / STEP_BITS
}

/// Whether the path uses a cell twice, given that it can only do so from three cells away.
#[inline(always)]
pub(super) fn crosses_itself(trail: u128) -> bool {
    // Most trails do not go three cells one way and three the other, and counting bits tells so.
    let steps = step_count(trail);
    let lowest_bits = (u128::MAX / 0xf) & ((1 << (STEP_BITS * steps)) - 1);
    let goes_and_returns = |axis: u32| {
        let count = |bit: u32| (trail >> (axis + bit) & lowest_bits).count_ones();
        count(1).min(steps.saturating_sub(count(0) + count(1))) >= 3
    };
    (goes_and_returns(0) | goes_and_returns(2)) && meets_a_cell_twice(trail)
}

#[cold]
fn meets_a_cell_twice(trail: u128) -> bool {
    // It walks backwards over a torus of 32 by 32, which is wider than a trail is long.
    let mut rows = [0_u32; 32];
    let mut row = 0_i32;
    let mut col = 0_i32;
    (0..step_count(trail)).any(|step| {
        let cells = &mut rows[row as usize % 32];
        let bit = 1 << (col & 31);
        let (down, right) = direction((trail >> (STEP_BITS * step)) as usize);
        row -= down;
        col -= right;
        std::mem::replace(cells, *cells | bit) & bit != 0
    })
}
