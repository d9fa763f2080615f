//! A [window](super::window)'s record of a path: where it started, and each step since.
//!
//! ```text
//!    ┌───┬──────────────────┬──────┬─────┬──────┐      a step   ┌──────────┬───────────┐
//! 0… │ 1 │ start (15 bits)  │ step │  …  │ step │               │ down + 1 │ right + 1 │
//!    └───┴──────────────────┴──────┴─────┴──────┘               └──────────┴───────────┘
//! ```
//!
//! The start is the cell on the left of the path's first, in a grid whose rows each begin with an
//! extra hole. From the leading 1 down, chain codes sort as their cells do.

use super::best_paths::PackedPath;

/// Enough for the number of any cell of the largest grid.
const START_BITS: u32 = 15;
pub(super) const STEP_BITS: u32 = 4;
/// The 32-bit integers that hold a chain code.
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

/// The chain code with its start in the highest bits.
#[inline(always)]
pub(super) fn from_the_top(chain_code: u128) -> u128 {
    chain_code.wrapping_shl(chain_code.leading_zeros() + 1)
}

/// Gives the cells of such a chain code one by one, as a grid with `cols` columns numbers them.
#[inline(always)]
pub(super) fn cells(mut chain_code: impl PackedPath, cols: usize) -> impl FnMut() -> usize {
    let start = chain_code.take(START_BITS);
    let mut cell = (start - start / (cols + 1)) as i32 - 1;
    move || {
        let (down, right) = direction(chain_code.take(STEP_BITS));
        cell += down * cols as i32 + right;
        cell as usize
    }
}

#[inline(always)]
fn step_count(chain_code: u128) -> u32 {
    (u128::BITS - chain_code.leading_zeros()).saturating_sub(1 + START_BITS) / STEP_BITS
}

/// Whether the path uses a cell twice, given that it can only do so from three cells away.
#[inline(always)]
pub(super) fn crosses_itself(chain_code: u128) -> bool {
    // Most chain codes do not go three cells one way and three the other, and counting bits tells so.
    let steps = step_count(chain_code);
    let lowest_bits = (u128::MAX / 0xf) & ((1 << (STEP_BITS * steps)) - 1);
    let goes_and_returns = |axis: u32| {
        let count = |bit: u32| (chain_code >> (axis + bit) & lowest_bits).count_ones();
        count(1).min(steps.saturating_sub(count(0) + count(1))) >= 3
    };
    (goes_and_returns(0) | goes_and_returns(2)) && meets_a_cell_twice(chain_code)
}

#[cold]
fn meets_a_cell_twice(chain_code: u128) -> bool {
    // It walks backwards over a torus of 32 by 32, which is wider than a chain code is long.
    let mut rows = [0_u32; 32];
    let mut row = 0_i32;
    let mut col = 0_i32;
    (0..step_count(chain_code)).any(|step| {
        let cells = &mut rows[row as usize % 32];
        let bit = 1 << (col & 31);
        let (down, right) = direction((chain_code >> (STEP_BITS * step)) as usize);
        row -= down;
        col -= right;
        std::mem::replace(cells, *cells | bit) & bit != 0
    })
}
