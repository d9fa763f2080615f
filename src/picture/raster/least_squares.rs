//! Solves more linear equations than there are unknowns, as nearly as can be.

/// The normal equations for `N` unknowns.
pub(crate) struct LeastSquares<const N: usize> {
    left: [[f64; N]; N],
    right: [f64; N],
}

impl<const N: usize> LeastSquares<N> {
    pub fn new() -> Self {
        Self { left: [[0.0; N]; N], right: [0.0; N] }
    }

    /// Says that the unknowns, times these factors, should add up to `sum`.
    pub fn add(&mut self, factors: [f64; N], sum: f64) {
        for (row, factor) in factors.into_iter().enumerate() {
            for (total, other) in self.left[row].iter_mut().zip(factors) {
                *total += factor * other;
            }
            self.right[row] += factor * sum;
        }
    }

    /// By Gauss-Jordan elimination. Normal equations need no search for a pivot.
    pub fn solve(mut self) -> [f32; N] {
        for pivot in 0..N {
            let pivot_row = self.left[pivot];
            for row in (0..N).filter(|&row| row != pivot) {
                let times = self.left[row][pivot] / pivot_row[pivot];
                for (value, above) in self.left[row].iter_mut().zip(pivot_row) {
                    *value -= times * above;
                }
                self.right[row] -= times * self.right[pivot];
            }
        }
        std::array::from_fn(|row| (self.right[row] / self.left[row][row]) as f32)
    }
}
